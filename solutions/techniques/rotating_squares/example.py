"""A puzzle of lettered tiles: squares of it are turned, and an ant rides along on its tile."""

Board = list[list[str]]
Cell = tuple[int, int]
Square = tuple[int, int, int]  # top row, left column, side


def holds(square: Square, cell: Cell) -> bool:
    top, left, side = square
    return top <= cell[0] < top + side and left <= cell[1] < left + side


def destination(square: Square, cell: Cell, clockwise: bool) -> Cell:
    """Where the turn takes a cell. One outside the square stays where it is."""
    if not holds(square, cell):
        return cell
    top, left, side = square
    r, c = cell[0] - top, cell[1] - left
    if clockwise:
        r, c = c, side - 1 - r
    else:
        r, c = side - 1 - c, r
    return top + r, left + c


def turned(board: Board, square: Square, clockwise: bool) -> Board:
    top, left, side = square
    after = [line[:] for line in board]
    for row in range(top, top + side):
        for column in range(left, left + side):
            r, c = destination(square, (row, column), clockwise)
            after[r][c] = board[row][column]
    return after


def solve(text: str) -> str:
    words = iter(text.split())
    rows, turns = int(next(words)), int(next(words))
    board = [list(next(words)) for _ in range(rows)]
    ant = int(next(words)), int(next(words))
    for _ in range(turns):
        clockwise = next(words) == "R"
        square = int(next(words)), int(next(words)), int(next(words))
        board = turned(board, square, clockwise)
        ant = destination(square, ant, clockwise)
    lines = ["".join(line) for line in board]
    return "\n".join([*lines, f"{ant[0]} {ant[1]} {board[ant[0]][ant[1]]}"])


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
