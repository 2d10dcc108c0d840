"""Cleaning Robots with sets of cells as bits: the search takes a whole ring in one step."""

Board = list[int]  # row after row, inside a border of obstacles

CAP = 20


def nearest_dust(start: int, free: int, dusty: int, width: int) -> int:
    """The lowest bit of a ring is its topmost, leftmost cell."""
    ring = 1 << start
    while ring and not ring & dusty:
        ring = (ring << 1 | ring >> 1 | ring << width | ring >> width) & free
        free ^= ring
    found = ring & dusty
    return (found & -found).bit_length() - 1 if found else start


def clean(board: Board, robot: int, width: int) -> None:
    # The cells behind a robot that faces right, down, left and up.
    around = [robot - 1, robot - width, robot + 1, robot + width]
    around.remove(min(around, key=lambda cell: min(max(board[cell], 0), CAP)))
    for cell in (robot, *around):
        if board[cell] > 0:
            board[cell] = max(board[cell] - CAP, 0)


def solve(text: str) -> str:
    size, count, rounds, *values = map(int, text.split())
    width = size + 2
    board = [-1] * width**2
    for index, value in enumerate(values[: size * size]):
        board[(index // size + 1) * width + index % size + 1] = value
    places = values[size * size :]
    robots = [places[2 * number] * width + places[2 * number + 1] for number in range(count)]
    floor = [cell for cell, value in enumerate(board) if value >= 0]
    free = sum(1 << cell for cell in floor if cell not in robots)
    totals = []
    for _ in range(rounds):
        dusty = sum(1 << cell for cell in floor if board[cell])
        for number, start in enumerate(robots):
            robots[number] = nearest_dust(start, free, dusty, width)
            free ^= (1 << start) ^ (1 << robots[number])
        for robot in robots:
            clean(board, robot, width)
        dust = [value + 5 if value > 0 else 0 for value in board]
        for cell in floor:
            around = dust[cell - width] + dust[cell - 1] + dust[cell + 1] + dust[cell + width]
            board[cell] = dust[cell] or around // 10
        totals.append(sum(board[cell] for cell in floor))
    return "\n".join(map(str, totals))


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
