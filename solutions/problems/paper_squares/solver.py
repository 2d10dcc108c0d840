"""Paper Squares by backtracking: the first uncovered cell must be a sheet's top left corner."""

from collections.abc import Iterator
from typing import Optional

Board = list[list[int]]  # 1 where a sheet is still needed
Cell = tuple[int, int]
Stock = list[int]  # the sheets left, by side

SIZE = 10
TOO_MANY = 26  # one more than all the sheets there are


def first_uncovered(board: Board) -> Optional[Cell]:
    for row in range(SIZE):
        if 1 in board[row]:
            return row, board[row].index(1)
    return None


def fits(board: Board, top: int, left: int, side: int) -> bool:
    if top + side > SIZE or left + side > SIZE:
        return False
    for row in range(top, top + side):
        for column in range(left, left + side):
            if board[row][column] == 0:
                return False
    return True


def fill(board: Board, top: int, left: int, side: int, value: int) -> None:
    for row in range(top, top + side):
        for column in range(left, left + side):
            board[row][column] = value


def search(board: Board, stock: Stock, used: int, best: int) -> int:
    """The size of the smallest cover that continues this one, or best if none is smaller."""
    if used >= best:
        return best
    corner = first_uncovered(board)
    if corner is None:
        return used
    row, column = corner
    for side in range(5, 0, -1):
        if stock[side] > 0 and fits(board, row, column, side):
            fill(board, row, column, side, 0)
            stock[side] -= 1
            best = search(board, stock, used + 1, best)
            stock[side] += 1
            fill(board, row, column, side, 1)
    return best


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    board = [[next(numbers) for _ in range(SIZE)] for _ in range(SIZE)]
    stock = [0, 5, 5, 5, 5, 5]
    best = search(board, stock, 0, TOO_MANY)
    return str(best if best < TOO_MANY else -1)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
