from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, ahead, turned
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.robot_vacuum.rules import RobotVacuum


class TurnsClockwise(RobotVacuum):
    def turn(self) -> None:
        self.heading = turned(self.heading, 90)


class LooksAheadFirst(RobotVacuum):
    def turn(self) -> None:
        if not self.is_dirty(ahead(self.cell, self.heading)):
            super().turn()


class SwapsLeftAndRight(RobotVacuum):
    def heading_of(self, code: int) -> Direction:
        return (UP, LEFT, DOWN, RIGHT)[code]


class CleanCellsBlock(RobotVacuum):
    def stops_reversing(self, cell: Cell) -> bool:
        return not self.is_dirty(cell)


class CountsEveryVisit(RobotVacuum):
    def clean(self) -> None:
        self.cleaned += 1
        self.room[self.cell[0]][self.cell[1]] = self.cleaned


MISTAKES: dict[str, Wrong] = {
    "turns-clockwise": TurnsClockwise,
    "looks-ahead-first": LooksAheadFirst,
    "swaps-left-and-right": SwapsLeftAndRight,
    "clean-cells-block": CleanCellsBlock,
    "counts-every-visit": CountsEveryVisit,
    "cleans-all-it-can-reach": Slip(
        "wrong_answer",
        ("    cleaned = 0\n", "    cleaned = 0\n    path = []\n"),
        (
            "                row, column = row + DR",
            "                path.append((row, column))\n                row, column = row + DR",
        ),
        ("room[row - DR[heading]][column - DC[heading]] != WALL:", "path:"),
        ("row - DR[heading], column - DC[heading]  # backwards; the heading stays", "path.pop()"),
    ),
}
