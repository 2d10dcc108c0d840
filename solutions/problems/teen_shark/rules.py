from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import UP, Cell, Direction, ahead, filled, inside, placed, ray, turned
from solutions.replay.rules import Checkpoint, Decision, Event, Play, Rules, State, unwatched

HEADINGS = {code: turned(UP, -45 * (code - 1)) for code in range(1, 9)}
CODES = {heading: code for code, heading in HEADINGS.items()}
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

    def move_fish(self) -> Play[None]:
        for cell in self.fish_in_order():
            before = self.fish[cell].heading
            if turns := self.turn(cell):
                yield Event("turned", cell, before, turns * self.turn_degrees)
            mover = self.fish[cell]
            if (there := self.swim(cell)) != cell:
                yield Event("swam", mover, cell, there)

    def best_total(self, landing: Cell) -> int:
        """The best final total if the shark goes there, worked out on a copy."""
        future = copy(self)
        future.fish = dict(self.fish)
        future.eat(landing)
        unwatched(future.move_fish())
        return max(map(future.best_total, future.landings()), default=future.total)

    def move_shark(self, landings: list[Cell]) -> Play[None]:
        totals = [self.best_total(cell) for cell in landings]
        taken = yield Decision("offered", landings, totals, best=totals.index(max(totals)))
        start, landing, in_front = self.shark, landings[taken], self.in_front()
        prey = self.eat(landing)
        yield Event("landed", prey, start, in_front[: in_front.index(landing)])

    def play(self) -> Play[int]:
        yield Event("started")
        yield Event("entered", self.enter())
        while True:
            yield Checkpoint("ate")
            yield from self.move_fish()
            yield Checkpoint("fish_moved")
            if not (landings := self.landings()):
                yield Event("stuck")
                return self.total
            yield from self.move_shark(landings)

    def state(self) -> State:
        numbers = {cell: fish.number for cell, fish in self.fish.items()}
        directions = {cell: CODES[fish.heading] for cell, fish in self.fish.items()}
        return {
            "numbers": placed(4, 4, 0, numbers),
            "directions": placed(4, 4, 0, directions),
            "shark": self.shark,
            "total": self.total,
        }
