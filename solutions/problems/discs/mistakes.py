from fractions import Fraction

from solutions.grid import Cell
from solutions.problems.discs.rules import Discs
from solutions.problems.mistakes import Slip, Wrong


class TurnsOneDisc(Discs):
    def turns(self, disc: int, x: int) -> bool:
        return disc + 1 == x


class TurnsTheWrongWay(Discs):
    def shift(self, d: int, k: int) -> int:
        return -super().shift(d, k)


class EndsDoNotMeet(Discs):
    def beside(self, cell: Cell) -> list[Cell]:
        return [near for near in super().beside(cell) if abs(near[1] - cell[1]) == 1]


class InnermostMeetsOutermost(Discs):
    def across(self, cell: Cell) -> list[Cell]:
        return [((cell[0] + way) % self.count, cell[1]) for way in (-1, 1)]


class MeanRoundedDown(Discs):
    def mean(self) -> Fraction:
        return Fraction(int(super().mean()))


class EqualToTheMeanGains(Discs):
    def change(self, number: int, mean: Fraction) -> int:
        return -1 if number > mean else 1


MISTAKES: dict[str, Wrong] = {
    "turns-one-disc": TurnsOneDisc,
    "turns-the-wrong-way": TurnsTheWrongWay,
    "ends-do-not-meet": EndsDoNotMeet,
    "innermost-meets-outermost": InnermostMeetsOutermost,
    "mean-rounded-down": MeanRoundedDown,
    "equal-to-the-mean-gains": EqualToTheMeanGains,
    "erases-while-scanning": Slip(
        "wrong_answer",
        (
            "(row, right)]\n",
            "(row, right)]\n                discs[row][column] = discs[row][right] = 0\n",
        ),
    ),
    "blanks-count-as-equal": Slip(
        "wrong_answer",
        (
            "            if number == 0:\n                continue\n            right",
            "            right",
        ),
    ),
    "mean-of-nothing": Slip(
        "runtime_error",
        ("remaining += 1\n", "remaining += 1\n    mean = total / remaining\n"),
        ("            # Compare with total / remaining, without dividing.\n", ""),
        ("number * remaining > total", "number > mean"),
        ("number * remaining < total", "number < mean"),
        raises=ZeroDivisionError,
    ),
}
