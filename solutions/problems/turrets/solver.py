"""Turrets by direct simulation: one function for each phase of a turn."""

from collections import deque
from collections.abc import Iterator

Board = list[list[int]]
Cell = tuple[int, int]

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # right, down, left, up: the order of preference


def ranking(power: Board, last_shot: Board) -> list[Cell]:
    """The unbroken turrets, from the weakest to the strongest."""
    keys = []
    for r in range(len(power)):
        for c in range(len(power[0])):
            if power[r][c] > 0:
                keys.append((power[r][c], -last_shot[r][c], -(r + c), -c, (r, c)))
    return [key[-1] for key in sorted(keys)]


def arm(power: Board, last_shot: Board, shooter: Cell, turn: int) -> int:
    r, c = shooter
    power[r][c] += len(power) + len(power[0])
    last_shot[r][c] = turn
    return power[r][c]


def search_from(power: Board, shooter: Cell) -> dict[Cell, Cell]:
    """For each cell that a laser can reach, the cell before it on the preferred path."""
    rows, columns = len(power), len(power[0])
    before = {shooter: shooter}
    queue = deque([shooter])
    while queue:
        row, column = queue.popleft()
        for down, right in SIDES:
            r, c = (row + down) % rows, (column + right) % columns
            if power[r][c] > 0 and (r, c) not in before:
                before[r, c] = row, column
                queue.append((r, c))
    return before


def laser(before: dict[Cell, Cell], shooter: Cell, target: Cell) -> list[Cell]:
    grazed = []
    cell = before[target]
    while cell != shooter:
        grazed.append(cell)
        cell = before[cell]
    return grazed


def shell(power: Board, shooter: Cell, target: Cell) -> list[Cell]:
    rows, columns = len(power), len(power[0])
    grazed = []
    for down in (-1, 0, 1):
        for right in (-1, 0, 1):
            r, c = (target[0] + down) % rows, (target[1] + right) % columns
            if power[r][c] > 0 and (r, c) != shooter and (r, c) != target:
                grazed.append((r, c))
    return grazed


def aim(power: Board, shooter: Cell, target: Cell) -> list[Cell]:
    """The turrets that are grazed. Nothing is damaged yet."""
    before = search_from(power, shooter)
    if target in before:
        return laser(before, shooter, target)
    return shell(power, shooter, target)


def fire(power: Board, strength: int, target: Cell, grazed: list[Cell]) -> None:
    power[target[0]][target[1]] -= strength
    for r, c in grazed:
        power[r][c] -= strength // 2


def repair(power: Board, shooter: Cell, target: Cell, grazed: list[Cell]) -> None:
    involved = {shooter, target, *grazed}
    for r in range(len(power)):
        for c in range(len(power[0])):
            if power[r][c] > 0 and (r, c) not in involved:
                power[r][c] += 1


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    rows, columns, turns = next(numbers), next(numbers), next(numbers)
    power = [[next(numbers) for _ in range(columns)] for _ in range(rows)]
    last_shot = [[0] * columns for _ in range(rows)]
    # Turns count from 1, because a last shot of 0 means never.
    for turn in range(1, turns + 1):
        order = ranking(power, last_shot)
        if len(order) == 1:
            break
        shooter, target = order[0], order[-1]
        strength = arm(power, last_shot, shooter, turn)
        grazed = aim(power, shooter, target)
        fire(power, strength, target, grazed)
        repair(power, shooter, target, grazed)
    return str(max(max(line) for line in power))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
