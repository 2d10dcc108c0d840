"""Cleaning Robots by direct simulation: one function for each phase of a round."""

from collections.abc import Iterator

Board = list[list[int]]  # -1 for an obstacle, else the dust
Flags = list[list[bool]]
Cell = tuple[int, int]

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # right, down, left, up: the order of preference
CAP = 20


def nearest_dust(board: Board, occupied: Flags, start: Cell) -> Cell:
    """Look at all the cells of one distance before any of the next."""
    size = len(board)
    # A robot's cell counts as seen, so the search never enters it.
    seen = [line[:] for line in occupied]
    ring = [start]
    while ring:
        dusty = [(r, c) for r, c in ring if board[r][c] > 0]
        if dusty:
            return min(dusty)
        further = []
        for row, column in ring:
            for down, right in SIDES:
                r, c = row + down, column + right
                if 0 <= r < size and 0 <= c < size and not seen[r][c] and board[r][c] >= 0:
                    seen[r][c] = True
                    further.append((r, c))
        ring = further
    return start


def drive(board: Board, robots: list[Cell]) -> None:
    size = len(board)
    occupied = [[False] * size for _ in range(size)]
    for row, column in robots:
        occupied[row][column] = True
    for number, (row, column) in enumerate(robots):
        r, c = nearest_dust(board, occupied, (row, column))
        # Free the old cell first: it may be the new one too.
        occupied[row][column] = False
        occupied[r][c] = True
        robots[number] = (r, c)


def covered(board: Board, robot: Cell, facing: int) -> list[Cell]:
    size = len(board)
    behind = (facing + 2) % 4
    cells = [robot]
    for side, (down, right) in enumerate(SIDES):
        r, c = robot[0] + down, robot[1] + right
        if side != behind and 0 <= r < size and 0 <= c < size and board[r][c] >= 0:
            cells.append((r, c))
    return cells


def clean(board: Board, robots: list[Cell]) -> None:
    for robot in robots:
        most = 0
        best: list[Cell] = []
        for facing in range(4):
            cells = covered(board, robot, facing)
            taken = sum(min(board[r][c], CAP) for r, c in cells)
            # Strictly more, so a tie stays with the earlier direction.
            if taken > most:
                most, best = taken, cells
        for r, c in best:
            board[r][c] -= min(board[r][c], CAP)


def thicken(board: Board) -> None:
    size = len(board)
    for row in range(size):
        for column in range(size):
            if board[row][column] > 0:
                board[row][column] += 5


def spread(board: Board) -> Board:
    """New dust goes on a copy, where no other cell of this round can read it."""
    size = len(board)
    after = [line[:] for line in board]
    for row in range(size):
        for column in range(size):
            if board[row][column] == 0:
                around = 0
                for down, right in SIDES:
                    r, c = row + down, column + right
                    if 0 <= r < size and 0 <= c < size:
                        around += max(board[r][c], 0)
                after[row][column] = around // 10
    return after


def report(board: Board) -> int:
    return sum(dust for line in board for dust in line if dust > 0)


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, count, rounds = next(numbers), next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(size)] for _ in range(size)]
    robots = [(next(numbers) - 1, next(numbers) - 1) for _ in range(count)]
    totals = []
    for _ in range(rounds):
        drive(board, robots)
        clean(board, robots)
        thicken(board)
        board = spread(board)
        totals.append(report(board))
    return "\n".join(map(str, totals))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
