"""Snake without a body: each cell remembers when the head was last there."""

from collections.abc import Iterator

Cell = tuple[int, int]
Turns = dict[int, str]  # the turn that follows a second

NEVER = -1
# Clockwise: right, down, left, up.
DR = (0, 1, 0, -1)
DC = (1, 0, -1, 0)


def turned(heading: int, letter: str) -> int:
    return (heading + 1) % 4 if letter == "D" else (heading + 3) % 4


def play(size: int, apples: set[Cell], turns: Turns) -> int:
    row, column, heading, second = 0, 0, 0, 0
    footprints = [[NEVER] * size for _ in range(size)]
    footprints[row][column] = second
    tail_time = 0  # the body is the footprints from this second on
    while True:
        second += 1
        row, column = row + DR[heading], column + DC[heading]
        if not (0 <= row < size and 0 <= column < size) or footprints[row][column] >= tail_time:
            return second
        footprints[row][column] = second
        if (row, column) in apples:
            apples.remove((row, column))
        else:
            tail_time += 1
        if second in turns:
            heading = turned(heading, turns[second])


def main(words: Iterator[str]) -> str:
    size = int(next(words))
    apples = {(int(next(words)) - 1, int(next(words)) - 1) for _ in range(int(next(words)))}
    turns: Turns = {}
    for _ in range(int(next(words))):
        second = int(next(words))
        turns[second] = next(words)
    return str(play(size, apples, turns))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
