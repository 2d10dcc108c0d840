"""Marble Escape by trying every sequence of tilts that turns a corner each time."""

from collections.abc import Iterator

Board = list[str]
Cell = tuple[int, int]
Direction = tuple[int, int]

MOST_TILTS = 10
NEVER = MOST_TILTS + 1
VERTICAL = [(-1, 0), (1, 0)]
HORIZONTAL = [(0, -1), (0, 1)]


def nudge(board: Board, hole: Cell, marble: Cell, other: Cell, direction: Direction) -> Cell:
    """One cell further, if the way is free. A marble in the hole is in nobody's way."""
    row, column = ahead = marble[0] + direction[0], marble[1] + direction[1]
    if marble == hole or board[row][column] == "#" or (ahead == other and other != hole):
        return marble
    return ahead


def tilt(board: Board, hole: Cell, red: Cell, blue: Cell, way: Direction) -> tuple[Cell, Cell]:
    while True:
        before = red, blue
        red = nudge(board, hole, red, blue, way)
        blue = nudge(board, hole, blue, red, way)
        if (red, blue) == before:
            return red, blue


def search(
    board: Board, hole: Cell, red: Cell, blue: Cell, ways: list[Direction], used: int
) -> int:
    """The length of the shortest win that goes on from here with one of `ways`."""
    if blue == hole:
        return NEVER
    if red == hole:
        return used
    if used == MOST_TILTS:
        return NEVER
    best = NEVER
    for way in ways:
        new_red, new_blue = tilt(board, hole, red, blue, way)
        across = HORIZONTAL if way in VERTICAL else VERTICAL
        best = min(best, search(board, hole, new_red, new_blue, across, used + 1))
    return best


def main(words: Iterator[str]) -> str:
    rows, _ = int(next(words)), int(next(words))
    board = [next(words) for _ in range(rows)]
    where = {letter: (r, c) for r, row in enumerate(board) for c, letter in enumerate(row)}
    best = search(board, where["O"], where["R"], where["B"], VERTICAL + HORIZONTAL, 0)
    return str(-1 if best == NEVER else best)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
