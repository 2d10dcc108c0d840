from solutions.grid import Cell, Direction, turned
from solutions.problems.magic_forest.rules import (
    DROP,
    ROLL_LEFT,
    ROLL_RIGHT,
    Golem,
    MagicForest,
    Move,
)
from solutions.problems.mistakes import Slip, Wrong


class StartsInRowOne(MagicForest):
    start_row = 0


class NoRollAtTheStart(MagicForest):
    def next_move(self, golem: Golem) -> Move | None:
        move = super().next_move(golem)
        return None if golem.centre[0] == self.start_row and move != DROP else move


class NoWallsAbove(MagicForest):
    def is_shut(self, cell: Cell) -> bool:
        return cell[0] >= 0 and super().is_shut(cell)


class RollsDiagonally(MagicForest):
    def obstacles(self, centre: Cell, move: Move) -> list[Cell]:
        return self.clashes(self.track(centre, move)[-1])


class RightBeforeLeft(MagicForest):
    moves = (DROP, ROLL_RIGHT, ROLL_LEFT)


class ExitTurnsBackwards(MagicForest):
    def exit_after(self, golem: Golem, move: Move) -> Direction:
        return turned(golem.exit, -move.degrees)


class ExitsOutliveGolems(MagicForest):
    def empty(self) -> None:
        self.owners.clear()


class LeavesByAnyArm(MagicForest):
    def may_cross(self, cell: Cell, onto: Cell) -> bool:
        return True


class EntersByExitOnly(MagicForest):
    def may_cross(self, cell: Cell, onto: Cell) -> bool:
        return cell in self.exits and onto in self.exits


class ReusesOldScores(MagicForest):
    """A stored score knows only the golems that were there before."""

    def may_cross(self, cell: Cell, onto: Cell) -> bool:
        return cell in self.exits and self.owners[onto] < self.owners[cell]


MISTAKES: dict[str, Wrong] = {
    "starts-in-row-1": StartsInRowOne,
    "no-roll-at-the-start": NoRollAtTheStart,
    "no-walls-above": NoWallsAbove,
    "rolls-diagonally": RollsDiagonally,
    "right-before-left": RightBeforeLeft,
    "exit-turns-backwards": ExitTurnsBackwards,
    "only-centre-inside": Slip("wrong_answer", ("golem.row - 1 < ROOM", "golem.row < ROOM")),
    "exits-outlive-golems": ExitsOutliveGolems,
    "leaves-by-any-arm": LeavesByAnyArm,
    "enters-by-exit-only": EntersByExitOnly,
    "reuses-old-scores": ReusesOldScores,
}
