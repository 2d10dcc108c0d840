from solutions.grid import DOWN, LEFT, RIGHT, SIDES, UP, Cell, Direction, ahead, distance, turned
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.whale.rules import Distances, Whale


class HeadingsReadClockwise(Whale):
    def first_heading(self, code: int) -> Direction:
        return SIDES[code - 1]


class RightBeforeLeft(Whale):
    def step_preference(self) -> list[Direction]:
        return [turned(self.heading, degrees) for degrees in (0, 90, -90, 180)]


class BehindBeforeRight(Whale):
    def step_preference(self) -> list[Direction]:
        return [turned(self.heading, degrees) for degrees in (0, -90, 180, 90)]


class StepKeepsHeading(Whale):
    def step(self, way: Direction) -> None:
        self.cell = ahead(self.cell, way)


class DistanceIgnoresRocks(Whale):
    def survey(self) -> Distances:
        straight = {cell: distance(self.cell, cell) for cell in self.sea}
        least = min(straight[cell] for cell in filter(self.is_unvisited, self.sea))
        return {cell: steps for cell, steps in straight.items() if steps <= least}


class FirstTargetFound(Whale):
    def priority(self, cell: Cell, steps: int) -> tuple[int, ...]:
        return (steps,)


class TiesByColumnFirst(Whale):
    def priority(self, cell: Cell, steps: int) -> tuple[int, ...]:
        return steps, cell[1], cell[0]


class SwimKeepsHeading(Whale):
    def stroke(self, way: Direction) -> None:
        self.cell = ahead(self.cell, way)


class SwimsInTheInputsOrder(Whale):
    def swim_preference(self) -> list[Direction]:
        return [UP, DOWN, LEFT, RIGHT]


class SwimsByItsOwnSides(Whale):
    def swim_preference(self) -> list[Direction]:
        return self.step_preference()


class RouteTracedBackwards(Whale):
    def choose_stroke(self, ways: list[Direction]) -> Direction:
        steps, cell = self.distances(self.cell, {self.target}), self.target
        while cell != self.cell:
            earlier = {way: ahead(cell, way, -1) for way in self.swim_preference()}
            way = next(it for it in earlier if steps.get(earlier[it]) == steps[cell] - 1)
            cell = earlier[way]
        return way


MISTAKES: dict[str, Wrong] = {
    "headings-read-clockwise": HeadingsReadClockwise,
    "right-before-left": RightBeforeLeft,
    "behind-before-right": BehindBeforeRight,
    "step-keeps-heading": StepKeepsHeading,
    "distance-ignores-rocks": DistanceIgnoresRocks,
    "first-target-found": FirstTargetFound,
    "ties-by-column-first": TiesByColumnFirst,
    "swim-keeps-heading": SwimKeepsHeading,
    "swims-in-the-inputs-order": SwimsInTheInputsOrder,
    "swims-by-its-own-sides": SwimsByItsOwnSides,
    "route-traced-backwards": RouteTracedBackwards,
    "start-not-marked": Slip(
        "wrong_answer", ("    visited[whale[0]][whale[1]] = True\n    order = ", "    order = ")
    ),
    "counts-rocks-too": Slip(
        "runtime_error",
        ("sum(line.count(SEA) for line in board)", "size * size"),
        raises=ValueError,
    ),
}
