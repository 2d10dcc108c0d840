from collections.abc import Sequence
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, cells, filled, neighbours, placed, reachable
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

ROWS, COLUMNS = 12, 6
EMPTY = "."
BARE_FIELD = filled(ROWS, COLUMNS, EMPTY)


class Puyo(NamedTuple):
    colour: str
    key: object  # tells it from the others of its colour while it falls


Group = list[Cell]
Pieces = dict[Cell, Puyo]


class PuyoPuyo(Rules):
    def __init__(self, data: Data) -> None:
        self.pieces = {
            cell: Puyo(colour, cell) for cell, colour in cells(data["field"]) if colour != EMPTY
        }
        self.chain = 0

    def joined(self, cell: Cell) -> list[Cell]:
        return [
            near
            for near in neighbours(BARE_FIELD, cell)
            if near in self.pieces and self.pieces[near].colour == self.pieces[cell].colour
        ]

    def group_at(self, cell: Cell) -> Group:
        return reachable(cell, self.joined)

    def groups(self) -> list[Group]:
        found: list[Group] = []
        seen: set[Cell] = set()
        for cell in sorted(self.pieces):
            if cell not in seen:
                found.append(self.group_at(cell))
                seen.update(found[-1])
        return found

    def pops(self, group: Group) -> bool:
        return len(group) >= 4

    def vanishing(self, group: Group) -> Group:
        return group

    def links(self, groups: Sequence[Group]) -> int:
        """What one round adds to the chain, however many groups pop in it."""
        return 1

    def landing_row(self, cell: Cell) -> int:
        """A piece drops by as many rows as there are empty cells under it."""
        row, column = cell
        return row + sum((below, column) not in self.pieces for below in range(row + 1, ROWS))

    def fallen(self) -> Pieces:
        return {(self.landing_row(cell), cell[1]): puyo for cell, puyo in self.pieces.items()}

    def pop_and_fall(self, groups: Sequence[Group], links: int) -> Play[None]:
        yield Event("found", groups)
        gone = [cell for group in groups for cell in self.vanishing(group)]
        for cell in gone:
            del self.pieces[cell]
        self.chain += links
        yield Checkpoint("popped", gone, len(groups))
        before, self.pieces = self.pieces, self.fallen()
        yield Checkpoint("fell", before)

    def play_round(self) -> Play[bool]:
        """Whether anything popped."""
        groups = [group for group in self.groups() if self.pops(group)]
        if groups:
            yield from self.pop_and_fall(groups, self.links(groups))
        return bool(groups)

    def play(self) -> Play[int]:
        yield Event("started")
        while (yield from self.play_round()):
            pass
        yield Event("ended")
        return self.chain

    def state(self) -> State:
        colours = {cell: puyo.colour for cell, puyo in self.pieces.items()}
        return {"field": placed(ROWS, COLUMNS, EMPTY, colours), "chain": self.chain}
