"""Fishing King step by step: each shark swims cell by cell, less its whole round trips."""

from collections.abc import Iterator

Shark = tuple[int, int, int, int]  # size, speed, row step, column step
Sea = list[list[Shark]]

EMPTY = (0, 0, 0, 0)  # smaller than any shark
STEPS = ((-1, 0), (1, 0), (0, 1), (0, -1))  # up, down, right, left


def catch_topmost(sea: Sea, column: int) -> int:
    for row in range(len(sea)):
        size = sea[row][column][0]
        if size > 0:
            sea[row][column] = EMPTY
            return size
    return 0


def swim(place: int, step: int, speed: int, length: int) -> tuple[int, int]:
    """A shark's new place and step along its row or column, which has this length."""
    for _ in range(speed % (2 * (length - 1))):  # a round trip changes nothing
        if not 0 <= place + step < length:
            step = -step
        place += step
    return place, step


def move_sharks(sea: Sea) -> Sea:
    rows, columns = len(sea), len(sea[0])
    after = [[EMPTY] * columns for _ in range(rows)]  # only sharks that have moved can meet
    for row in range(rows):
        for column in range(columns):
            size, speed, down, right = sea[row][column]
            if size == 0:
                continue
            r, c = row, column
            if down != 0:
                r, down = swim(row, down, speed, rows)
            else:
                c, right = swim(column, right, speed, columns)
            if after[r][c][0] < size:
                after[r][c] = (size, speed, down, right)
    return after


def walk_the_shore(sea: Sea) -> int:
    caught = 0
    for column in range(len(sea[0])):
        caught += catch_topmost(sea, column)
        sea = move_sharks(sea)
    return caught


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    rows, columns, count = next(numbers), next(numbers), next(numbers)
    sea = [[EMPTY] * columns for _ in range(rows)]
    for _ in range(count):
        row, column, speed, direction, size = [next(numbers) for _ in range(5)]
        down, right = STEPS[direction - 1]
        sea[row - 1][column - 1] = (size, speed, down, right)
    return str(walk_the_shore(sea))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
