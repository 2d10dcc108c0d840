"""Crates of any shape: a push moves every crate in the way, or none if one of them is stuck."""

Board = list[list[str]]  # "#" is a wall, "." is floor, and a letter is part of that crate
Cell = tuple[int, int]
Step = tuple[int, int]

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def cells_of(board: Board, crate: str) -> list[Cell]:
    return [(r, c) for r, row in enumerate(board) for c, it in enumerate(row) if it == crate]


def in_front(board: Board, cell: Cell, step: Step) -> str:
    r, c = cell[0] + step[0], cell[1] + step[1]
    return board[r][c] if 0 <= r < len(board) and 0 <= c < len(board[0]) else "#"


def collect(board: Board, first: str, step: Step) -> list[str]:
    """The crates that have to move, or none if the push is cancelled. It changes nothing."""
    chain = [first]
    for crate in chain:  # the loop also reaches what is appended on the way
        for cell in cells_of(board, crate):
            met = in_front(board, cell, step)
            if met == "#":
                return []
            if met != "." and met not in chain:
                chain.append(met)
    return chain


def shift(board: Board, cells: list[Cell], step: Step) -> None:
    dr, dc = step
    # The far end goes first, so each cell moves into one that is already empty.
    for r, c in sorted(cells, key=lambda cell: cell[0] * dr + cell[1] * dc, reverse=True):
        board[r + dr][c + dc] = board[r][c]
        board[r][c] = "."


def push(board: Board, first: str, step: Step) -> None:
    chain = collect(board, first, step)
    shift(board, [cell for crate in chain for cell in cells_of(board, crate)], step)


def solve(text: str) -> str:
    lines = [line.split() for line in text.splitlines()]
    board = [list(words[0]) for words in lines if len(words) == 1]
    for crate, direction in (words for words in lines if len(words) == 2):
        push(board, crate, STEPS[direction])
    return "\n".join("".join(row) for row in board)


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
