from collections.abc import Iterator
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import LEFT, Cell, Direction, ahead, copied, inside, turned
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

# Cells ahead, cells aside and per cent. A share that goes aside goes to both sides.
PATTERN = ((2, 0, 5), (1, 1, 10), (0, 1, 7), (0, 2, 2), (-1, 1, 1))


class Share(NamedTuple):
    cell: Cell
    amount: int


class Tornado(Rules):
    def __init__(self, data: Data) -> None:
        self.board: list[list[int]] = copied(data["board"])
        self.cell: Cell = (data["N"] // 2, data["N"] // 2)
        self.heading = LEFT
        self.lost = 0

    def turn(self, heading: Direction) -> Direction:
        return turned(heading, -90)

    def ends_at(self, cell: Cell) -> bool:
        return cell == (0, 0)

    def route(self) -> Iterator[tuple[Cell, Direction]]:
        """Each cell that the tornado enters, and its heading as it does."""
        cell, heading, length = self.cell, self.heading, 1
        while True:
            for _ in range(2):
                for _ in range(length):
                    cell = ahead(cell, heading)
                    yield cell, heading
                    if self.ends_at(cell):
                        return
                heading = self.turn(heading)
            length += 1

    def facing(self) -> Direction:
        return self.heading

    def percentages(self) -> dict[Cell, int]:
        front = self.facing()
        return {
            ahead(ahead(self.cell, front, forwards), turned(front, side), aside): percent
            for forwards, aside, percent in PATTERN
            for side in (-90, 90)
        }

    def shares(self, sand: int) -> list[Share]:
        return [Share(cell, sand * percent // 100) for cell, percent in self.percentages().items()]

    def rest(self, sand: int, shares: list[Share]) -> Share:
        return Share(ahead(self.cell, self.facing()), sand - sum(it.amount for it in shares))

    def land(self, share: Share) -> None:
        if inside(self.board, share.cell):
            self.board[share.cell[0]][share.cell[1]] += share.amount
        else:
            self.lost += share.amount

    def land_rest(self, rest: Share) -> None:
        self.land(rest)

    def scatter(self) -> tuple[list[Share], Share]:
        r, c = self.cell
        sand, self.board[r][c] = self.board[r][c], 0
        shares = self.shares(sand)
        rest = self.rest(sand, shares)
        for share in shares:
            self.land(share)
        self.land_rest(rest)
        return shares, rest

    def play(self) -> Play[int]:
        yield Event("started")
        for cell, heading in self.route():
            self.cell, self.heading = cell, heading
            sand, lost = self.board[cell[0]][cell[1]], self.lost
            yield Event("entered", sand)
            shares, rest = self.scatter()
            yield Checkpoint("scattered", sand, shares, rest, self.lost - lost)
        return self.lost

    def state(self) -> State:
        return {"board": self.board, "lost": self.lost}
