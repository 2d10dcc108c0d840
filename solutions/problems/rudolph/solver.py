"""Rudolph by direct simulation: both kinds of collision end in the same throw."""

from collections.abc import Iterator
from typing import Optional

Cell = tuple[int, int]
Step = tuple[int, int]

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # up, right, down, left: the order of preference


class Santa:
    def __init__(self) -> None:
        self.row = self.column = 0
        self.score = 0
        self.stunned_until = 0  # the last turn that it misses
        self.out = False


Board = list[list[Optional[Santa]]]


def distance(row: int, column: int, rudolph: Cell) -> int:
    return (row - rudolph[0]) ** 2 + (column - rudolph[1]) ** 2


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def land(board: Board, santa: Santa, row: int, column: int, step: Step) -> None:
    """Put down a Santa that is not on the board. Whoever stood there lands one step further."""
    if not (0 <= row < len(board) and 0 <= column < len(board)):
        santa.out = True
        return
    other = board[row][column]
    if other is not None:
        land(board, other, row + step[0], column + step[1], step)
    board[row][column] = santa
    santa.row, santa.column = row, column


def collide(board: Board, santa: Santa, rudolph: Cell, step: Step, power: int, turn: int) -> None:
    santa.score += power
    santa.stunned_until = turn + 1
    land(board, santa, rudolph[0] + step[0] * power, rudolph[1] + step[1] * power, step)


def charge(board: Board, santas: list[Santa], rudolph: Cell, power: int, turn: int) -> Cell:
    """Returns Rudolph's new cell."""
    target = min(
        (santa for santa in santas if not santa.out),
        key=lambda santa: (distance(santa.row, santa.column, rudolph), -santa.row, -santa.column),
    )
    step = sign(target.row - rudolph[0]), sign(target.column - rudolph[1])
    rudolph = rudolph[0] + step[0], rudolph[1] + step[1]
    if (target.row, target.column) == rudolph:
        board[target.row][target.column] = None
        collide(board, target, rudolph, step, power, turn)
    return rudolph


def walk(board: Board, santa: Santa, rudolph: Cell, power: int, turn: int) -> None:
    best, least = (0, 0), distance(santa.row, santa.column, rudolph)
    for step in STEPS:
        row, column = santa.row + step[0], santa.column + step[1]
        # A cell that is nearer to Rudolph is never off the board.
        if distance(row, column, rudolph) < least and board[row][column] is None:
            best, least = step, distance(row, column, rudolph)
    board[santa.row][santa.column] = None
    if least == 0:
        collide(board, santa, rudolph, (-best[0], -best[1]), power, turn)
    else:
        land(board, santa, santa.row + best[0], santa.column + best[1], best)


def reward(santas: list[Santa]) -> None:
    for santa in santas:
        if not santa.out:
            santa.score += 1


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, turns, count = next(numbers), next(numbers), next(numbers)
    rudolph_power, santa_power = next(numbers), next(numbers)
    rudolph = next(numbers) - 1, next(numbers) - 1
    board: Board = [[None] * size for _ in range(size)]
    santas = [Santa() for _ in range(count)]
    for _ in range(count):
        santa = santas[next(numbers) - 1]
        santa.row, santa.column = next(numbers) - 1, next(numbers) - 1
        board[santa.row][santa.column] = santa
    for turn in range(1, turns + 1):
        if all(santa.out for santa in santas):
            break
        rudolph = charge(board, santas, rudolph, rudolph_power, turn)
        for santa in santas:
            if not santa.out and santa.stunned_until < turn:
                walk(board, santa, rudolph, santa_power, turn)
        reward(santas)
    return " ".join(str(santa.score) for santa in santas)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
