"""Bishop by one search over all the squares. Right, and far too slow for a 10 × 10 board."""

from collections.abc import Iterator

Board = list[list[int]]
Square = tuple[int, int]  # the numbers of its rising and its falling diagonal
Taken = list[bool]  # for each diagonal, whether a bishop stands on it


def allowed_squares(board: Board) -> list[Square]:
    size = len(board)
    squares = []
    for row in range(size):
        for column in range(size):
            if board[row][column] == 1:
                squares.append((row + column, row - column + size - 1))
    return squares


def place(squares: list[Square], start: int, count: int, rising: Taken, falling: Taken) -> int:
    """The most bishops in all, when count of them stand and the others go on from start."""
    best = count
    for index in range(start, len(squares)):
        up, down = squares[index]
        if not rising[up] and not falling[down]:
            rising[up] = falling[down] = True
            best = max(best, place(squares, index + 1, count + 1, rising, falling))
            rising[up] = falling[down] = False
    return best


def most_bishops(size: int, squares: list[Square]) -> int:
    diagonals = 2 * size - 1
    return place(squares, 0, 0, [False] * diagonals, [False] * diagonals)


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size = next(numbers)
    board = [[next(numbers) for _ in range(size)] for _ in range(size)]
    return str(most_bishops(size, allowed_squares(board)))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
