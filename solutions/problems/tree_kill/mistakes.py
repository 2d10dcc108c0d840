from solutions.grid import Cell, Direction, neighbours
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.tree_kill.rules import Amounts, TreeKill


class PoisonErasesWalls(TreeKill):
    def cover(self, cell: Cell) -> None:
        self.walls.discard(cell)
        super().cover(cell)


class SprayPassesPoison(TreeKill):
    def stops_spray(self, cell: Cell) -> bool:
        return super().stops_spray(cell) and cell not in self.poison


class SprayPassesEmptyCells(TreeKill):
    def stops_spray(self, cell: Cell) -> bool:
        return cell in self.walls


class LastCellNotPoisoned(TreeKill):
    def diagonal(self, centre: Cell, direction: Direction) -> list[Cell]:
        return list(filter(self.is_wooded, super().diagonal(centre, direction)))


class PoisonEndsEarly(TreeKill):
    def last_poisoned_year(self, cell: Cell) -> int:
        return super().last_poisoned_year(cell) - 1


class PoisonEndsLate(TreeKill):
    def last_poisoned_year(self, cell: Cell) -> int:
        return super().last_poisoned_year(cell) + 1


class PoisonNotRenewed(TreeKill):
    def last_poisoned_year(self, cell: Cell) -> int:
        return self.poison.get(cell, super().last_poisoned_year(cell))


class DividesAmongPoisonedCells(TreeKill):
    def shares(self, cell: Cell) -> Amounts:
        around = neighbours(self.land, cell)
        empty = [near for near in around if self.is_free(near) or near in self.poison]
        return {near: self.trees[cell] // len(empty) for near in filter(self.is_free, empty)}


class TiesToTheLastCell(TreeKill):
    def priority(self, centre: Cell, toll: int) -> tuple[int, int, int]:
        return -toll, -centre[0], -centre[1]


class TiesByColumnFirst(TreeKill):
    def priority(self, centre: Cell, toll: int) -> tuple[int, int, int]:
        return -toll, centre[1], centre[0]


MISTAKES: dict[str, Wrong] = {
    "poison-erases-walls": PoisonErasesWalls,
    "spray-passes-poison": SprayPassesPoison,
    "spray-passes-empty-cells": SprayPassesEmptyCells,
    "last-cell-not-poisoned": LastCellNotPoisoned,
    "poison-ends-early": PoisonEndsEarly,
    "poison-ends-late": PoisonEndsLate,
    "poison-not-renewed": PoisonNotRenewed,
    "divides-among-poisoned-cells": DividesAmongPoisonedCells,
    "ties-to-the-last-cell": TiesToTheLastCell,
    "ties-by-column-first": TiesByColumnFirst,
    "spreads-in-place": Slip("wrong_answer", ("[line[:] for line in board]", "board")),
    "shares-overwrite": Slip("wrong_answer", ("after[r][c] +=", "after[r][c] =")),
    "walls-count-as-minus-one": Slip(
        "wrong_answer", (" in cells if board[r][c] > 0)", " in cells)")
    ),
    "divides-by-zero": Slip(
        "runtime_error",
        (
            """                for r, c in free:
                    after[r][c] += board[row][column] // len(free)
""",
            """                share = board[row][column] // len(free)
                for r, c in free:
                    after[r][c] += share
""",
        ),
        raises=ZeroDivisionError,
    ),
}
