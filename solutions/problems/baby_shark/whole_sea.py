"""Baby Shark by measuring the distance to every cell before each meal."""

from collections import deque
from collections.abc import Iterator

Sea = list[list[int]]
Cell = tuple[int, int]

SHARK = 9


def distances(sea: Sea, shark: Cell, size: int) -> dict[Cell, int]:
    """The seconds to each cell that a shark of this size can reach."""
    seconds, queue = {shark: 0}, deque([shark])
    while queue:
        row, column = queue.popleft()
        for r, c in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)):
            inside = 0 <= r < len(sea) and 0 <= c < len(sea)
            if inside and sea[r][c] <= size and (r, c) not in seconds:
                seconds[r, c] = seconds[row, column] + 1
                queue.append((r, c))
    return seconds


def hunt(sea: Sea, row: int, column: int) -> int:
    size, eaten, clock = 2, 0, 0
    while True:
        sea[row][column] = 0  # the 9 at first, and after that the fish just eaten
        reach = distances(sea, (row, column), size)
        food = [(seconds, r, c) for (r, c), seconds in reach.items() if 0 < sea[r][c] < size]
        if not food:
            return clock
        seconds, row, column = min(food)  # the nearest, then the topmost, then the leftmost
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
