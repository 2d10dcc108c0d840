from collections.abc import Collection
from functools import cache

from solutions.formats.declaring.fields import Data
from solutions.grid import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Direction,
    ahead,
    cells,
    filled,
    find,
    neighbours,
    placed,
    rings,
)
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

CAMP = 1
NO_ANSWER = -1  # ends the replay if an illegal input or a misread rule cuts someone off


class CutOffError(Exception):
    def __init__(self, person: int, minute: int) -> None:
        self.person, self.minute = person, minute


@cache
def adjacent(size: int) -> dict[Cell, list[Cell]]:
    board = filled(size, size, 0)
    return {cell: neighbours(board, cell) for cell, _ in cells(board)}


class BreadRun(Rules):
    preference: tuple[Direction, ...] = (UP, LEFT, RIGHT, DOWN)

    def __init__(self, data: Data) -> None:
        self.size: int = data["N"]
        self.shops: dict[int, Cell] = {
            number: (r - 1, c - 1) for number, (r, c) in enumerate(data["shops"], 1)
        }
        self.camps = set(find(data["town"], CAMP))  # those that nobody has used
        self.closed: set[Cell] = set()
        self.exits = dict(adjacent(self.size))  # each cell's open neighbours
        self.people: dict[int, Cell] = {}
        self.cut_off: list[int] = []
        self.minute = 0

    def close(self, cell: Cell) -> None:
        """It keeps its own exits, so whoever stands on it can leave."""
        self.closed.add(cell)
        for near in adjacent(self.size)[cell]:
            self.exits[near] = [it for it in self.exits[near] if it != cell]

    def nearest(self, shop: Cell, candidates: Collection[Cell]) -> list[Cell]:
        """Those with the shortest way to the shop; none if none has a way."""
        for ring in rings([shop], self.exits.__getitem__):
            if found := [cell for cell in candidates if cell in ring]:
                return found
        return []

    def best_steps(self, number: int, start: Cell) -> list[Cell]:
        """Where a shortest way can begin, in the order of preference."""
        return self.nearest(self.shops[number], [ahead(start, way) for way in self.preference])

    def has_arrived(self, number: int) -> bool:
        return self.people.get(number) == self.shops[number]

    def strand(self, number: int) -> Event:
        self.cut_off.append(number)
        return Event("stranded", number)

    def step(self, number: int) -> Play[None]:
        start = self.people[number]
        if steps := self.best_steps(number, start):
            self.people[number] = steps[0]
            yield Event("stepped", number, start, steps[1:])
        else:
            yield self.strand(number)

    def walk(self) -> Play[None]:
        for number in self.people:
            if not self.has_arrived(number):
                yield from self.step(number)
        yield Checkpoint("walked")

    def close_shops(self) -> Checkpoint:
        reached = [it for it in self.people if self.has_arrived(it)]
        closing = [it for it in reached if self.shops[it] not in self.closed]
        for number in closing:
            self.close(self.shops[number])
        return Checkpoint("shops_closed", closing)

    def nearest_camps(self, number: int) -> list[Cell]:
        return self.nearest(self.shops[number], self.camps)

    def priority(self, camp: Cell) -> tuple[int, int]:
        return camp

    def use(self, camp: Cell) -> None:
        self.camps.remove(camp)
        self.close(camp)

    def place(self, number: int) -> Event:
        tied = self.nearest_camps(number)
        if not tied:
            return self.strand(number)
        self.people[number] = min(tied, key=self.priority)
        self.use(self.people[number])
        return Event("camped", number, tied)

    def enter(self) -> Play[None]:
        if self.minute in self.shops:
            yield self.place(self.minute)
        yield Checkpoint("entered")

    def pass_minute(self) -> Play[None]:
        yield from self.walk()
        yield self.close_shops()
        yield from self.enter()

    def is_over(self) -> bool:
        return all(map(self.has_arrived, self.shops))

    def play(self) -> Play[int]:
        yield Event("started")
        while not self.is_over() and not self.cut_off:
            self.minute += 1
            yield from self.pass_minute()
        return NO_ANSWER if self.cut_off else self.minute

    def answer(self) -> str:
        """A program that cuts someone off prints nothing, so neither does a misreading."""
        answer = super().answer()
        if self.cut_off:
            raise CutOffError(self.cut_off[0], self.minute)
        return answer

    def state(self) -> State:
        return {
            "closed": placed(self.size, self.size, 0, dict.fromkeys(self.closed, 1)),
            "people": [[r + 1, c + 1] for r, c in self.people.values()],
        }
