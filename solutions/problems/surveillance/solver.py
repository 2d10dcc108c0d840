"""Surveillance by backtracking: every cell counts the cameras that see it."""

from collections.abc import Iterator

Board = list[list[int]]
Line = list[tuple[int, int]]  # the empty cells that a camera sees in one direction
View = list[Line]  # what a camera sees, turned one way
Camera = list[View]
EMPTY, WALL = 0, 6

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # clockwise: up, right, down, left
TURNS = {
    1: [[0], [1], [2], [3]],
    2: [[0, 2], [1, 3]],
    3: [[0, 1], [1, 2], [2, 3], [3, 0]],
    4: [[0, 1, 2], [1, 2, 3], [2, 3, 0], [3, 0, 1]],
    5: [[0, 1, 2, 3]],
}


def sight(board: Board, row: int, column: int, direction: int) -> Line:
    down, right = STEPS[direction]
    line = []
    while 0 <= row < len(board) and 0 <= column < len(board[0]) and board[row][column] != WALL:
        if board[row][column] == EMPTY:  # a camera is not counted, but does not end the line
            line.append((row, column))
        row, column = row + down, column + right
    return line


def find_cameras(board: Board) -> list[Camera]:
    cameras = []
    for row in range(len(board)):
        for column in range(len(board[0])):
            if board[row][column] != EMPTY and board[row][column] != WALL:
                views = []
                for turn in TURNS[board[row][column]]:
                    views.append([sight(board, row, column, direction) for direction in turn])
                cameras.append(views)
    return cameras


def mark(watchers: Board, view: View, change: int) -> None:
    for line in view:
        for row, column in line:
            watchers[row][column] += change


def blind_spots(board: Board, watchers: Board) -> int:
    blind = 0
    for row in range(len(board)):
        for column in range(len(board[0])):
            if board[row][column] == EMPTY and watchers[row][column] == 0:
                blind += 1
    return blind


def fewest_blind(board: Board, watchers: Board, cameras: list[Camera], index: int) -> int:
    """The fewest blind spots over all turns of the cameras from `index` on."""
    if index == len(cameras):
        return blind_spots(board, watchers)
    best = len(board) * len(board[0])
    for view in cameras[index]:
        mark(watchers, view, 1)
        best = min(best, fewest_blind(board, watchers, cameras, index + 1))
        mark(watchers, view, -1)
    return best


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    rows, columns = next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(columns)] for _ in range(rows)]
    watchers = [[0] * columns for _ in range(rows)]
    return str(fewest_blind(board, watchers, find_cameras(board), 0))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
