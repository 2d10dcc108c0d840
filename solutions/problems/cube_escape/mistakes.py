from collections.abc import Iterable

from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, ray
from solutions.problems.cube_escape.rules import (
    BLOCKED,
    GOAL,
    OUTWARDS,
    UNDER_CUBE,
    CubeEscape,
    Spot,
)
from solutions.problems.mistakes import Slip, Wrong
from solutions.replay.rules import Play

Pairs = Iterable[tuple[Spot, Spot]]


def unreversed(pairs: Pairs, surface: str, side: int) -> Pairs:
    """As if the east and north faces' columns ran the same way as this surface's own numbers."""
    for one, other in pairs:
        if one.surface in ("east", "north") and other.surface == surface:
            one = one._replace(cell=(one.cell[0], side - 1 - one.cell[1]))
        yield one, other


class TopEdgeNotReversed(CubeEscape):
    def touching(self) -> Pairs:
        return unreversed(super().touching(), "top", self.side)


class FloorEdgeNotReversed(CubeEscape):
    def touching(self) -> Pairs:
        return unreversed(super().touching(), "floor", self.side)


class SidesNotJoined(CubeEscape):
    def touching(self) -> Pairs:
        for one, other in super().touching():
            if len({one.surface, other.surface} & OUTWARDS.keys()) < 2:
                yield one, other


class DirectionsClockwise(CubeEscape):
    headings = (RIGHT, DOWN, LEFT, UP)


class StepsBeforeHazards(CubeEscape):
    def take_turn(self) -> Play[None]:
        yield from self.step()
        yield from self.spread()


class HazardErasesTraveller(CubeEscape):
    def setting_out(self) -> list[Spot]:
        taken = self.taken()
        return [it for it in self.newest if it.surface != "floor" or it.cell not in taken]


class HazardStopsHazard(CubeEscape):
    def stops_hazard(self, cell: Cell) -> bool:
        return super().stops_hazard(cell) or cell in self.taken()


class LaterTimeOverwrites(CubeEscape):
    def taken(self) -> set[Cell]:
        taken: set[Cell] = set()
        for hazard in self.hazards:
            for to_come in ray(self.floor, hazard.cells[-1], hazard.heading):
                if self.stops_hazard(to_come):
                    break
                taken.discard(to_come)
            taken.update(hazard.cells)
        return taken


class HazardTakesGoal(CubeEscape):
    def stops_hazard(self, cell: Cell) -> bool:
        return self.value(Spot("floor", cell)) in (BLOCKED, UNDER_CUBE)


class HazardPassesObstacles(CubeEscape):
    def stops_hazard(self, cell: Cell) -> bool:
        return self.value(Spot("floor", cell)) in (UNDER_CUBE, GOAL)


ONCE_A_TURN = """\
        spread(boards[FLOOR], hazards, turn)
        front = step(boards, seams, visited, front)
"""
ONCE_A_CELL = """\
        waiting, front = front, []
        for spot in waiting:
            spread(boards[FLOOR], hazards, turn)
            front += step(boards, seams, visited, [spot])
"""

MISTAKES: dict[str, Wrong] = {
    "top-edge-not-reversed": TopEdgeNotReversed,
    "floor-edge-not-reversed": FloorEdgeNotReversed,
    "sides-not-joined": SidesNotJoined,
    "directions-clockwise": DirectionsClockwise,
    "first-cell-left-free": Slip(
        "wrong_answer", ("        floor[hazard.row][hazard.column] = HAZARD\n", "")
    ),
    "steps-before-hazards": StepsBeforeHazards,
    "spreads-once-a-cell": Slip("wrong_answer", (ONCE_A_TURN, ONCE_A_CELL)),
    "hazard-erases-traveller": HazardErasesTraveller,
    "hazard-stops-hazard": HazardStopsHazard,
    "later-time-overwrites": LaterTimeOverwrites,
    "hazard-takes-goal": HazardTakesGoal,
    "hazard-passes-obstacles": HazardPassesObstacles,
}
