"""Robot Vacuum with the turns merged: one pass of the loop for each move."""

from collections.abc import Iterator

Room = list[list[int]]

DIRTY, WALL, CLEAN = 0, 1, 2
# In the input's order, which is clockwise: up, right, down, left.
DR = (-1, 0, 1, 0)
DC = (0, 1, 0, -1)


def run(room: Room, row: int, column: int, heading: int) -> int:
    while room[row][column] != WALL:  # only backing up can hit one
        room[row][column] = CLEAN
        for _ in range(4):
            heading = (heading + 3) % 4
            if room[row + DR[heading]][column + DC[heading]] == DIRTY:
                row, column = row + DR[heading], column + DC[heading]
                break
        else:  # no dirt, and four turns have restored the heading
            row, column = row - DR[heading], column - DC[heading]
    return sum(line.count(CLEAN) for line in room)


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    rows, columns = next(numbers), next(numbers)
    row, column, heading = next(numbers), next(numbers), next(numbers)
    room = [[next(numbers) for _ in range(columns)] for _ in range(rows)]
    return str(run(room, row, column, heading))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
