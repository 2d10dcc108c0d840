from collections import Counter

from solutions.formats.declaring.fields import Data
from solutions.grid import COMPASS, Cell, Direction, cells, find, neighbours, placed, ray
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

WALL = -1
DIAGONALS = COMPASS[1::2]

Amounts = dict[Cell, int]
Seedings = dict[Cell, Amounts]  # what each wooded cell gives to which neighbours


class TreeKill(Rules):
    def __init__(self, data: Data) -> None:
        self.size: int = data["N"]
        self.years: int = data["M"]
        self.reach: int = data["K"]
        self.duration: int = data["C"]
        self.land: list[list[int]] = data["board"]
        self.walls = set(find(self.land, WALL))
        self.trees: Amounts = {cell: value for cell, value in cells(self.land) if value > 0}
        self.poison: dict[Cell, int] = {}  # the last year in which each cell is poisoned
        self.ended: dict[Cell, int] = {}  # the same, for poison that is gone
        self.year = self.killed = 0

    def is_wooded(self, cell: Cell) -> bool:
        return cell in self.trees

    def is_free(self, cell: Cell) -> bool:
        return not self.is_wooded(cell) and cell not in self.walls and cell not in self.poison

    def gain(self, cell: Cell) -> int:
        return sum(map(self.is_wooded, neighbours(self.land, cell)))

    def grow(self) -> Amounts:
        gains = {cell: gain for cell in self.trees if (gain := self.gain(cell))}
        for cell, gain in gains.items():
            self.trees[cell] += gain
        return gains

    def shares(self, cell: Cell) -> Amounts:
        free = [near for near in neighbours(self.land, cell) if self.is_free(near)]
        return {near: self.trees[cell] // len(free) for near in free}

    def spread(self) -> Seedings:
        seedings = {cell: shares for cell in self.trees if (shares := self.shares(cell))}
        received: Counter[Cell] = Counter()
        for shares in seedings.values():
            received.update(shares)
        self.trees |= {cell: number for cell, number in received.items() if number > 0}
        return seedings

    def stops_spray(self, cell: Cell) -> bool:
        return not self.is_wooded(cell)

    def diagonal(self, centre: Cell, direction: Direction) -> list[Cell]:
        reached = []
        for cell in ray(self.land, centre, direction):
            reached.append(cell)
            if self.stops_spray(cell) or len(reached) == self.reach:
                break
        return reached

    def covered(self, centre: Cell) -> list[Cell]:
        return [centre, *(cell for way in DIAGONALS for cell in self.diagonal(centre, way))]

    def toll(self, centre: Cell) -> int:
        return sum(self.trees.get(cell, 0) for cell in self.covered(centre))

    def priority(self, centre: Cell, toll: int) -> tuple[int, int, int]:
        return -toll, centre[0], centre[1]

    def last_poisoned_year(self, cell: Cell) -> int:
        return self.year + self.duration

    def cover(self, cell: Cell) -> None:
        self.killed += self.trees.pop(cell, 0)
        if cell not in self.walls:
            self.poison[cell] = self.last_poisoned_year(cell)

    def spray(self) -> Play[None]:
        tolls = {cell: self.toll(cell) for cell in self.trees}
        centre = min(tolls, key=lambda cell: self.priority(cell, tolls[cell]))
        yield Event("compared", tolls, centre)
        yield Event("aimed", centre)
        before = dict(self.poison)
        for cell in self.covered(centre):
            self.cover(cell)
        renewed = sorted(cell for cell, last in before.items() if self.poison[cell] > last)
        yield Checkpoint("sprayed", tolls[centre], renewed)

    def fade(self) -> list[Cell]:
        ended = [cell for cell, last in self.poison.items() if last <= self.year]
        for cell in ended:
            self.ended[cell] = self.poison.pop(cell)
        return ended

    def play(self) -> Play[int]:
        yield Event("started")
        while self.year < self.years:
            self.year += 1
            yield Checkpoint("grown", self.grow())
            yield Checkpoint("spread", self.spread())
            if self.trees:
                yield from self.spray()
            else:
                yield Checkpoint("sprayed", 0, [])
            yield Event("faded", self.fade())
        return self.killed

    def state(self) -> State:
        """A program keeps either the poison's last year or the years that it has left."""
        left = {cell: last - self.year for cell, last in self.poison.items()}
        return {
            "board": placed(self.size, self.size, 0, dict.fromkeys(self.walls, WALL) | self.trees),
            "poisoned_until": placed(self.size, self.size, 0, self.ended | self.poison),
            "poison_left": placed(self.size, self.size, 0, left),
            "killed": self.killed,
        }
