"""Rolling Die 2: score every cell once, then follow the die by three of its faces."""

from collections.abc import Iterator

Board = list[list[int]]
Die = tuple[int, int, int]  # the bottom, north and east faces; the opposite of x is 7 - x

# Clockwise, so that a turn adds to the index or takes from it.
EAST, SOUTH, WEST, NORTH = 0, 1, 2, 3
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def inside(board: Board, row: int, column: int) -> bool:
    return 0 <= row < len(board) and 0 <= column < len(board[0])


def score_cells(board: Board) -> Board:
    points = [[0] * len(line) for line in board]  # 0 until a group reaches the cell
    for row in range(len(board)):
        for column in range(len(board[0])):
            if points[row][column] > 0:
                continue
            value = board[row][column]
            points[row][column] = value
            group = [(row, column)]
            for r, c in group:  # the list grows as it is read
                for down, right in STEPS:
                    nr, nc = r + down, c + right
                    if inside(board, nr, nc) and board[nr][nc] == value and points[nr][nc] == 0:
                        points[nr][nc] = value
                        group.append((nr, nc))
            for r, c in group:
                points[r][c] = value * len(group)
    return points


def roll(die: Die, heading: int) -> Die:
    """The face in front goes to the bottom, and the top takes its place."""
    bottom, north, east = die
    if heading == EAST:
        return east, north, 7 - bottom
    if heading == WEST:
        return 7 - east, north, bottom
    if heading == NORTH:
        return north, 7 - bottom, east
    return 7 - north, bottom, east


def steer(heading: int, bottom: int, value: int) -> int:
    if bottom > value:
        return (heading + 1) % 4
    if bottom < value:
        return (heading + 3) % 4
    return heading


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    rows, columns, moves = next(numbers), next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(columns)] for _ in range(rows)]
    points = score_cells(board)
    die = 6, 2, 3
    r, c, heading = 0, 0, EAST
    score = 0
    for _ in range(moves):
        if not inside(board, r + STEPS[heading][0], c + STEPS[heading][1]):
            heading = (heading + 2) % 4
        r, c = r + STEPS[heading][0], c + STEPS[heading][1]
        die = roll(die, heading)
        score += points[r][c]
        heading = steer(heading, die[0], board[r][c])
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
