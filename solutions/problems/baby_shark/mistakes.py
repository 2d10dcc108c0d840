from solutions.grid import Cell
from solutions.problems.baby_shark.rules import BabyShark
from solutions.problems.mistakes import Slip, Wrong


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


MISTAKES: dict[str, Wrong] = {
    "takes-the-first-found": TakesTheFirstFound,
    "left-before-top": LeftBeforeTop,
    "eats-its-own-size": EatsItsOwnSize,
    "blocked-by-its-own-size": BlockedByItsOwnSize,
    "keeps-counting": KeepsCounting,
    "ignores-detours": Slip(
        "wrong_answer",
        ("    while ring:\n", "    meals = []\n    while ring:\n"),
        (
            """        if food:
            return seconds, min(food)  # the topmost, then the leftmost
""",
            """        for row, column in food:
            meals.append((abs(row - shark[0]) + abs(column - shark[1]), (row, column)))
""",
        ),
        ("    return None\n", "    return min(meals, default=None)\n"),
    ),
    "leaves-the-nine": LeavesTheNine,
    "nine-becomes-food": SwimsThroughTheNine,
    "eats-itself": Slip(
        "time_limit",
        (
            """        seconds, (row, column) = meal
        sea[row][column] = 0
""",
            """        sea[row][column] = 0
        seconds, (row, column) = meal
        sea[row][column] = SHARK
""",
        ),
    ),
}
