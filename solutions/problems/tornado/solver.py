"""Tornado: walk the spiral, and scatter each cell by one table that turns with the heading."""

from collections.abc import Iterator

Board = list[list[int]]

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # left, down, right, up
# Cells ahead, cells aside, per cent.
SHARES = [
    (2, 0, 5),
    (1, 1, 10),
    (1, -1, 10),
    (0, 1, 7),
    (0, -1, 7),
    (0, 2, 2),
    (0, -2, 2),
    (-1, 1, 1),
    (-1, -1, 1),
]


def land(board: Board, row: int, column: int, amount: int) -> int:
    """Returns the sand that is lost."""
    if 0 <= row < len(board) and 0 <= column < len(board):
        board[row][column] += amount
        return 0
    return amount


def scatter(board: Board, row: int, column: int, direction: int) -> int:
    down, right = STEPS[direction]
    side_down, side_right = STEPS[(direction + 1) % 4]
    sand = board[row][column]
    board[row][column] = 0
    rest, lost = sand, 0
    for ahead, aside, percent in SHARES:
        amount = sand * percent // 100
        rest -= amount  # wherever it lands
        r = row + ahead * down + aside * side_down
        c = column + ahead * right + aside * side_right
        lost += land(board, r, c, amount)
    return lost + land(board, row + down, column + right, rest)


def travel(board: Board) -> int:
    row = column = len(board) // 2
    lost = run = 0
    while True:
        direction = run % 4
        for _ in range(run // 2 + 1):  # runs of 1, 1, 2, 2, 3, 3 and so on
            row += STEPS[direction][0]
            column += STEPS[direction][1]
            lost += scatter(board, row, column, direction)
            if row == 0 and column == 0:
                return lost
        run += 1


def main(words: Iterator[str]) -> str:
    size = int(next(words))
    board = [[int(next(words)) for _ in range(size)] for _ in range(size)]
    return str(travel(board))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
