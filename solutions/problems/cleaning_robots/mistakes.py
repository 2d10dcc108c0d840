from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction
from solutions.problems.cleaning_robots.rules import CleaningRobots
from solutions.problems.mistakes import Slip, Wrong
from solutions.replay.rules import Play


class LeavesADustyCell(CleaningRobots):
    def is_destination(self, cell: Cell, start: Cell) -> bool:
        return cell != start and super().is_destination(cell, start)


class OneStayerStopsTheRest(CleaningRobots):
    def drive_all(self) -> Play[None]:
        for number, cell in self.robots.items():
            yield self.drive(number)
            if self.dust[cell]:
                return


class DrivesThroughRobots(CleaningRobots):
    def open_neighbours(self, cell: Cell) -> list[Cell]:
        return self.beside[cell]

    def is_destination(self, cell: Cell, start: Cell) -> bool:
        is_free = cell == start or cell not in self.robots.values()
        return is_free and super().is_destination(cell, start)


class TiesByColumnFirst(CleaningRobots):
    def priority(self, cell: Cell) -> tuple[int, int]:
        return cell[1], cell[0]


class ChoosesWithoutTheCap(CleaningRobots):
    def worth(self, cell: Cell, facing: Direction) -> int:
        return sum(self.dust[it] for it in self.covered(cell, facing))


class TiesToTheLastFacing(CleaningRobots):
    facings = (UP, LEFT, DOWN, RIGHT)


class SparesOtherRobotsCells(CleaningRobots):
    def covered(self, cell: Cell, facing: Direction) -> list[Cell]:
        others = set(self.robots.values()) - {cell}
        return [it for it in super().covered(cell, facing) if it not in others]


class NoDustUnderRobots(CleaningRobots):
    def receives(self, cell: Cell) -> bool:
        return super().receives(cell) and cell not in self.robots.values()


MISTAKES: dict[str, Wrong] = {
    "leaves-a-dusty-cell": LeavesADustyCell,
    "one-stayer-stops-the-rest": OneStayerStopsTheRest,
    "no-dust-in-reach": Slip("runtime_error", ("    return start\n", ""), raises=TypeError),
    "drives-through-robots": DrivesThroughRobots,
    "old-cell-stays-blocked": Slip(
        "wrong_answer",
        (
            """        # Free the old cell first: it may be the new one too.
        occupied[row][column] = False
""",
            "",
        ),
    ),
    "first-dust-found": Slip(
        "wrong_answer",
        ("min(dusty)", "dusty[0]"),
        (
            "in ring:\n            for down, right in SIDES:",
            "in ring:\n            for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:",
        ),
    ),
    "ties-by-column-first": TiesByColumnFirst,
    "max-for-min": Slip("wrong_answer", ("sum(min(", "sum(max(")),
    "chooses-without-the-cap": ChoosesWithoutTheCap,
    "ties-to-the-last-facing": TiesToTheLastFacing,
    "spares-other-robots-cells": SparesOtherRobotsCells,
    "spreads-in-place": Slip("wrong_answer", ("[line[:] for line in board]", "board")),
    "obstacles-count-as-minus-one": Slip("wrong_answer", ("max(board[r][c], 0)", "board[r][c]")),
    "no-dust-under-robots": NoDustUnderRobots,
}
