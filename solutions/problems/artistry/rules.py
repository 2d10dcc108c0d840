from collections.abc import Iterator
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, cells, neighbours, placed, reachable, transposed
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

Square = list[list[Cell]]  # row by row
Moves = dict[Cell, Cell]  # where each cell's colour goes
Edge = tuple[Cell, Cell]  # the cells on its two sides


class Group(NamedTuple):
    colour: int
    cells: list[Cell]


def square(top: int, left: int, side: int) -> Square:
    return [[(top + r, left + c) for c in range(side)] for r in range(side)]


def clockwise(before: Square) -> Moves:
    """The bottom row becomes the left column."""
    after = transposed(reversed(before))
    return {cell: before[r][c] for (r, c), cell in cells(after)}


def counter_clockwise(before: Square) -> Moves:
    return {end: start for start, end in clockwise(before).items()}


class Artistry(Rules):
    turns = 3

    def __init__(self, data: Data) -> None:
        self.size: int = data["N"]
        self.middle = self.size // 2
        self.whole = square(0, 0, self.size)
        self.colours: dict[Cell, int] = dict(cells(data["board"]))
        self.groups: list[Group] = []
        self.group_of: dict[Cell, int] = {}  # an index of `groups`
        self.turn = self.score = self.total = 0

    def joined_to(self, cell: Cell) -> list[Cell]:
        around = neighbours(self.whole, cell)
        return [near for near in around if self.colours[near] == self.colours[cell]]

    def starts(self) -> list[Cell]:
        return sorted(self.colours)

    def find_groups(self) -> None:
        self.groups, self.group_of = [], {}
        for start in self.starts():
            if start not in self.group_of:
                members = reachable(start, self.joined_to)
                self.group_of |= dict.fromkeys(members, len(self.groups))
                self.groups.append(Group(self.colours[start], members))

    def is_pair(self, first: int, second: int) -> bool:
        return first < second

    def touching_pairs(self) -> Iterator[tuple[Group, Group, list[Edge]]]:
        """Every other pair shares no edge, and so is worth nothing."""
        for first, group in enumerate(self.groups):
            shared: dict[int, list[Edge]] = {}
            for cell in group.cells:
                for near in filter(self.group_of.__contains__, neighbours(self.whole, cell)):
                    shared.setdefault(self.group_of[near], []).append((cell, near))
            for second in sorted(shared):
                if self.is_pair(first, second):
                    yield group, self.groups[second], shared[second]

    def counted_edges(self, shared: list[Edge]) -> list[Edge]:
        return shared

    def worth(self, a: Group, b: Group, edges: list[Edge]) -> int:
        return (len(a.cells) + len(b.cells)) * a.colour * b.colour * len(edges)

    def add_score(self) -> None:
        self.total += self.score

    def appraise(self) -> Play[None]:
        self.score = 0
        self.find_groups()
        yield Checkpoint("grouped")
        for a, b, shared in self.touching_pairs():
            edges = self.counted_edges(shared)
            worth = self.worth(a, b, edges)
            self.score += worth
            yield Event("paired", a, b, edges, worth)
        self.add_score()
        yield Checkpoint("scored")

    def cross_turn(self) -> Moves:
        """The turn of the whole board that the cross takes part in."""
        return counter_clockwise(self.whole)

    def cross_moves(self) -> Moves:
        return {start: end for start, end in self.cross_turn().items() if self.middle in start}

    def corners(self) -> list[Square]:
        offsets = (0, self.middle + 1)
        return [square(top, left, self.middle) for top in offsets for left in offsets]

    def corner_moves(self) -> Moves:
        return {start: end for it in self.corners() for start, end in clockwise(it).items()}

    def move(self, moves: Moves) -> None:
        self.colours |= {end: self.colours[start] for start, end in moves.items()}

    def play(self) -> Play[int]:
        yield Event("started")
        yield from self.appraise()
        while self.turn < self.turns:
            self.turn += 1
            cross, corners = self.cross_moves(), self.corner_moves()
            yield Event("cross_lifted", cross)
            self.move(cross)
            yield Checkpoint("cross_turned", cross)
            yield Event("corners_lifted", corners)
            self.move(corners)
            yield Checkpoint("corners_turned", corners)
            yield from self.appraise()
        return self.total

    def state(self) -> State:
        """A program labels each cell with its group's number, or with its group's size."""
        numbers = {cell: index + 1 for cell, index in self.group_of.items()}
        sizes = {cell: len(group.cells) for group in self.groups for cell in group.cells}
        return {
            "board": placed(self.size, self.size, 0, self.colours),
            "group": placed(self.size, self.size, 0, numbers),
            "group_size": placed(self.size, self.size, 0, sizes),
            "total": self.total,
        }
