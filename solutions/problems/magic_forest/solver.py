"""Magic Forest by direct simulation, on a board with three extra rows on top."""

from collections import deque
from collections.abc import Iterator

Board = list[list[int]]

EMPTY = 0
ROOM = 3  # rows above the forest, so the statement's row 1 has this index
SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # up, right, down, left: clockwise, as in the input
PLUS = [(0, 0), *SIDES]


class Golem:
    def __init__(self, column: int, way_out: int) -> None:
        self.row, self.column = 1, column - 1
        self.way_out = way_out


def fits(forest: Board, row: int, column: int) -> bool:
    """Whether a golem can have its centre here."""
    for down, right in PLUS:
        r, c = row + down, column + right
        if r >= len(forest) or c < 0 or c >= len(forest[0]) or forest[r][c] != EMPTY:
            return False
    return True


def fall(forest: Board, golem: Golem) -> None:
    while True:
        row, column = golem.row, golem.column
        if fits(forest, row + 1, column):
            shift = 0
        elif fits(forest, row, column - 1) and fits(forest, row + 1, column - 1):
            shift = -1
        elif fits(forest, row, column + 1) and fits(forest, row + 1, column + 1):
            shift = 1
        else:
            return
        golem.row, golem.column = row + 1, column + shift
        golem.way_out = (golem.way_out + shift) % 4


def land(forest: Board, golem: Golem, number: int) -> bool:
    """Write the golem on the board; or, if its top arm sticks out, empty the board."""
    if golem.row - 1 < ROOM:
        for row in range(len(forest)):
            forest[row] = [EMPTY] * len(forest[row])
        return False
    for down, right in PLUS:
        forest[golem.row + down][golem.column + right] = number
    return True


def ride(forest: Board, golems: dict[int, Golem], start: int) -> int:
    """The rider's score. The search goes from golem to golem, not from cell to cell."""
    lowest = 0
    seen = {start}
    queue = deque([start])
    while queue:
        golem = golems[queue.popleft()]
        lowest = max(lowest, golem.row + 1)
        exit_row = golem.row + SIDES[golem.way_out][0]
        exit_column = golem.column + SIDES[golem.way_out][1]
        for down, right in SIDES:
            r, c = exit_row + down, exit_column + right
            if r < len(forest) and 0 <= c < len(forest[0]):
                other = forest[r][c]
                if other != EMPTY and other not in seen:
                    seen.add(other)
                    queue.append(other)
    return lowest - ROOM + 1


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    rows, columns, count = next(numbers), next(numbers), next(numbers)
    forest = [[EMPTY] * columns for _ in range(ROOM + rows)]
    golems = {}
    total = 0
    for number in range(1, count + 1):
        golems[number] = Golem(next(numbers), next(numbers))
        fall(forest, golems[number])
        if land(forest, golems[number], number):
            total += ride(forest, golems, number)
    return str(total)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
