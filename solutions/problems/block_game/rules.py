from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import DOWN, Cell, ahead, cells, inside, neighbours, placed, reachable
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

EMPTY, BLACK, RAINBOW = -2, -1, 0


class Block(NamedTuple):
    first_cell: Cell  # tells it from the others as it moves
    value: int


class Group(NamedTuple):
    colour: int
    members: list[Cell]
    rainbows: int
    anchor: Cell


class BlockGame(Rules):
    def __init__(self, data: Data) -> None:
        self.size: int = data["N"]
        self.frame: list[list[int]] = data["board"]
        self.blocks = {cell: Block(cell, value) for cell, value in cells(self.frame)}
        self.score = 0

    def value(self, cell: Cell) -> int:
        return self.blocks[cell].value if cell in self.blocks else EMPTY

    def joins(self, cell: Cell, colour: int, earlier: list[Group]) -> bool:
        """Whatever groups were found earlier, a rainbow block is free to join this one too."""
        return self.value(cell) in (colour, RAINBOW)

    def anchor(self, members: list[Cell]) -> Cell:
        return min(cell for cell in members if self.value(cell) != RAINBOW)

    def reached_from(self, start: Cell, earlier: list[Group]) -> Group:
        colour = self.value(start)

        def joined(cell: Cell) -> list[Cell]:
            return [it for it in neighbours(self.frame, cell) if self.joins(it, colour, earlier)]

        members = reachable(start, joined)
        rainbows = sum(self.value(cell) == RAINBOW for cell in members)
        return Group(colour, members, rainbows, self.anchor(members))

    def is_large_enough(self, group: Group) -> bool:
        return len(group.members) >= 2

    def groups(self) -> list[Group]:
        found: list[Group] = []
        grouped: set[Cell] = set()
        for cell in sorted(self.blocks):
            if self.value(cell) > RAINBOW and cell not in grouped:
                found.append(self.reached_from(cell, found))
                grouped.update(found[-1].members)
        return list(filter(self.is_large_enough, found))

    def priority(self, group: Group) -> tuple[int, ...]:
        return len(group.members), group.rainbows, *group.anchor

    def remove(self, group: Group) -> None:
        for cell in group.members:
            del self.blocks[cell]
        self.score += len(group.members) ** 2

    def can_fall(self, cell: Cell) -> bool:
        return self.value(cell) != BLACK

    def fall(self) -> list[Cell]:
        """Returns where the blocks that moved have landed."""
        landed = []
        for start in filter(self.can_fall, sorted(self.blocks, reverse=True)):
            cell = start
            while inside(self.frame, below := ahead(cell, DOWN)) and below not in self.blocks:
                cell = below
            if cell != start:
                self.blocks[cell] = self.blocks.pop(start)
                landed.append(cell)
        return landed

    def after_turn(self, cell: Cell) -> Cell:
        return self.size - 1 - cell[1], cell[0]

    def turn(self) -> None:
        self.blocks = {self.after_turn(cell): block for cell, block in self.blocks.items()}

    def fall_again(self) -> list[Cell]:
        return self.fall()

    def play(self) -> Play[int]:
        yield Event("started")
        while ranked := sorted(self.groups(), key=self.priority, reverse=True):
            yield Event("compared", ranked)
            self.remove(ranked[0])
            yield Checkpoint("removed", ranked[0])
            yield Checkpoint("fell", self.fall())
            self.turn()
            yield Checkpoint("turned")
            yield Checkpoint("fell_again", self.fall_again())
        yield Event("ended")
        return self.score

    def state(self) -> State:
        values = {cell: block.value for cell, block in self.blocks.items()}
        return {"board": placed(self.size, self.size, EMPTY, values), "score": self.score}
