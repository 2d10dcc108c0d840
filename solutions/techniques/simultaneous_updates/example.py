"""Each turn all the ice melts at once, then all the penguins walk at once."""

from collections import defaultdict

Ice = list[list[int]]  # thicknesses; 0 is water, as is all beyond the edge
Cell = tuple[int, int]
Flock = tuple[int, str]  # how many penguins, and their heading

STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}


def is_water(ice: Ice, row: int, column: int) -> bool:
    inside = 0 <= row < len(ice) and 0 <= column < len(ice[0])
    return not inside or ice[row][column] == 0


def thaw(ice: Ice, row: int, column: int) -> int:
    """What is left after losing 1 for each side that touches water."""
    sides = [(row + dr, column + dc) for dr, dc in STEPS.values()]
    wet_sides = sum(is_water(ice, r, c) for r, c in sides)
    return max(0, ice[row][column] - wet_sides)


def melt(ice: Ice) -> Ice:
    after = [[0] * len(row) for row in ice]
    for row in range(len(ice)):
        for column in range(len(ice[0])):
            after[row][column] = thaw(ice, row, column)  # old in, new out
    return after


def walk(ice: Ice, flocks: dict[Cell, Flock]) -> dict[Cell, Flock]:
    arrivals: dict[Cell, list[Flock]] = defaultdict(list)
    for (row, column), (size, heading) in flocks.items():  # first all move
        dr, dc = STEPS[heading]
        arrivals[row + dr, column + dc].append((size, heading))

    after = {}
    for cell, met in arrivals.items():  # then each cell is settled
        if not is_water(ice, *cell):
            _, heading = max(met)
            after[cell] = (sum(size for size, _ in met), heading)
    return after


def solve(text: str) -> str:
    header, *lines = text.strip().splitlines()
    rows, turns = map(int, header.split())
    ice = [list(map(int, line.split())) for line in lines[:rows]]
    flocks = {}
    for row, column, size, heading in map(str.split, lines[rows:]):
        flocks[int(row), int(column)] = (int(size), heading)
    for _ in range(turns):
        ice = melt(ice)
        flocks = walk(ice, flocks)
    left = [(*cell, *flock) for cell, flock in sorted(flocks.items())]
    return "\n".join(" ".join(map(str, line)) for line in (*ice, *left))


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
