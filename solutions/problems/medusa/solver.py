"""Medusa by direct simulation: her cone and every shadow are painted by one function."""

from collections import deque
from collections.abc import Iterator

Board = list[list[int]]
Cell = tuple[int, int]

ROAD = 0
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # up, down, left, right
SECOND_SIDES = [(0, -1), (0, 1), (-1, 0), (1, 0)]  # left, right, up, down


def distances(town: Board, goal: Cell) -> Board:
    """The steps by road from each cell to the goal, or -1."""
    size = len(town)
    steps = [[-1] * size for _ in range(size)]
    steps[goal[0]][goal[1]] = 0
    queue = deque([goal])
    while queue:
        row, column = queue.popleft()
        for down, right in SIDES:
            r, c = row + down, column + right
            if 0 <= r < size and 0 <= c < size and town[r][c] == ROAD and steps[r][c] == -1:
                steps[r][c] = steps[row][column] + 1
                queue.append((r, c))
    return steps


def walk(steps: Board, medusa: Cell) -> Cell:
    size = len(steps)
    row, column = medusa
    for down, right in SIDES:
        r, c = row + down, column + right
        if 0 <= r < size and 0 <= c < size and steps[r][c] == steps[row][column] - 1:
            break
    return r, c


def occupied(crowd: Board) -> list[Cell]:
    size = len(crowd)
    return [(r, c) for r in range(size) for c in range(size) if crowd[r][c] > 0]


def paint(seen: Board, tip: Cell, side: Cell, low: int, high: int, value: int) -> None:
    """Fill the wedge beyond the tip. At f cells ahead it runs from low * f to high * f aside."""
    size = len(seen)
    down, right = side
    ahead, row, column = 1, tip[0] + down, tip[1] + right
    while 0 <= row < size and 0 <= column < size:
        for aside in range(low * ahead, high * ahead + 1):
            r, c = row + aside * right, column + aside * down
            if 0 <= r < size and 0 <= c < size:
                seen[r][c] = value
        ahead, row, column = ahead + 1, row + down, column + right


def sight(size: int, groups: list[Cell], medusa: Cell, side: Cell) -> Board:
    """1 on the cells that she would see in this direction."""
    seen = [[0] * size for _ in range(size)]
    paint(seen, medusa, side, -1, 1, 1)
    for r, c in groups:
        if seen[r][c]:
            aside = (r - medusa[0]) * side[1] + (c - medusa[1]) * side[0]
            paint(seen, (r, c), side, -1 if aside < 0 else 0, 1 if aside > 0 else 0, 0)
    return seen


def look(crowd: Board, medusa: Cell) -> tuple[Board, int]:
    """The cells that she sees, and how many warriors freeze there."""
    groups = occupied(crowd)
    best, frozen = [], -1
    for side in SIDES:
        seen = sight(len(crowd), groups, medusa, side)
        count = sum(crowd[r][c] for r, c in groups if seen[r][c])
        if count > frozen:
            best, frozen = seen, count
    return best, frozen


def gap(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def approach(seen: Board, medusa: Cell, cell: Cell, order: list[Cell]) -> Cell:
    """One step, if there is one. A cell that is closer to her is always on the board."""
    for down, right in order:
        r, c = cell[0] + down, cell[1] + right
        if gap((r, c), medusa) < gap(cell, medusa) and not seen[r][c]:
            return r, c
    return cell


def march(crowd: Board, seen: Board, medusa: Cell) -> tuple[Board, int]:
    """Where the warriors end up, and how many steps they take."""
    size = len(crowd)
    after = [[0] * size for _ in range(size)]
    moved = 0
    for r, c in occupied(crowd):
        end = (r, c)
        if not seen[r][c]:
            end = approach(seen, medusa, end, SIDES)
            end = approach(seen, medusa, end, SECOND_SIDES)
        after[end[0]][end[1]] += crowd[r][c]
        moved += crowd[r][c] * gap((r, c), end)
    return after, moved


def vanish(crowd: Board, medusa: Cell) -> int:
    """Remove the warriors on her cell, and return their number."""
    count = crowd[medusa[0]][medusa[1]]
    crowd[medusa[0]][medusa[1]] = 0
    return count


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, warrior_count = next(numbers), next(numbers)
    medusa, goal = (next(numbers), next(numbers)), (next(numbers), next(numbers))
    crowd = [[0] * size for _ in range(size)]
    for _ in range(warrior_count):
        row, column = next(numbers), next(numbers)
        crowd[row][column] += 1
    town = [[next(numbers) for _ in range(size)] for _ in range(size)]
    steps = distances(town, goal)
    if steps[medusa[0]][medusa[1]] == -1:
        return "-1"
    lines = []
    while True:
        medusa = walk(steps, medusa)
        if medusa == goal:
            break
        vanish(crowd, medusa)
        seen, frozen = look(crowd, medusa)
        crowd, moved = march(crowd, seen, medusa)
        attackers = vanish(crowd, medusa)
        lines.append(f"{moved} {frozen} {attackers}")
    lines.append("0")
    return "\n".join(lines)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
