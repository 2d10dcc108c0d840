"""Teen Shark without copies: one board, whose every change is logged and later taken back."""

from collections.abc import Iterator
from typing import Optional

Cell = tuple[int, int]
Fish = tuple[int, int]  # its number and its direction
Board = list[list[Fish]]
Log = list[tuple[int, int, Fish]]  # a row, a column, and what was there before a change

EMPTY = (0, 0)
# Up first, then counter-clockwise: a turn adds 1.
DIRECTIONS = ((-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1))


def inside(row: int, column: int) -> bool:
    return 0 <= row < 4 and 0 <= column < 4


def locate(board: Board, number: int) -> Optional[Cell]:
    for row in range(4):
        for column in range(4):
            if board[row][column][0] == number:
                return row, column
    return None


def put(board: Board, log: Log, row: int, column: int, fish: Fish) -> None:
    log.append((row, column, board[row][column]))
    board[row][column] = fish


def undo(board: Board, log: Log) -> None:
    for row, column, fish in reversed(log):  # the last change first
        board[row][column] = fish


def move_fish(board: Board, log: Log, shark_row: int, shark_column: int) -> None:
    for number in range(1, 17):
        cell = locate(board, number)
        if cell is None:
            continue  # it has been eaten
        row, column = cell
        direction = board[row][column][1]
        while True:
            r, c = row + DIRECTIONS[direction][0], column + DIRECTIONS[direction][1]
            if inside(r, c) and (r, c) != (shark_row, shark_column):
                break
            direction = (direction + 1) % 8
        put(board, log, row, column, board[r][c])
        put(board, log, r, c, (number, direction))


def hunt(board: Board, row: int, column: int) -> int:
    """The most that the shark can eat, starting with the fish on this cell."""
    log: Log = []
    number, direction = board[row][column]
    put(board, log, row, column, EMPTY)
    move_fish(board, log, row, column)
    down, right = DIRECTIONS[direction]
    best = 0
    for steps in range(1, 4):
        r, c = row + down * steps, column + right * steps
        if not inside(r, c):
            break  # the edge ends the ray
        if board[r][c][0] == 0:
            continue  # an empty cell does not
        best = max(best, hunt(board, r, c))
    undo(board, log)
    return number + best


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    board = [[(next(numbers), next(numbers) - 1) for _ in range(4)] for _ in range(4)]
    return str(hunt(board, 0, 0))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
