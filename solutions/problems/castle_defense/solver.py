"""Castle Defense by direct simulation: for every placement, play the game on the board."""

from collections.abc import Iterator
from typing import Optional

Board = list[list[int]]
Cell = tuple[int, int]


def aim(board: Board, reach: int, archer_row: int, archer_column: int) -> Optional[Cell]:
    """Scan a growing half diamond from left to right; the first enemy met is the target."""
    for distance in range(1, reach + 1):
        for sideways in range(1 - distance, distance):
            row, column = archer_row - (distance - abs(sideways)), archer_column + sideways
            if row >= 0 and 0 <= column < len(board[0]) and board[row][column] == 1:
                return row, column
    return None


def kills(board: Board, reach: int, archers: list[int]) -> int:
    fallen: list[Cell] = []
    # The archers walk up; the enemies stand still.
    for archer_row in range(len(board), 0, -1):
        targets = [aim(board, reach, archer_row, column) for column in archers]
        for target in targets:
            if target is not None and board[target[0]][target[1]] == 1:
                board[target[0]][target[1]] = 0
                fallen.append(target)
    # Undo, so that the next placement finds the board as it was.
    for row, column in fallen:
        board[row][column] = 1
    return len(fallen)


def place(board: Board, reach: int, archers: list[int], first_free: int) -> int:
    """The most kills over all ways to put the remaining archers, from the first free column on."""
    if len(archers) == 3:
        return kills(board, reach, archers)
    best = 0
    for column in range(first_free, len(board[0])):
        archers.append(column)
        best = max(best, place(board, reach, archers, column + 1))
        archers.pop()
    return best


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    rows, columns, reach = next(numbers), next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(columns)] for _ in range(rows)]
    return str(place(board, reach, [], 0))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
