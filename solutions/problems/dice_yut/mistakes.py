from solutions.problems.dice_yut.rules import HOME, OUTER, Cell, DiceYut, Progress, cell_of
from solutions.problems.mistakes import Slip, Wrong


class TurnsInPassing(DiceYut):
    def takes_short_cut(self, cell: Cell, cells_moved: int) -> bool:
        return super().takes_short_cut(cell, 0)


class InnerThirtyTurns(DiceYut):
    def takes_short_cut(self, cell: Cell, cells_moved: int) -> bool:
        return super().takes_short_cut(Cell("outer", cell.score), cells_moved)


class CellsKnownByScore(DiceYut):
    def is_same_cell(self, one: Progress, other: Progress) -> bool:
        return cell_of(one).score == cell_of(other).score


class RoutesNeverMeet(DiceYut):
    def is_same_cell(self, one: Progress, other: Progress) -> bool:
        return one == other


class TwoForties(DiceYut):
    def is_same_cell(self, one: Progress, other: Progress) -> bool:
        apart = cell_of(one) in HOME and (one[0] == OUTER) != (other[0] == OUTER)
        return super().is_same_cell(one, other) and not apart


MISTAKES: dict[str, Wrong] = {
    "turns-in-passing": TurnsInPassing,
    "inner-thirty-turns": InnerThirtyTurns,
    "cells-known-by-score": CellsKnownByScore,
    "routes-never-meet": RoutesNeverMeet,
    "two-forties": TwoForties,
    "finish-holds-one": Slip("wrong_answer", ("target == FINISH or ", "")),
    "piece-not-put-back": Slip("wrong_answer", ("            pieces[piece] = cell\n", "")),
}
