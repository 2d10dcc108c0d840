"""The most gold from K blasts: one search, five ways to keep the board."""

from collections.abc import Callable
from copy import deepcopy

Board = list[list[int]]
Taken = list[tuple[int, int, int]]  # row, column, and the gold that was there
Copy = Callable[[Board], Board]


def same_board(board: Board) -> Board:
    return board  # wrong: a second name


def same_rows(board: Board) -> Board:
    return board[:]  # wrong: a new list of the old rows


def new_rows(board: Board) -> Board:
    return [row[:] for row in board]


def blast(board: Board, row: int, column: int) -> Taken:
    """Empty a cell and its four neighbours."""
    taken = []
    for dr, dc in ((0, 0), (-1, 0), (0, 1), (1, 0), (0, -1)):
        r, c = row + dr, column + dc
        if 0 <= r < len(board) and 0 <= c < len(board[0]):
            taken.append((r, c, board[r][c]))
            board[r][c] = 0
    return taken


def best_by_copying(board: Board, blasts: int, copy: Copy) -> int:
    if blasts == 0:
        return 0
    best = 0
    for row in range(len(board)):
        for column in range(len(board[0])):
            branch = copy(board)  # inside the loop: one for each choice
            gold = sum(it for _, _, it in blast(branch, row, column))
            best = max(best, gold + best_by_copying(branch, blasts - 1, copy))
    return best


def best_by_undoing(board: Board, blasts: int) -> int:
    if blasts == 0:
        return 0
    best = 0
    for row in range(len(board)):
        for column in range(len(board[0])):
            taken = blast(board, row, column)
            gold = sum(it for _, _, it in taken)
            best = max(best, gold + best_by_undoing(board, blasts - 1))
            for r, c, before in reversed(taken):
                board[r][c] = before
    return best


def solve(text: str) -> str:
    first, *rows = text.strip().splitlines()
    blasts = int(first)
    board = [list(map(int, row.split())) for row in rows]
    copies: list[Copy] = [same_board, same_rows, new_rows, deepcopy]
    lines = []
    for copy in copies:
        best = best_by_copying(new_rows(board), blasts, copy)
        lines.append(f"{copy.__name__} {best}")
    return "\n".join([*lines, f"undo {best_by_undoing(board, blasts)}"])


def read_text() -> str:
    """All of the input, line by line until it ends."""
    lines = []
    try:
        while True:
            lines.append(input())
    except EOFError:
        return "\n".join(lines)


if __name__ == "__main__":
    print(solve(read_text()))
