"""Monominodomino with one kind of well: the blue board is a green one with the axes swapped."""

from collections.abc import Iterator

Well = list[list[int]]  # six rows of four, from the top; 1 for a tile


def drop(well: Well, left: int, width: int, height: int) -> None:
    """The top two rows are empty, so the block can start with its bottom in row 1."""
    bottom = 1
    while bottom < 5 and sum(well[bottom + 1][left : left + width]) == 0:
        bottom += 1
    for up in range(height):
        for right in range(width):
            well[bottom - up][left + right] = 1


def remove_row(well: Well, row: int) -> None:
    del well[row]
    well.insert(0, [0, 0, 0, 0])


def clear(well: Well) -> int:
    """From the top down, so that only rows already seen are moved."""
    points = 0
    for row in range(6):
        if sum(well[row]) == 4:
            remove_row(well, row)
            points += 1
    return points


def push(well: Well) -> None:
    """Row 0 never holds a tile unless row 1 does."""
    while sum(well[1]) > 0:
        remove_row(well, 5)


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    green = [[0] * 4 for _ in range(6)]
    blue = [[0] * 4 for _ in range(6)]
    score = 0
    for _ in range(next(numbers)):
        kind, x, y = next(numbers), next(numbers), next(numbers)
        width = 2 if kind == 2 else 1
        height = 2 if kind == 3 else 1
        drop(green, y, width, height)
        drop(blue, x, height, width)
        score += clear(green) + clear(blue)
        push(green)
        push(blue)
    tiles = sum(sum(row) for row in green + blue)
    return f"{score}\n{tiles}"


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
