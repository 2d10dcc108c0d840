"""Block Game by direct simulation: find every group afresh, remove the best, fall, turn, fall."""

from collections import deque
from collections.abc import Iterator

Board = list[list[int]]
Cell = tuple[int, int]

EMPTY = -2
BLACK = -1
RAINBOW = 0
SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def flood(board: Board, seen: list[list[bool]], start: Cell) -> list[Cell]:
    n = len(board)
    colour = board[start[0]][start[1]]
    group = []
    seen[start[0]][start[1]] = True
    waiting = deque([start])
    while waiting:
        row, column = waiting.popleft()
        group.append((row, column))
        for down, right in SIDES:
            r, c = row + down, column + right
            if 0 <= r < n and 0 <= c < n and not seen[r][c] and board[r][c] in (colour, RAINBOW):
                seen[r][c] = True
                waiting.append((r, c))
    return group


def choose(board: Board) -> list[Cell]:
    """The group to remove; empty if there is none."""
    n = len(board)
    seen = [[False] * n for _ in range(n)]
    best: list[Cell] = []
    best_key = (0, 0, 0, 0)
    for row in range(n):
        for column in range(n):
            # In reading order, the first coloured block that we meet in a group is its anchor.
            if board[row][column] > 0 and not seen[row][column]:
                group = flood(board, seen, (row, column))
                rainbows = 0
                for r, c in group:
                    if board[r][c] == RAINBOW:
                        rainbows += 1
                        seen[r][c] = False  # another colour may need it
                key = (len(group), rainbows, row, column)
                if len(group) >= 2 and key > best_key:
                    best, best_key = group, key
    return best


def remove_group(board: Board, group: list[Cell]) -> int:
    for r, c in group:
        board[r][c] = EMPTY
    return len(group) * len(group)


def fall(board: Board) -> None:
    n = len(board)
    for column in range(n):
        landing = n - 1  # the row where the next block comes to rest
        for row in range(n - 1, -1, -1):
            block = board[row][column]
            if block == BLACK:
                landing = row - 1
            elif block != EMPTY:
                board[row][column] = EMPTY
                board[landing][column] = block
                landing -= 1


def turn(board: Board) -> Board:
    """Counter-clockwise: (r, c) goes to (n - 1 - c, r)."""
    n = len(board)
    after = [[EMPTY] * n for _ in range(n)]
    for r in range(n):
        for c in range(n):
            after[n - 1 - c][r] = board[r][c]
    return after


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    n, _colours = next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(n)] for _ in range(n)]
    score = 0
    while True:
        group = choose(board)
        if not group:
            break
        score += remove_group(board, group)
        fall(board)
        board = turn(board)
        fall(board)
    return str(score)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
