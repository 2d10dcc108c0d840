"""Beads in a spiral groove: one kind is taken out, the rest roll inwards, and an ant patrols."""

Board = list[list[int]]  # 0 is empty, and any other number is a kind of bead
Cell = tuple[int, int]

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # right, down, left, up


def spiral(size: int) -> list[Cell]:
    """Every cell of a board with an odd side, from the centre outwards."""
    row = column = size // 2
    path = [(row, column)]
    for run in range(2 * size - 1):
        dr, dc = STEPS[run % 4]
        for _ in range(run // 2 + 1):
            row, column = row + dr, column + dc
            path.append((row, column))
    return path[: size * size]  # the last run goes one cell off the board


def place_after(path: list[Cell], steps: int) -> Cell:
    """For a walker who goes out and back without end, and rests at neither end."""
    lap = path + path[-2:0:-1]
    return lap[steps % len(lap)]


def read_along(board: Board, path: list[Cell]) -> list[int]:
    return [board[r][c] for r, c in path if board[r][c] != 0]


def lay_along(beads: list[int], path: list[Cell], size: int) -> Board:
    board = [[0] * size for _ in range(size)]
    for (r, c), bead in zip(path, beads):  # stops with the shorter list
        board[r][c] = bead
    return board


def solve(text: str) -> str:
    size, taken, steps, *values = map(int, text.split())
    board = [values[r * size : (r + 1) * size] for r in range(size)]
    path = spiral(size)
    beads = [bead for bead in read_along(board, path) if bead != taken]
    lines = [" ".join(map(str, row)) for row in lay_along(beads, path, size)]
    return "\n".join([*lines, f"ant: {place_after(path, steps)}"])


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
