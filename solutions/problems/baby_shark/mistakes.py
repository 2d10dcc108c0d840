from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, cells
from solutions.problems.baby_shark.rules import BabyShark
from solutions.problems.mistakes import Slip, Wrong

MEALS_TO_SIZE_TEN = sum(range(2, 10))


class TakesTheFirstFound(BabyShark):
    def choose(self, nearest: list[Cell]) -> Cell:
        return nearest[0]  # the rings are found in the order up, left, right, down


class LeftBeforeTop(BabyShark):
    def choose(self, nearest: list[Cell]) -> Cell:
        return min(nearest, key=lambda cell: (cell[1], cell[0]))


class EatsItsOwnSize(BabyShark):
    def can_eat(self, fish: int) -> bool:
        return 0 < fish <= self.size


class BlockedByItsOwnSize(BabyShark):
    def can_pass(self, fish: int) -> bool:
        return fish < self.size


class KeepsCounting(BabyShark):
    def grow(self) -> None:
        if self.eaten == self.size:
            self.size += 1


class LeavesTheNine(BabyShark):
    def clear_start(self) -> None:
        return


class SwimsThroughTheNine(LeavesTheNine):
    def can_pass(self, fish: int) -> bool:
        return fish <= self.size or fish == 9


def stays_under_ten(data: Data) -> bool:
    return sum(0 < fish < 9 for _, fish in cells(data["sea"])) < MEALS_TO_SIZE_TEN


MISTAKES: dict[str, Wrong] = {
    "takes-the-first-found": TakesTheFirstFound,
    "left-before-top": LeftBeforeTop,
    "eats-its-own-size": EatsItsOwnSize,
    "blocked-by-its-own-size": BlockedByItsOwnSize,
    "keeps-counting": KeepsCounting,
    "ignores-detours": Slip("wrong_answer"),  # TODO: was slips.ignores_detours
    "leaves-the-nine": LeavesTheNine,
    "nine-becomes-food": SwimsThroughTheNine,
    "eats-itself": Slip("time_limit"),  # TODO: was slips.eats_itself
}
