"""2048 by trying every sequence of moves, with one slide to the left and a quarter turn."""

from collections.abc import Iterator

Row = list[int]
Board = list[Row]

MOVES = 5


def slide_left(row: Row) -> Row:
    tiles = [tile for tile in row if tile != 0]
    result, index = [], 0
    while index < len(tiles):
        if index + 1 < len(tiles) and tiles[index] == tiles[index + 1]:
            result.append(2 * tiles[index])
            index += 2  # past both, so that the new tile is not looked at again
        else:
            result.append(tiles[index])
            index += 1
    return result + [0] * (len(row) - len(result))


def rotate(board: Board) -> Board:
    """A quarter turn clockwise: each column, read from the bottom up, becomes a row."""
    side = len(board)
    return [[board[side - 1 - column][row] for column in range(side)] for row in range(side)]


def largest(board: Board) -> int:
    return max(max(row) for row in board)


def search(board: Board, moves_left: int) -> int:
    """The largest tile that the remaining moves can make."""
    if moves_left == 0:
        return largest(board)
    best = 0
    for _ in range(4):
        after = [slide_left(row) for row in board]
        best = max(best, search(after, moves_left - 1))
        board = rotate(board)
    return best


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    side = next(numbers)
    board = [[next(numbers) for _ in range(side)] for _ in range(side)]
    return str(search(board, MOVES))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
