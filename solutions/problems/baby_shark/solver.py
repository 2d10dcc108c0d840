"""Baby Shark by a search that spreads ring by ring, and stops at the first ring with food."""

from collections.abc import Iterator
from typing import Optional

Sea = list[list[int]]
Cell = tuple[int, int]
Meal = tuple[int, Cell]  # the seconds it takes to get there, and the place

SHARK = 9
STEPS = ((-1, 0), (0, -1), (0, 1), (1, 0))


def next_meal(sea: Sea, shark: Cell, size: int) -> Optional[Meal]:
    side = len(sea)
    seen = [[False] * side for _ in range(side)]
    seen[shark[0]][shark[1]] = True
    ring, seconds = [shark], 0
    while ring:
        food = [(row, column) for row, column in ring if 0 < sea[row][column] < size]
        if food:
            return seconds, min(food)  # the topmost, then the leftmost
        next_ring = []
        for row, column in ring:
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < side and 0 <= c < side and not seen[r][c] and sea[r][c] <= size:
                    seen[r][c] = True
                    next_ring.append((r, c))
        ring = next_ring
        seconds += 1
    return None


def hunt(sea: Sea, row: int, column: int) -> int:
    sea[row][column] = 0  # the 9 only marks the start; it is not a fish
    size, eaten, clock = 2, 0, 0
    while True:
        meal = next_meal(sea, (row, column), size)
        if meal is None:
            return clock
        seconds, (row, column) = meal
        sea[row][column] = 0
        clock += seconds
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    side = next(numbers)
    sea = [[next(numbers) for _ in range(side)] for _ in range(side)]
    row = next(row for row in range(side) if SHARK in sea[row])
    return str(hunt(sea, row, sea[row].index(SHARK)))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
