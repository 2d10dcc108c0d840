from solutions.formats.declaring.fields import Data
from solutions.grid import COMPASS, Cell, ahead
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.pictures.rules import Pictures


class JoinsCorners(Pictures):
    def touching(self, cell: Cell) -> list[Cell]:
        return [ahead(cell, way) for way in COMPASS]


class MeasuresDistance(Pictures):
    def area_of(self, wave: list[Cell]) -> int:
        return 1


class MissesLoneCells(Pictures):
    """As when the start is counted only once a neighbour finds it again."""

    def area_of(self, wave: list[Cell]) -> int:
        return len(wave) if self.joined(wave[0]) else 0


def paint(data: Data) -> int:
    return sum(map(sum, data["sheet"]))


def depth_is_certain(data: Data) -> bool:
    """Whether a recursive fill surely ends, or surely overflows, in whatever order it looks."""
    painted = paint(data)
    return painted <= 800 or painted == data["n"] * data["m"] >= 1024


MISTAKES: dict[str, Wrong] = {
    "joins-corners": JoinsCorners,
    "measures-distance": MeasuresDistance,
    "misses-lone-cells": MissesLoneCells,
    "start-counted-twice": Slip("wrong_answer"),  # TODO: was slips.start_unmarked
    "marks-when-taken-out": Slip("wrong_answer"),  # TODO: was slips.marks_late
    "crashes-on-blank-sheet": Slip("runtime_error"),  # TODO: was slips.no_pictures
    "recursion-too-deep": Slip("runtime_error"),  # TODO: was slips.too_deep
}
