from collections import Counter
from dataclasses import dataclass

from solutions.formats.declaring.fields import Data
from solutions.grid import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Direction,
    ahead,
    find,
    neighbours,
    placed,
    ray,
    steps_to,
)
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

WATER, CORAL, TURTLE, FOSSIL = range(4)
RISE, DEADLY = 10, 20

Amounts = dict[Cell, int]


@dataclass
class Volcano:
    cell: Cell
    limit: int
    pressure: int = 0
    erupted: bool = False  # in this turn


class SeaTurtles(Rules):
    origin = 0
    last_turn = 100
    preference = (RIGHT, DOWN, LEFT, UP)

    def __init__(self, data: Data) -> None:
        self.size: int = data["N"]
        self.sea: list[list[int]] = data["sea"]
        self.goal = self.size - 1, self.size - 1
        self.coral = set(find(self.sea, CORAL))
        # The living turtles on the board, and the fossils, by their numbers.
        self.turtles = {number: (r, c) for number, (r, c) in enumerate(data["turtles"], 1)}
        self.fossils: dict[int, Cell] = {}
        self.arrivals = dict.fromkeys(self.turtles, -1)
        self.volcanoes = [Volcano((r, c), limit) for r, c, limit in data["volcanoes"]]
        self.heat: Counter[Cell] = Counter()
        self.turn = 0

    def obstacles(self, number: int) -> set[Cell]:
        others = [cell for other, cell in self.turtles.items() if other != number]
        return {*self.coral, *self.fossils.values(), *others}

    def distances(self, number: int) -> Amounts:
        """The steps to the goal from every cell with a path, as this turtle finds the sea."""
        blocked = self.obstacles(number)

        def onward(cell: Cell) -> list[Cell]:
            return [near for near in neighbours(self.sea, cell) if near not in blocked]

        return steps_to(self.goal, onward)

    def shortest_ways(self, cell: Cell, distances: Amounts) -> list[Direction]:
        """The first steps of all the shortest paths, the preferred one first."""
        if cell not in distances:
            return []
        nearer = distances[cell] - 1
        return [way for way in self.preference if distances.get(ahead(cell, way)) == nearer]

    def step(self, number: int, way: Direction) -> None:
        self.turtles[number] = ahead(self.turtles[number], way)

    def swim(self, number: int) -> Play[None]:
        start, distances = self.turtles[number], self.distances(number)
        ways = self.shortest_ways(start, distances)
        if not ways:
            yield Event("waited", number)
            return
        self.step(number, ways[0])
        if self.turtles[number] == self.goal:
            del self.turtles[number]
            self.arrivals[number] = self.turn
        yield Event("stepped", number, start, ways, distances)

    def charge(self) -> None:
        for volcano in self.volcanoes:
            volcano.pressure += RISE
        self.heat.clear()

    def is_ready(self, volcano: Volcano) -> bool:
        return volcano.pressure + self.heat[volcano.cell] >= volcano.limit

    def strength(self, volcano: Volcano) -> int:
        return volcano.limit

    def stops_heat(self, cell: Cell) -> bool:
        return cell in self.coral

    def heat_after(self, steps: int, strength: int) -> int:
        for _ in range(steps):
            strength //= 2
        return strength

    def given_off(self, volcano: Volcano) -> Amounts:
        strength = self.strength(volcano)
        amounts = {volcano.cell: strength}
        for way in self.preference:
            for steps, cell in enumerate(ray(self.sea, volcano.cell, way), 1):
                if self.stops_heat(cell):
                    break
                amounts[cell] = self.heat_after(steps, strength)
        return amounts

    def waiting(self) -> list[Volcano]:
        return [it for it in self.volcanoes if not it.erupted and self.is_ready(it)]

    def blow(self, volcano: Volcano) -> Play[None]:
        received, amounts = self.heat[volcano.cell], self.given_off(volcano)
        volcano.erupted = True
        self.heat.update(amounts)
        yield Event("blew", volcano, received, amounts)

    def erupt(self) -> Play[None]:
        while ready := self.waiting():
            yield from self.blow(ready[0])

    def felt(self, cell: Cell) -> int:
        return self.heat[cell]

    def is_deadly(self, heat: int) -> bool:
        return heat >= DEADLY

    def settle(self) -> Play[None]:
        felt = {number: self.felt(cell) for number, cell in self.turtles.items()}
        for number, heat in felt.items():
            if self.is_deadly(heat):
                self.fossils[number] = self.turtles.pop(number)
        spent = [it for it in self.volcanoes if it.erupted]
        for volcano in spent:
            volcano.pressure, volcano.erupted = 0, False
        yield Checkpoint("settled", felt, spent)

    def play(self) -> Play[str]:
        yield Event("started")
        while self.turtles and self.turn < self.last_turn:
            self.turn += 1
            for number in list(self.turtles):
                yield from self.swim(number)
            yield Checkpoint("swum")
            self.charge()
            yield Checkpoint("charged")
            yield from self.erupt()
            yield Checkpoint("erupted")
            yield from self.settle()
        yield Event("ended")
        return "\n".join(map(str, self.arrivals.values()))

    def state(self) -> State:
        things = dict.fromkeys(self.coral, CORAL) | dict.fromkeys(self.fossils.values(), FOSSIL)
        things |= dict.fromkeys(self.turtles.values(), TURTLE)
        places = dict.fromkeys(self.arrivals, self.goal) | self.fossils | self.turtles
        return {
            "board": placed(self.size, self.size, WATER, things),
            "turtles": [list(cell) for cell in places.values()],
            "pressure": [it.pressure for it in self.volcanoes],
            "heat": placed(self.size, self.size, 0, self.heat),
            "arrivals": list(self.arrivals.values()),
        }
