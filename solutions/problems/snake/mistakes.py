from itertools import accumulate

from solutions.grid import Cell
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.snake.rules import Snake, Timetable


class TailMovesFirst(Snake):
    def bites(self, cell: Cell) -> bool:
        return cell in self.body[:-1]


class AppleStays(Snake):
    def eat(self, cell: Cell) -> None:
        return


class StartIsNotBody(Snake):
    def bites(self, cell: Cell) -> bool:
        has_not_left_start = len(self.body) == self.second + 1
        return cell in (self.body[:-1] if has_not_left_start else self.body)


class TurnsBeforeTheMove(Snake):
    def timetable(self, turns: list[tuple[int, str]]) -> Timetable:
        return {second - 1: hand for second, hand in turns}


class TimesAreDurations(Snake):
    def timetable(self, turns: list[tuple[int, str]]) -> Timetable:
        return dict(zip(accumulate(second for second, _ in turns), (hand for _, hand in turns)))


class ApplesCountFromZero(Snake):
    def apple_cell(self, row: int, column: int) -> Cell:
        return row, column


class ApplesTransposed(Snake):
    def apple_cell(self, row: int, column: int) -> Cell:
        return column - 1, row - 1


class LastSecondUncounted(Snake):
    def tick_at_crash(self) -> None:
        return


MISTAKES: dict[str, Wrong] = {
    "tail-moves-first": TailMovesFirst,
    "apple-stays": AppleStays,
    "start-is-not-body": StartIsNotBody,
    "turns-before-the-move": TurnsBeforeTheMove,
    "times-are-durations": TimesAreDurations,
    "apples-count-from-zero": ApplesCountFromZero,
    "apples-transposed": ApplesTransposed,
    "last-second-uncounted": LastSecondUncounted,
    "stops-at-last-turn": Slip(
        "wrong_answer",
        ("while True:\n        second", "while second < max(turns):\n        second"),
        ("turns[second])\n", "turns[second])\n    return second\n"),
    ),
}
