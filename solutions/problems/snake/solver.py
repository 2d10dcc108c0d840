"""Snake by direct simulation: the body is a queue, which grows at the head and shrinks behind."""

from collections import deque
from collections.abc import Iterator

Board = list[list[int]]
Turns = dict[int, str]  # the turn that follows a second

EMPTY, APPLE, BODY = 0, 1, 2
# Clockwise: right, down, left, up.
DR = (0, 1, 0, -1)
DC = (1, 0, -1, 0)


def turned(heading: int, letter: str) -> int:
    return (heading + 1) % 4 if letter == "D" else (heading + 3) % 4


def play(board: Board, turns: Turns) -> int:
    size = len(board)
    row, column, heading, second = 0, 0, 0, 0
    body = deque([(row, column)])  # from tail to head
    board[row][column] = BODY
    while True:
        second += 1
        row, column = row + DR[heading], column + DC[heading]
        if not (0 <= row < size and 0 <= column < size) or board[row][column] == BODY:
            return second
        # The tail moves only now, after the check for a crash.
        if board[row][column] != APPLE:
            tail_row, tail_column = body.popleft()
            board[tail_row][tail_column] = EMPTY
        body.append((row, column))
        board[row][column] = BODY
        if second in turns:
            heading = turned(heading, turns[second])


def main(words: Iterator[str]) -> str:
    size = int(next(words))
    board = [[EMPTY] * size for _ in range(size)]
    for _ in range(int(next(words))):
        row, column = int(next(words)), int(next(words))
        board[row - 1][column - 1] = APPLE
    turns: Turns = {}
    for _ in range(int(next(words))):
        second = int(next(words))
        turns[second] = next(words)
    return str(play(board, turns))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
