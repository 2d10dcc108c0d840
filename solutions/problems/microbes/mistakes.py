from solutions.grid import COMPASS, ahead
from solutions.problems.microbes.rules import Colony, Microbes, Point
from solutions.problems.mistakes import Slip, Wrong


class CornersAsCells(Microbes):
    def covered(self, x1: int, y1: int, x2: int, y2: int) -> Colony:
        return super().covered(x1, y1, x2 + 1, y2 + 1) & self.everywhere


class SplitSurvives(Microbes):
    def is_split(self, colony: Colony) -> bool:
        return False


class JoinedAtCorners(Microbes):
    def joined_to(self, cell: Point) -> list[Point]:
        return [ahead(cell, way) for way in COMPASS]


class MovesByAge(Microbes):
    def priority(self, number: int) -> tuple[int, int]:
        return 0, number


class SortsByFirstSize(Microbes):
    def priority(self, number: int) -> tuple[int, int]:
        return -len(self.covered(*self.rectangles[number - 1])), number


class TiesByPlace(Microbes):
    def priority(self, number: int) -> tuple[int, int]:
        x, y = min(self.dish[number])
        return -len(self.dish[number]), x * self.size + y


class SmallestYFirst(Microbes):
    def places(self) -> list[Point]:
        return [(x, y) for y, x in super().places()]


class NeedsRectangle(Microbes):
    def needed(self, colony: Colony) -> Colony:
        xs, ys = zip(*colony)
        return self.covered(min(xs), min(ys), max(xs) + 1, max(ys) + 1)


class StopsAtMisfit(Microbes):
    misfit_in = -1  # the experiment in which a colony last found no room

    def moved(self, colony: Colony) -> Colony | None:
        there = None if self.misfit_in == len(self.scores) else super().moved(colony)
        if there is None:
            self.misfit_in = len(self.scores)
        return there


class CountsEverySide(Microbes):
    def pairs(self) -> list[tuple[int, int]]:
        dish = self.dish
        return [(a, b) for a, b in super().pairs() for _ in self.contacts(dish[a], dish[b])]


MISTAKES: dict[str, Wrong] = {
    "corners-as-cells": CornersAsCells,
    "split-survives": SplitSurvives,
    "joined-at-corners": JoinedAtCorners,
    "moves-by-age": MovesByAge,
    "sorts-by-first-size": SortsByFirstSize,
    "ties-by-place": TiesByPlace,
    "smallest-y-first": SmallestYFirst,
    "needs-rectangle": NeedsRectangle,
    "shape-from-first-cell": Slip(
        "wrong_answer", ("bottom = min(y for x, y in cells)", "bottom = cells[0][1]")
    ),
    "stops-at-misfit": StopsAtMisfit,
    "counts-every-side": CountsEverySide,
}
