"""Robot Vacuum by direct simulation: one pass of the loop for each pass of the rules."""

from collections.abc import Iterator

Room = list[list[int]]

DIRTY, WALL, CLEAN = 0, 1, 2
# In the input's order, which is clockwise: up, right, down, left.
DR = (-1, 0, 1, 0)
DC = (0, 1, 0, -1)


def dirt_nearby(room: Room, row: int, column: int) -> bool:
    return (
        room[row - 1][column] == DIRTY
        or room[row][column + 1] == DIRTY
        or room[row + 1][column] == DIRTY
        or room[row][column - 1] == DIRTY
    )


def run(room: Room, row: int, column: int, heading: int) -> int:
    cleaned = 0
    while True:
        if room[row][column] == DIRTY:
            room[row][column] = CLEAN
            cleaned += 1
        if dirt_nearby(room, row, column):
            heading = (heading + 3) % 4  # a quarter turn to the left
            if room[row + DR[heading]][column + DC[heading]] == DIRTY:
                row, column = row + DR[heading], column + DC[heading]
        elif room[row - DR[heading]][column - DC[heading]] != WALL:
            row, column = row - DR[heading], column - DC[heading]  # backwards; the heading stays
        else:
            return cleaned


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
