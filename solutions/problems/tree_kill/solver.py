"""Tree Kill by direct simulation: one function for each phase of a year."""

from collections.abc import Iterator

Board = list[list[int]]  # -1 for a wall, 0 for an empty cell, else a number of trees
Years = list[list[int]]  # the last year in which each cell is poisoned
Cell = tuple[int, int]

SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]
DIAGONALS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def neighbours(size: int, row: int, column: int) -> list[Cell]:
    cells = []
    for down, right in SIDES:
        r, c = row + down, column + right
        if 0 <= r < size and 0 <= c < size:
            cells.append((r, c))
    return cells


def grow(board: Board) -> None:
    """Safe in place: growing never changes which cells are wooded."""
    size = len(board)
    for row in range(size):
        for column in range(size):
            if board[row][column] > 0:
                for r, c in neighbours(size, row, column):
                    if board[r][c] > 0:
                        board[row][column] += 1


def spread(board: Board, poisoned_until: Years, year: int) -> Board:
    """Read the old board and write a new one, so that all cells spread at once."""
    size = len(board)
    after = [line[:] for line in board]
    for row in range(size):
        for column in range(size):
            if board[row][column] > 0:
                free = []
                for r, c in neighbours(size, row, column):
                    if board[r][c] == 0 and poisoned_until[r][c] < year:
                        free.append((r, c))
                for r, c in free:
                    after[r][c] += board[row][column] // len(free)
    return after


def covered(board: Board, reach: int, row: int, column: int) -> list[Cell]:
    size = len(board)
    cells = [(row, column)]
    for down, right in DIAGONALS:
        for distance in range(1, reach + 1):
            r, c = row + down * distance, column + right * distance
            if not (0 <= r < size and 0 <= c < size):
                break
            # A cell without trees is covered first, and only then ends the diagonal.
            cells.append((r, c))
            if board[r][c] <= 0:
                break
    return cells


def choose(board: Board, reach: int) -> list[Cell]:
    """The cells that the best spray covers; none if no tree is left."""
    size = len(board)
    most = 0
    best: list[Cell] = []
    for row in range(size):
        for column in range(size):
            if board[row][column] > 0:
                cells = covered(board, reach, row, column)
                trees = sum(board[r][c] for r, c in cells if board[r][c] > 0)
                # Strictly more, so a tie stays with the topmost, leftmost cell.
                if trees > most:
                    most, best = trees, cells
    return best


def spray(board: Board, poisoned_until: Years, cells: list[Cell], last_year: int) -> int:
    killed = 0
    for r, c in cells:
        if board[r][c] > 0:
            killed += board[r][c]
            board[r][c] = 0
        poisoned_until[r][c] = last_year
    return killed


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, years, reach, duration = next(numbers), next(numbers), next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(size)] for _ in range(size)]
    poisoned_until = [[0] * size for _ in range(size)]
    killed = 0
    for year in range(1, years + 1):
        grow(board)
        board = spread(board, poisoned_until, year)
        cells = choose(board, reach)
        killed += spray(board, poisoned_until, cells, year + duration)
    return str(killed)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
