"""Fine Dust cell by cell: spread into a second board, then pass the dust along each loop."""

from collections.abc import Iterator

Board = list[list[int]]
Cell = tuple[int, int]

PURIFIER = -1
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def spread(board: Board) -> Board:
    rows, columns = len(board), len(board[0])
    after = [line[:] for line in board]  # read from `board`, write to `after`
    for row in range(rows):
        for column in range(columns):
            if board[row][column] >= 5:
                share = board[row][column] // 5
                for down, right in SIDES:
                    r, c = row + down, column + right
                    if 0 <= r < rows and 0 <= c < columns and board[r][c] != PURIFIER:
                        after[r][c] += share
                        after[row][column] -= share
    return after


def loop(own_row: int, far_row: int, columns: int) -> list[Cell]:
    """The cells that the air passes, from the purifier's outlet to its inlet."""
    away = 1 if far_row > own_row else -1
    cells = [(own_row, column) for column in range(1, columns - 1)]
    cells += [(row, columns - 1) for row in range(own_row, far_row, away)]
    cells += [(far_row, column) for column in range(columns - 1, 0, -1)]
    cells += [(row, 0) for row in range(far_row, own_row, -away)]
    return cells


def blow(board: Board, cells: list[Cell]) -> None:
    carried = 0  # clean air comes out
    for row, column in cells:
        board[row][column], carried = carried, board[row][column]
    # What is still carried has gone into the purifier.


def total(board: Board) -> int:
    return sum(dust for line in board for dust in line if dust != PURIFIER)


def simulate(board: Board, seconds: int) -> int:
    rows, columns = len(board), len(board[0])
    top = 0
    while board[top][0] != PURIFIER:
        top += 1
    upper, lower = loop(top, 0, columns), loop(top + 1, rows - 1, columns)
    for _ in range(seconds):
        board = spread(board)
        blow(board, upper)
        blow(board, lower)
    return total(board)


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    rows, columns, seconds = next(numbers), next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(columns)] for _ in range(rows)]
    return str(simulate(board, seconds))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
