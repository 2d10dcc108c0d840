"""Medusa with each line of her cone as the bits of one integer."""

from collections import Counter, deque
from collections.abc import Iterator

Cell = tuple[int, int]

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # up, down, left, right
SECOND_SIDES = [(0, -1), (0, 1), (-1, 0), (1, 0)]  # left, right, up, down


def route(roads: set[Cell], start: Cell, goal: Cell) -> list[Cell]:
    """Her cells from the start to the goal, or none if there is no way."""
    before = {start: start}
    queue = deque([start])
    while queue:
        row, column = queue.popleft()
        for down, right in SIDES:
            near = row + down, column + right
            if near in roads and near not in before:
                before[near] = row, column
                queue.append(near)
    if goal not in before:
        return []
    cells = [goal]
    while cells[-1] != start:
        cells.append(before[cells[-1]])
    return cells[::-1]


class Sight:
    """What she sees in one direction. Its lines are rows if she looks up or down, else columns."""

    def __init__(self, size: int, crowd: Counter[Cell], medusa: Cell, side: Cell) -> None:
        self.along, self.across = (0, 1) if side[0] else (1, 0)
        standing = [0] * size
        for cell in crowd:
            standing[cell[self.along]] |= 1 << cell[self.across]
        self.lines = [0] * size
        cone = 1 << medusa[self.across]
        below, above = cone - 1, -2 * cone
        shadow, step = 0, side[self.along]
        for line in range(medusa[self.along] + step, size if step > 0 else -1, step):
            cone |= cone << 1 | cone >> 1
            self.lines[line] = cone & ~shadow
            shadow |= standing[line] & cone
            shadow |= (shadow & below) >> 1 | (shadow & above) << 1
        self.frozen = sum(count for cell, count in crowd.items() if self.has(cell))

    def has(self, cell: Cell) -> int:
        return self.lines[cell[self.along]] >> cell[self.across] & 1


def approach(sight: Sight, medusa: Cell, cell: Cell, order: list[Cell]) -> Cell:
    row, column = cell
    for down, right in order:
        is_closer = (medusa[0] - row) * down + (medusa[1] - column) * right > 0
        if is_closer and not sight.has((row + down, column + right)):
            return row + down, column + right
    return cell


def march(crowd: Counter[Cell], sight: Sight, medusa: Cell) -> tuple[Counter[Cell], int]:
    after: Counter[Cell] = Counter()
    moved = 0
    for cell, count in crowd.items():
        end = cell
        if not sight.has(cell):
            end = approach(sight, medusa, approach(sight, medusa, cell, SIDES), SECOND_SIDES)
        after[end] += count
        moved += count * (abs(end[0] - cell[0]) + abs(end[1] - cell[1]))
    return after, moved


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, warrior_count = next(numbers), next(numbers)
    start, goal, *warriors = ((next(numbers), next(numbers)) for _ in range(warrior_count + 2))
    roads = {(r, c) for r in range(size) for c in range(size) if next(numbers) == 0}
    cells = route(roads, start, goal)
    if not cells:
        return "-1"
    crowd, lines = Counter(warriors), []
    for medusa in cells[1:-1]:
        del crowd[medusa]
        sights = (Sight(size, crowd, medusa, side) for side in SIDES)
        sight = max(sights, key=lambda it: it.frozen)
        crowd, moved = march(crowd, sight, medusa)
        lines.append(f"{moved} {sight.frozen} {crowd.pop(medusa, 0)}")
    return "\n".join([*lines, "0"])


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
