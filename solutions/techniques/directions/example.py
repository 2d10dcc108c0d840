"""Tilt a box of stones, then read the stones along a spiral."""

Board = list[list[str]]  # "." is empty, "#" is a wall, all else is a stone

NAMES = "URDL"
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # (row, column), clockwise


def spiral(rows: int, columns: int) -> list[tuple[int, int]]:
    """From the top left: go straight, and turn right when blocked."""
    unvisited = {(r, c) for r in range(rows) for c in range(columns)}
    unvisited.remove((0, 0))
    path, heading = [(0, 0)], NAMES.index("R")
    while unvisited:
        (row, column), (dr, dc) = path[-1], STEPS[heading]
        ahead = (row + dr, column + dc)
        if ahead in unvisited:
            unvisited.remove(ahead)
            path.append(ahead)
        else:
            heading = (heading + 1) % 4
    return path


def rotated(board: Board, quarter_turns: int) -> Board:
    """Clockwise. A negative number turns the other way."""
    for _ in range(quarter_turns % 4):
        board = [list(column) for column in zip(*board[::-1])]
    return board


def fallen(board: Board) -> Board:
    after = [["."] * len(row) for row in board]
    for column in range(len(board[0])):
        landing = len(board) - 1  # where the next stone comes to rest
        for row in reversed(range(len(board))):
            if board[row][column] == "#":
                after[row][column] = "#"
                landing = row - 1
            elif board[row][column] != ".":
                after[landing][column] = board[row][column]
                landing -= 1
    return after


def tilted(board: Board, name: str) -> Board:
    turns = NAMES.index("D") - NAMES.index(name)  # that side to the bottom
    return rotated(fallen(rotated(board, turns)), -turns)


def solve(text: str) -> str:
    *rows, tilts = text.split()
    board = [list(row) for row in rows]
    for name in tilts:
        board = tilted(board, name)
    along = [board[r][c] for r, c in spiral(len(board), len(board[0]))]
    stones = [it for it in along if it not in ".#"]
    return "\n".join("".join(line) for line in (*board, stones))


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
