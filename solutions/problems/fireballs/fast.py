"""Fireballs with a cell as one number: a move is a look-up, and only shared cells are opened."""

from collections import Counter

Ball = tuple[int, int, int, int]  # what a move adds to its cell, mass, speed, direction

STEPS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def launched(size: int, mass: int, speed: int, direction: int) -> Ball:
    down, right = STEPS[direction]
    return down * speed % size * 2 * size + right * speed % size, mass, speed, direction


def split(size: int, met: list[Ball]) -> list[Ball]:
    _, masses, speeds, directions = zip(*met)
    mass, speed = sum(masses) // 5, sum(speeds) // len(met)
    first = len({direction % 2 for direction in directions}) - 1
    return [launched(size, mass, speed, it) for it in range(first, 8, 2) if mass]


def merge(size: int, cells: list[int], balls: list[Ball]) -> tuple[list[int], list[Ball]]:
    shared: dict[int, list[Ball]] = {cell: [] for cell, n in Counter(cells).items() if n > 1}
    new_cells, new_balls = [], []
    for cell, ball in zip(cells, balls):
        if cell in shared:
            shared[cell].append(ball)
        else:
            new_cells.append(cell)
            new_balls.append(ball)
    for cell, met in shared.items():
        made = split(size, met)
        new_cells += [cell] * len(made)
        new_balls += made
    return new_cells, new_balls


def solve(text: str) -> str:
    size, count, turns, *values = map(int, text.split())
    records = [values[5 * i : 5 * i + 5] for i in range(count)]
    width = 2 * size
    wrapped = [r % size * width + c % size for r in range(width) for c in range(width)]
    cells = [(r - 1) * width + c - 1 for r, c, *_ in records]
    balls = [launched(size, *record[2:]) for record in records]
    for _ in range(turns):
        cells = [wrapped[cell + ball[0]] for cell, ball in zip(cells, balls)]
        if len(set(cells)) < len(cells):
            cells, balls = merge(size, cells, balls)
    return str(sum(ball[1] for ball in balls))


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
