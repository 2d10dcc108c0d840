from collections.abc import Iterable
from itertools import combinations_with_replacement

from solutions.grid import COMPASS, Cell, ahead, find, inside
from solutions.problems.laboratory.format import EMPTY, FORMAT
from solutions.problems.laboratory.generators import slowest
from solutions.problems.laboratory.rules import WALLS, Laboratory, Plan
from solutions.problems.mistakes import Slip, Wrong


class FewerWalls(Laboratory):
    def plans(self) -> Iterable[Plan]:
        return combinations_with_replacement(sorted(self.empty), WALLS)


class CountsNewWalls(Laboratory):
    def clean(self, walls: Iterable[Cell], infected: Iterable[Cell]) -> frozenset[Cell]:
        return self.empty.difference(infected)


class OneVirusSpreads(Laboratory):
    def sources(self) -> list[Cell]:
        return super().sources()[:1]


class SpreadsDiagonally(Laboratory):
    def next_to(self, cell: Cell) -> list[Cell]:
        return [near for way in COMPASS if inside(self.board, near := ahead(cell, way))]


class LeaksBetweenRows(Laboratory):
    def next_to(self, cell: Cell) -> list[Cell]:
        columns = len(self.board[0])
        index = cell[0] * columns + cell[1]
        return [divmod(index + step, columns) for step in (-columns, -1, 1, columns)]


MISTAKES: dict[str, Wrong] = {
    "fewer-than-three-walls": FewerWalls,
    "counts-new-walls": CountsNewWalls,
    "one-virus-spreads": OneVirusSpreads,
    "spreads-diagonally": SpreadsDiagonally,
    "leaks-between-rows": LeaksBetweenRows,
    "column-not-reset": Slip("wrong_answer"),  # TODO: was slips.column_not_reset
    "shallow-copy": Slip("wrong_answer"),  # TODO: was slips.shallow_copy
    "repeated-work": Slip("time_limit"),  # TODO: was slips.every_order
}
