"""Microbes by direct simulation: the dish is the only state, and is indexed by x, then y."""

from collections import deque
from collections.abc import Iterator

Dish = list[list[int]]
Cells = list[tuple[int, int]]

EMPTY = 0
SIDES = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def colonies(dish: Dish) -> dict[int, Cells]:
    """The cells of each colony that is in the dish, by its number."""
    found: dict[int, Cells] = {}
    for x in range(len(dish)):
        for y in range(len(dish)):
            if dish[x][y] != EMPTY:
                found.setdefault(dish[x][y], []).append((x, y))
    return found


def add(dish: Dish, number: int, x1: int, y1: int, x2: int, y2: int) -> None:
    for x in range(x1, x2):
        for y in range(y1, y2):
            dish[x][y] = number


def is_joined(dish: Dish, number: int, cells: Cells) -> bool:
    size = len(dish)
    seen = {cells[0]}
    queue = deque([cells[0]])
    while queue:
        x, y = queue.popleft()
        for dx, dy in SIDES:
            nx, ny = x + dx, y + dy
            inside = 0 <= nx < size and 0 <= ny < size
            if inside and dish[nx][ny] == number and (nx, ny) not in seen:
                seen.add((nx, ny))
                queue.append((nx, ny))
    return len(seen) == len(cells)


def remove_split(dish: Dish) -> None:
    for number, cells in colonies(dish).items():
        if not is_joined(dish, number, cells):
            for x, y in cells:
                dish[x][y] = EMPTY


def shape_of(cells: Cells) -> Cells:
    """The cells, shifted so that the smallest x and the smallest y are both 0."""
    left = min(x for x, y in cells)
    bottom = min(y for x, y in cells)
    return [(x - left, y - bottom) for x, y in cells]


def fits(dish: Dish, shape: Cells, x: int, y: int) -> bool:
    size = len(dish)
    for dx, dy in shape:
        if x + dx >= size or y + dy >= size or dish[x + dx][y + dy] != EMPTY:
            return False
    return True


def put(dish: Dish, number: int, shape: Cells) -> None:
    """A colony that fits nowhere is never written, and so is gone."""
    for x in range(len(dish)):
        for y in range(len(dish)):
            if fits(dish, shape, x, y):
                for dx, dy in shape:
                    dish[x + dx][y + dy] = number
                return


def transfer(dish: Dish) -> Dish:
    cells = colonies(dish)
    new_dish = [[EMPTY] * len(dish) for _ in dish]
    for number in sorted(cells, key=lambda it: (-len(cells[it]), it)):
        put(new_dish, number, shape_of(cells[number]))
    return new_dish


def score(dish: Dish) -> int:
    size = len(dish)
    cells = colonies(dish)
    total = 0
    for number in cells:
        # Only younger neighbours, so that a pair is counted from one side.
        touching = set()
        for x, y in cells[number]:
            for dx, dy in SIDES:
                nx, ny = x + dx, y + dy
                if 0 <= nx < size and 0 <= ny < size and dish[nx][ny] > number:
                    touching.add(dish[nx][ny])
        for other in touching:
            total += len(cells[number]) * len(cells[other])
    return total


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, count = next(numbers), next(numbers)
    dish = [[EMPTY] * size for _ in range(size)]
    scores = []
    for number in range(1, count + 1):
        add(dish, number, next(numbers), next(numbers), next(numbers), next(numbers))
        remove_split(dish)
        dish = transfer(dish)
        scores.append(score(dish))
    return "\n".join(map(str, scores))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
