from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, Direction, ahead, filled, inside, ray, turned
from solutions.problems.teen_shark import looks, narration
from solutions.problems.teen_shark.format import HEADINGS
from solutions.replay.frames import Fork, Line, Mark, Option, Scene, Stamp, Step, marked
from solutions.replay.rules import Play, Rules

SEA = filled(4, 4, None)
ENTRANCE = (0, 0)


class Fish(NamedTuple):
    number: int
    heading: Direction


class TeenShark(Rules):
    turn_degrees = -45  # counter-clockwise

    def __init__(self, data: Data) -> None:
        self.fish = {
            (r, c): Fish(row[2 * c], HEADINGS[row[2 * c + 1]])
            for r, row in enumerate(data["board"])
            for c in range(4)
        }
        self.shark = ENTRANCE
        self.heading: Direction | None = None  # until the shark has entered
        self.total = 0

    def eat(self, cell: Cell) -> Fish:
        prey = self.fish.pop(cell)
        self.shark, self.heading = cell, prey.heading
        self.total += prey.number
        return prey

    def enter(self) -> Fish:
        return self.eat(ENTRANCE)

    def fish_in_order(self) -> Iterator[Cell]:
        """Where each fish is when its turn comes: an earlier one may have swapped with it."""
        for number in sorted(fish.number for fish in self.fish.values()):
            yield next(cell for cell, fish in self.fish.items() if fish.number == number)

    def is_open(self, cell: Cell) -> bool:
        return inside(SEA, cell) and cell != self.shark

    def turn(self, cell: Cell) -> int:
        """Turn a fish until it faces an open cell, a full circle at most. Returns how often."""
        for turns in range(8):
            number, heading = self.fish[cell]
            if self.is_open(ahead(cell, heading)):
                return turns
            self.fish[cell] = Fish(number, turned(heading, self.turn_degrees))
        return 8

    def swim(self, cell: Cell) -> Cell:
        """Move a fish forward, swapping with any that is there. Returns where it ends up."""
        there = ahead(cell, self.fish[cell].heading)
        if not self.is_open(there):
            return cell
        mover = self.fish.pop(cell)
        if there in self.fish:
            self.fish[cell] = self.fish[there]
        self.fish[there] = mover
        return there

    def in_front(self) -> list[Cell]:
        return list(ray(SEA, self.shark, self.heading)) if self.heading else []

    def landings(self) -> list[Cell]:
        return [cell for cell in self.in_front() if cell in self.fish]

    def best_total(self, landing: Cell) -> int:
        """The best final total if the shark goes there, worked out on a copy."""
        future = copy(self)
        future.fish = dict(self.fish)
        future.eat(landing)
        for cell in future.fish_in_order():
            future.turn(cell)
            future.swim(cell)
        return max(map(future.best_total, future.landings()), default=future.total)

    def play(self) -> Play[int]:
        yield Step(narration.START)
        prey = self.enter()
        yield Step(narration.entered(*prey, self.total), marked([self.shark], looks.EATEN))
        while True:
            for cell in self.fish_in_order():
                yield from self.show_fish(cell)
            landings = self.landings()
            if not landings:
                break
            taken = yield self.offer(landings)
            yield self.show_shark(landings[taken])
        in_front = self.in_front()
        yield Step(narration.stuck(bool(in_front), self.total), marked(in_front, looks.SHARK_RAY))
        return self.total

    def scene(self) -> Scene:
        pieces: dict[object, Mark] = {
            number: Mark(cell, Stamp(looks.FISH, str(number), heading))
            for cell, (number, heading) in self.fish.items()
        }
        if self.heading:
            pieces["shark"] = Mark(self.shark, Stamp(looks.SHARK, heading=self.heading))
        return Scene(SEA, lambda _: None, pieces, counters={narration.TOTAL: self.total})

    def show_fish(self, cell: Cell) -> Play[None]:
        number, before = self.fish[cell]
        if turns := self.turn(cell):
            blocked = ahead(cell, before)
            obstacle = (
                "shark" if blocked == self.shark else "gap" if inside(SEA, blocked) else "edge"
            )
            degrees, after = turns * self.turn_degrees, self.fish[cell].heading
            say = narration.turned(number, obstacle, degrees, before, after)
            yield Step(say, marked([cell], looks.MOVING))
        heading = self.fish[cell].heading
        there = self.swim(cell)
        if there != cell:
            other = self.fish.get(cell)
            marks = marked([there], looks.MOVING) + marked([cell] if other else [], looks.SWAPPED)
            yield Step(narration.swam(number, heading, other.number if other else None), marks)

    def offer(self, landings: list[Cell]) -> Step:
        totals = {self.fish[cell].number: self.best_total(cell) for cell in landings}
        options = [
            Option(f"{cell[0]},{cell[1]}", narration.option(number, total), cell, str(total))
            for cell, (number, total) in zip(landings, totals.items())
        ]
        best = list(totals.values()).index(max(totals.values()))
        fork = Fork(narration.QUESTION, options, best)
        return Step(narration.offered(totals), marked(self.in_front(), looks.SHARK_RAY), fork=fork)

    def show_shark(self, landing: Cell) -> Step:
        start, in_front = self.shark, self.in_front()
        passed = [cell in self.fish for cell in in_front[: in_front.index(landing)]]
        prey = self.eat(landing)
        say = narration.ate(*prey, self.total, passed.count(True), passed.count(False))
        return Step(say, marked([landing], looks.EATEN), [Line([start, landing], looks.SWIM)])
