"""Turning Discs on a table: a row is a disc, and its two ends are neighbours."""

from collections.abc import Iterator

Discs = list[list[int]]  # 0 where a number has been erased


def turn(discs: Discs, x: int, direction: int, places: int) -> None:
    size = len(discs[0])
    shift = places if direction == 0 else size - places
    # Disc x is row x - 1.
    for row in range(x - 1, len(discs), x):
        before = discs[row][:]
        for column in range(size):
            discs[row][(column + shift) % size] = before[column]


def erase_equal(discs: Discs) -> bool:
    """Find all the equal pairs first, and only then erase. Says whether there were any."""
    count, size = len(discs), len(discs[0])
    doomed = []
    for row in range(count):
        for column in range(size):
            number = discs[row][column]
            if number == 0:
                continue
            right = (column + 1) % size
            if discs[row][right] == number:
                doomed += [(row, column), (row, right)]
            if row + 1 < count and discs[row + 1][column] == number:
                doomed += [(row, column), (row + 1, column)]
    for row, column in doomed:
        discs[row][column] = 0
    return len(doomed) > 0


def level(discs: Discs) -> None:
    total = remaining = 0
    for disc in discs:
        for number in disc:
            if number > 0:
                total += number
                remaining += 1
    for disc in discs:
        for column, number in enumerate(disc):
            if number == 0:
                continue
            # Compare with total / remaining, without dividing.
            if number * remaining > total:
                disc[column] -= 1
            elif number * remaining < total:
                disc[column] += 1


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    count, size, rounds = next(numbers), next(numbers), next(numbers)
    discs = [[next(numbers) for _ in range(size)] for _ in range(count)]
    for _ in range(rounds):
        x, direction, places = next(numbers), next(numbers), next(numbers)
        turn(discs, x, direction, places)
        if not erase_equal(discs):
            level(discs)
    return str(sum(sum(disc) for disc in discs))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
