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
    neighbours,
    placed,
    rings,
    turned,
)
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

OBSTACLE = -1
CAP = 20
GROWTH = 5

Amounts = dict[Cell, int]


class CleaningRobots(Rules):
    facings: tuple[Direction, ...] = (RIGHT, DOWN, LEFT, UP)

    def __init__(self, data: Data) -> None:
        room = data["room"]
        self.size: int = data["N"]
        self.rounds: int = data["L"]
        self.dust: Amounts = {cell: value for cell, value in cells(room) if value != OBSTACLE}
        self.beside = {
            cell: [near for near in neighbours(room, cell) if near in self.dust]
            for cell in self.dust
        }
        self.robots: dict[int, Cell] = {
            number: (r - 1, c - 1) for number, (r, c) in enumerate(data["robots"], 1)
        }
        self.round = 0

    def open_neighbours(self, cell: Cell) -> list[Cell]:
        return [near for near in self.beside[cell] if near not in self.robots.values()]

    def is_destination(self, cell: Cell, start: Cell) -> bool:
        return self.dust[cell] > 0

    def nearest(self, start: Cell) -> list[Cell]:
        """All the dusty cells at the least distance, which is 0 for the robot's own."""
        for ring in rings([start], self.open_neighbours):
            if dusty := [cell for cell in ring if self.is_destination(cell, start)]:
                return dusty
        return []

    def priority(self, cell: Cell) -> tuple[int, int]:
        return cell

    def drive(self, number: int) -> Event:
        start = self.robots[number]
        tied = self.nearest(start)
        self.robots[number] = min(tied, key=self.priority, default=start)
        if self.robots[number] == start:
            return Event("stayed", number)
        return Event("drove", number, start, tied)

    def drive_all(self) -> Play[None]:
        for number in self.robots:
            yield self.drive(number)

    def covered(self, cell: Cell, facing: Direction) -> list[Cell]:
        behind = ahead(cell, turned(facing, 180))
        return [cell, *(near for near in self.beside[cell] if near != behind)]

    def intake(self, cell: Cell) -> int:
        return min(self.dust[cell], CAP)

    def worth(self, cell: Cell, facing: Direction) -> int:
        return sum(map(self.intake, self.covered(cell, facing)))

    def clean(self, number: int) -> Play[None]:
        cell = self.robots[number]
        worths = {facing: self.worth(cell, facing) for facing in self.facings}
        facing = max(self.facings, key=worths.__getitem__)
        yield Event("faced", number, facing, worths)
        taken = {it: self.intake(it) for it in self.covered(cell, facing)}
        for it, amount in taken.items():
            self.dust[it] -= amount
        yield Event("swept", number, taken)

    def thicken(self) -> list[Cell]:
        dusty = [cell for cell, amount in self.dust.items() if amount > 0]
        for cell in dusty:
            self.dust[cell] += GROWTH
        return dusty

    def receives(self, cell: Cell) -> bool:
        return self.dust[cell] == 0

    def share(self, cell: Cell) -> int:
        return sum(self.dust[near] for near in self.beside[cell]) // 10

    def spread(self) -> Amounts:
        shares = {cell: self.share(cell) for cell in self.dust if self.receives(cell)}
        self.dust |= shares
        return shares

    def total(self) -> int:
        return sum(self.dust.values())

    def play(self) -> Play[str]:
        yield Event("started")
        totals = []
        while self.round < self.rounds:
            self.round += 1
            yield from self.drive_all()
            yield Checkpoint("driven")
            for number in self.robots:
                yield from self.clean(number)
            yield Checkpoint("cleaned")
            yield Checkpoint("thickened", self.thicken())
            yield Checkpoint("spread", self.spread())
            totals.append(self.total())
        return "\n".join(map(str, totals))

    def state(self) -> State:
        return {
            "board": placed(self.size, self.size, OBSTACLE, self.dust),
            "robots": [[r + 1, c + 1] for r, c in self.robots.values()],
        }
