from collections.abc import Iterable
from itertools import combinations_with_replacement

from solutions.grid import COMPASS, Cell, ahead, inside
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
    "column-not-reset": Slip(
        "wrong_answer",
        (
            """    for index in range(first, len(sites)):
        walls.append(sites[index])
        best = max(best, build(board, viruses, sites, walls, index + 1))
        walls.pop()
""",
            """    last_row, last_column = walls[-1] if walls else (0, 0)
    for row in range(last_row, len(board)):
        for column in range(last_column, len(board[0])):
            if board[row][column] == EMPTY and (row, column) not in walls:
                walls.append((row, column))
                best = max(best, build(board, viruses, sites, walls, 0))
                walls.pop()
""",
        ),
    ),
    "shallow-copy": Slip("wrong_answer", ("[line[:] for line in board]", "board[:]")),
    "repeated-work": Slip(
        "time_limit",
        ("import Iterator\n", "import Iterator\nfrom copy import deepcopy\n"),
        ("[line[:] for line in board]", "deepcopy(board)"),
        (
            "range(first, len(sites)):\n",
            """range(len(sites)):
        if sites[index] in walls:
            continue
""",
        ),
    ),
}
