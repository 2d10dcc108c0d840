from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell
from solutions.problems.fishbowls.rules import Fishbowls, Turn
from solutions.problems.mistakes import Slip, Wrong


class FeedsOneBowl(Fishbowls):
    def emptiest(self) -> list[int]:
        return super().emptiest()[:1]


class RollsCounterClockwise(Fishbowls):
    def rolling_turn(self) -> Turn:
        return Turn(bottom=RIGHT, right=UP)


class RefusesAnExactFit(Fishbowls):
    def fits(self, width: int, floor_bowls: int) -> bool:
        return width < floor_bowls


class FoldOnlyMirrors(Fishbowls):
    def folding_turn(self) -> Turn:
        return Turn(bottom=DOWN, right=LEFT)


class LaysOutFromTheTop(Fishbowls):
    def precedence(self, cell: Cell) -> tuple[int, int]:
        row, column = cell
        return column, row


class AlwaysPlaysARound(Fishbowls):
    def is_done(self) -> bool:
        return self.round > 0 and super().is_done()


MISTAKES: dict[str, Wrong] = {
    "feeds-one-bowl": FeedsOneBowl,
    "rolls-counter-clockwise": RollsCounterClockwise,
    "refuses-an-exact-fit": RefusesAnExactFit,
    "fold-only-mirrors": FoldOnlyMirrors,
    "lays-out-from-the-top": LaysOutFromTheTop,
    "always-plays-a-round": AlwaysPlaysARound,
    "shares-in-place": Slip("wrong_answer", ("[column[:] for column in columns]", "columns")),
}
