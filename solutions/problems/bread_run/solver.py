"""Bread Run by direct simulation: one function for each phase of a minute."""

from collections import deque
from collections.abc import Iterator

Board = list[list[int]]
Flags = list[list[bool]]
Cell = tuple[int, int]

SIDES = [(-1, 0), (0, -1), (0, 1), (1, 0)]  # up, left, right, down: the order of preference


def distances_to(shop: Cell, closed: Flags) -> Board:
    """Counted from 1 at the shop, so that 0 means closed or out of reach."""
    size = len(closed)
    distance = [[0] * size for _ in range(size)]
    distance[shop[0]][shop[1]] = 1
    queue = deque([shop])
    while queue:
        row, column = queue.popleft()
        for down, right in SIDES:
            r, c = row + down, column + right
            if 0 <= r < size and 0 <= c < size and not closed[r][c] and distance[r][c] == 0:
                distance[r][c] = distance[row][column] + 1
                queue.append((r, c))
    return distance


def walk(people: list[Cell], shops: list[Cell], closed: Flags) -> None:
    size = len(closed)
    for number, (row, column) in enumerate(people):
        if (row, column) == shops[number]:
            continue
        distance = distances_to(shops[number], closed)
        # The person's own cell may be closed, so only the neighbours are compared.
        options = []
        for side, (down, right) in enumerate(SIDES):
            r, c = row + down, column + right
            if 0 <= r < size and 0 <= c < size and distance[r][c] > 0:
                options.append((distance[r][c], side, (r, c)))
        people[number] = min(options)[2]


def close_shops(people: list[Cell], shops: list[Cell], closed: Flags) -> int:
    """Returns how many people have arrived so far."""
    arrived = 0
    for number, (row, column) in enumerate(people):
        if (row, column) == shops[number]:
            closed[row][column] = True
            arrived += 1
    return arrived


def enter(people: list[Cell], shop: Cell, camps: list[Cell], closed: Flags) -> None:
    distance = distances_to(shop, closed)
    options = [(distance[r][c], r, c) for r, c in camps if distance[r][c] > 0]
    _, row, column = min(options)
    people.append((row, column))
    closed[row][column] = True


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, count = next(numbers), next(numbers)
    camps = [(r, c) for r in range(size) for c in range(size) if next(numbers) == 1]
    shops = [(next(numbers) - 1, next(numbers) - 1) for _ in range(count)]
    closed = [[False] * size for _ in range(size)]
    people: list[Cell] = []  # only those who have entered
    minute = arrived = 0
    while arrived < count:
        minute += 1
        walk(people, shops, closed)
        arrived = close_shops(people, shops, closed)
        if minute <= count:
            enter(people, shops[minute - 1], camps, closed)
    return str(minute)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
