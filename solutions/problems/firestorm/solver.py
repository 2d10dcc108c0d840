"""Firestorm by direct simulation: turn into a new board, then melt from a list."""

from collections import deque
from collections.abc import Iterator

Board = list[list[int]]

SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def turn(board: Board, side: int) -> Board:
    """Clockwise: within a square, (r, c) goes to (c, side - 1 - r)."""
    size = len(board)
    after = [[0] * size for _ in range(size)]
    for top in range(0, size, side):
        for left in range(0, size, side):
            for r in range(side):
                for c in range(side):
                    after[top + c][left + side - 1 - r] = board[top + r][left + c]
    return after


def icy_neighbours(board: Board, row: int, column: int) -> int:
    size = len(board)
    count = 0
    for down, right in SIDES:
        r, c = row + down, column + right
        if 0 <= r < size and 0 <= c < size and board[r][c] > 0:
            count += 1
    return count


def melt(board: Board) -> None:
    """Decide for every cell before changing any."""
    size = len(board)
    melting = []
    for row in range(size):
        for column in range(size):
            if board[row][column] > 0 and icy_neighbours(board, row, column) < 3:
                melting.append((row, column))
    for row, column in melting:
        board[row][column] -= 1


def group_size(board: Board, seen: list[list[bool]], row: int, column: int) -> int:
    size = len(board)
    cells = 0
    seen[row][column] = True
    waiting = deque([(row, column)])
    while waiting:
        row, column = waiting.popleft()
        cells += 1
        for down, right in SIDES:
            r, c = row + down, column + right
            if 0 <= r < size and 0 <= c < size and board[r][c] > 0 and not seen[r][c]:
                seen[r][c] = True
                waiting.append((r, c))
    return cells


def largest_group(board: Board) -> int:
    size = len(board)
    seen = [[False] * size for _ in range(size)]
    largest = 0
    for row in range(size):
        for column in range(size):
            if board[row][column] > 0 and not seen[row][column]:
                largest = max(largest, group_size(board, seen, row, column))
    return largest


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    n, spells = next(numbers), next(numbers)
    size = 2**n
    board = [[next(numbers) for _ in range(size)] for _ in range(size)]
    for _ in range(spells):
        level = next(numbers)
        board = turn(board, 2**level)
        melt(board)
    total = sum(sum(line) for line in board)
    return f"{total}\n{largest_group(board)}"


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
