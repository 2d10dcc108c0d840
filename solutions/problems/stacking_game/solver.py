"""Stacking Game: a list of pieces for each cell, and a place and a direction for each piece."""

from collections.abc import Iterator

Board = list[list[int]]
Stacks = list[list[list[int]]]

RED, BLUE = 1, 2
# Right, left, up, down: opposites differ in the lowest bit.
WAYS = [(0, 1), (0, -1), (-1, 0), (1, 0)]


class Piece:
    def __init__(self, row: int, column: int, way: int) -> None:
        self.row, self.column, self.way = row, column, way


def is_blocked(board: Board, piece: Piece) -> bool:
    r, c = piece.row + WAYS[piece.way][0], piece.column + WAYS[piece.way][1]
    return not (0 <= r < len(board) and 0 <= c < len(board)) or board[r][c] == BLUE


def carry(board: Board, stacks: Stacks, pieces: list[Piece], number: int) -> None:
    piece = pieces[number]
    r, c = piece.row + WAYS[piece.way][0], piece.column + WAYS[piece.way][1]
    stack = stacks[piece.row][piece.column]
    height = stack.index(number)
    load = stack[height:]
    del stack[height:]
    if board[r][c] == RED:
        load.reverse()
    for carried in load:
        stacks[r][c].append(carried)
        pieces[carried].row, pieces[carried].column = r, c


def play(board: Board, pieces: list[Piece]) -> int:
    # Each stack runs from the bottom up.
    stacks: Stacks = [[[] for _ in line] for line in board]
    for number, piece in enumerate(pieces):
        stacks[piece.row][piece.column].append(number)
    for turn in range(1, 1001):
        for number, piece in enumerate(pieces):
            if is_blocked(board, piece):
                piece.way ^= 1
            if not is_blocked(board, piece):
                carry(board, stacks, pieces, number)
            if len(stacks[piece.row][piece.column]) >= 4:
                return turn
    return -1


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, count = next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(size)] for _ in range(size)]
    pieces = [Piece(next(numbers) - 1, next(numbers) - 1, next(numbers) - 1) for _ in range(count)]
    return str(play(board, pieces))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
