"""Surveillance on bitmasks: keep every different set of cells that the cameras so far can see."""

Board = list[list[int]]
Cells = int  # a set of empty cells, one bit each
EMPTY, WALL = 0, 6

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # clockwise: up, right, down, left
LENSES = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}  # before any turn


def sight(board: Board, row: int, column: int, down: int, right: int) -> Cells:
    seen = 0
    while 0 <= row < len(board) and 0 <= column < len(board[0]) and board[row][column] != WALL:
        if board[row][column] == EMPTY:
            seen |= 1 << (row * len(board[0]) + column)
        row, column = row + down, column + right
    return seen


def is_inside(view: Cells, other: Cells) -> bool:
    return view != other and view & other == view


def views(board: Board, row: int, column: int) -> list[Cells]:
    """What a camera can see, leaving out each view that lies inside another."""
    lines = [sight(board, row, column, down, right) for down, right in STEPS]
    lenses = LENSES[board[row][column]]
    turned = {sum(lines[(lens + turn) % 4] for lens in lenses) for turn in range(4)}
    return [view for view in turned if not any(is_inside(view, other) for other in turned)]


def solve(text: str) -> str:
    rows, columns, *values = map(int, text.split())
    board = [values[row * columns : (row + 1) * columns] for row in range(rows)]
    possible = {0}
    for index, value in enumerate(values):
        if value in LENSES:
            choices = views(board, *divmod(index, columns))
            possible = {seen | view for seen in possible for view in choices}
    return str(values.count(EMPTY) - max(bin(seen).count("1") for seen in possible))


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
