"""Artistry: measure the groups, add up the edges between them, and turn into a copy."""

from collections import deque
from collections.abc import Iterator

Board = list[list[int]]
Cell = tuple[int, int]

SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def flood(board: Board, seen: list[list[bool]], start: Cell) -> list[Cell]:
    n = len(board)
    members = []
    seen[start[0]][start[1]] = True
    waiting = deque([start])
    while waiting:
        row, column = waiting.popleft()
        members.append((row, column))
        for down, right in SIDES:
            r, c = row + down, column + right
            if 0 <= r < n and 0 <= c < n and not seen[r][c] and board[r][c] == board[row][column]:
                seen[r][c] = True
                waiting.append((r, c))
    return members


def find_groups(board: Board) -> Board:
    """For each cell, the size of its group."""
    n = len(board)
    seen = [[False] * n for _ in range(n)]
    group_size = [[0] * n for _ in range(n)]
    for row in range(n):
        for column in range(n):
            if not seen[row][column]:
                members = flood(board, seen, (row, column))
                for r, c in members:
                    group_size[r][c] = len(members)
    return group_size


def score(board: Board, group_size: Board) -> int:
    n = len(board)
    points = 0
    for row in range(n):
        for column in range(n):
            # Only down and right, so that each edge is met once.
            for r, c in ((row + 1, column), (row, column + 1)):
                if r < n and c < n and board[r][c] != board[row][column]:
                    cells = group_size[row][column] + group_size[r][c]
                    points += cells * board[row][column] * board[r][c]
    return points


def turn_cross(board: Board) -> Board:
    """Counter-clockwise: (r, c) goes to (n - 1 - c, r)."""
    n = len(board)
    middle = n // 2
    after = [line[:] for line in board]
    for r in range(n):
        for c in range(n):
            if r == middle or c == middle:
                after[n - 1 - c][r] = board[r][c]
    return after


def turn_corners(board: Board) -> Board:
    """Clockwise: within a square, (r, c) goes to (c, side - 1 - r)."""
    side = len(board) // 2
    after = [line[:] for line in board]
    for top in (0, side + 1):
        for left in (0, side + 1):
            for r in range(side):
                for c in range(side):
                    after[top + c][left + side - 1 - r] = board[top + r][left + c]
    return after


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    n = next(numbers)
    board = [[next(numbers) for _ in range(n)] for _ in range(n)]
    group_size = find_groups(board)
    total = score(board, group_size)
    for _ in range(3):
        board = turn_cross(board)
        board = turn_corners(board)
        group_size = find_groups(board)
        total += score(board, group_size)
    return str(total)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
