"""Fishing King on laps: a bouncing shark is a shark going round and round a fixed list of cells."""

Cell = int  # numbered row by row, from 0
Lap = list[Cell]  # a row or a column, there and back again
Route = tuple[Lap, int, int, int]  # a lap, its length, the starting place, places gained a second
Sharks = dict[int, Route]  # by size, smallest first; no two sizes are equal
Sea = dict[Cell, int]  # the size of the shark in each cell

UP, DOWN, RIGHT, LEFT = 1, 2, 3, 4


def lap_of(line: range) -> Lap:
    """0 1 2 3 becomes 0 1 2 3 2 1: the two ends are passed only once."""
    return [*line, *line[-2:0:-1]]


def read_sharks(rows: int, columns: int, values: list[int]) -> Sharks:
    across = [lap_of(range(r * columns, (r + 1) * columns)) for r in range(rows)]
    down = [lap_of(range(c, rows * columns, columns)) for c in range(columns)]
    records = [values[index : index + 5] for index in range(0, len(values), 5)]
    sharks = {}
    for r, c, speed, direction, size in sorted(records, key=lambda record: record[-1]):
        lap, start = (down[c - 1], r - 1) if direction in (UP, DOWN) else (across[r - 1], c - 1)
        pace = speed if direction in (DOWN, RIGHT) else -speed
        sharks[size] = lap, len(lap), start, pace % len(lap)
    return sharks


def sea_at(second: int, sharks: Sharks) -> Sea:
    """A larger shark comes later, and so overwrites a smaller one in the same cell."""
    return {
        lap[(start + pace * second) % length]: size
        for size, (lap, length, start, pace) in sharks.items()
    }


def solve(text: str) -> str:
    rows, columns, _, *values = map(int, text.split())
    sharks = read_sharks(rows, columns, values)
    caught = 0
    for column in range(columns):
        sea = sea_at(column, sharks)  # the sharks have moved once for each earlier column
        if len(sea) < len(sharks):
            for eaten in sharks.keys() - sea.values():
                del sharks[eaten]
        for cell in range(column, rows * columns, columns):
            if cell in sea:
                caught += sea[cell]
                del sharks[sea[cell]]
                break
    return str(caught)


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
