"""Marble Escape by breadth-first search, where a position is the pair of the marbles' cells."""

from collections.abc import Iterator

Board = list[str]
Cell = tuple[int, int]
Direction = tuple[int, int]
Position = tuple[Cell, Cell]  # red, blue

MOST_TILTS = 10
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def roll(board: Board, cell: Cell, direction: Direction) -> Cell:
    """Where a marble would end if it were alone: against a wall, or in the hole."""
    (row, column), (down, right) = cell, direction
    while board[row][column] != "O" and board[row + down][column + right] != "#":
        row += down
        column += right
    return row, column


def travelled(start: Cell, end: Cell) -> int:
    return abs(end[0] - start[0]) + abs(end[1] - start[1])


def tilt(board: Board, position: Position, direction: Direction) -> Position:
    red = roll(board, position[0], direction)
    blue = roll(board, position[1], direction)
    if red == blue and board[red[0]][red[1]] != "O":
        # One cell cannot hold both: the marble that came further was behind, and stays behind.
        behind = red[0] - direction[0], red[1] - direction[1]
        if travelled(position[0], red) > travelled(position[1], blue):
            red = behind
        else:
            blue = behind
    return red, blue


def find(board: Board, letter: str) -> Cell:
    row = 0
    while letter not in board[row]:
        row += 1
    return row, board[row].index(letter)


def fewest_tilts(board: Board, limit: int) -> int:
    hole = find(board, "O")
    start = find(board, "R"), find(board, "B")
    ring, seen = [start], {start}
    for tilts in range(1, limit + 1):
        next_ring = []
        for position in ring:
            for direction in DIRECTIONS:
                red, blue = tilt(board, position, direction)
                # Blue first: it loses even if red dropped too.
                if blue == hole:
                    continue
                if red == hole:
                    return tilts
                if (red, blue) not in seen:
                    seen.add((red, blue))
                    next_ring.append((red, blue))
        ring = next_ring
    return -1


def main(words: Iterator[str]) -> str:
    rows, _ = int(next(words)), int(next(words))
    board = [next(words) for _ in range(rows)]
    return str(fewest_tilts(board, MOST_TILTS))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
