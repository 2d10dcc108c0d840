"""Cube Escape: sew six boards together at the cube's edges, then search one turn at a time."""

from collections import defaultdict
from collections.abc import Iterator

Board = list[list[int]]
Spot = tuple[int, int, int]  # which board, row, column
Seams = dict[Spot, list[Spot]]

FREE, START, UNDER_CUBE, GOAL, HAZARD = 0, 2, 3, 4, 5
EAST, WEST, SOUTH, NORTH, TOP, FLOOR = 0, 1, 2, 3, 4, 5
SIDES = [(0, 1), (0, -1), (1, 0), (-1, 0)]  # east, west, south, north
RIGHT_OF = [NORTH, SOUTH, EAST, WEST]  # the next face to the right, seen from outside


class Hazard:
    def __init__(self, row: int, column: int, direction: int, period: int) -> None:
        self.row, self.column = row, column
        self.direction, self.period = direction, period


def locate(boards: list[Board], face: int, value: int) -> Spot:
    """The first cell with this value, in reading order."""
    row = 0
    while value not in boards[face][row]:
        row += 1
    return face, row, boards[face][row].index(value)


def rim(face: int, column: int, last: int) -> tuple[int, int]:
    """The cell of the top that is above this column of a side face."""
    if face == SOUTH:
        return last, column
    if face == EAST:
        return last - column, last
    if face == NORTH:
        return 0, last - column
    return column, 0


def stitch(seams: Seams, a: Spot, b: Spot) -> None:
    seams[a].append(b)
    seams[b].append(a)


def sew(boards: list[Board]) -> Seams:
    """For each cell, its neighbours on other boards."""
    _, top, left = locate(boards, FLOOR, UNDER_CUBE)
    last = len(boards[TOP]) - 1
    seams: Seams = defaultdict(list)
    for face in range(4):
        down, right = SIDES[face]
        for i in range(last + 1):
            r, c = rim(face, i, last)
            stitch(seams, (face, 0, i), (TOP, r, c))
            stitch(seams, (face, last, i), (FLOOR, top + r + down, left + c + right))
            stitch(seams, (face, i, last), (RIGHT_OF[face], i, 0))
    return seams


def neighbours(boards: list[Board], seams: Seams, spot: Spot) -> list[Spot]:
    face, row, column = spot
    size = len(boards[face])
    found = list(seams[spot])
    for down, right in SIDES:
        r, c = row + down, column + right
        if 0 <= r < size and 0 <= c < size:
            found.append((face, r, c))
    return found


def spread(floor: Board, hazards: list[Hazard], turn: int) -> None:
    size = len(floor)
    for hazard in hazards:
        if turn % hazard.period == 0:
            down, right = SIDES[hazard.direction]
            r, c = hazard.row + down, hazard.column + right
            if 0 <= r < size and 0 <= c < size and floor[r][c] in (FREE, HAZARD):
                floor[r][c] = HAZARD
                hazard.row, hazard.column = r, c


def step(boards: list[Board], seams: Seams, visited: list[Board], front: list[Spot]) -> list[Spot]:
    """The cells that the traveller can first reach in this turn."""
    onward = []
    for spot in front:
        for face, r, c in neighbours(boards, seams, spot):
            if boards[face][r][c] in (FREE, GOAL) and not visited[face][r][c]:
                visited[face][r][c] = 1
                onward.append((face, r, c))
    return onward


def escape(boards: list[Board], hazards: list[Hazard]) -> int:
    seams = sew(boards)
    visited = [[[0] * len(board) for _ in board] for board in boards]
    _, goal_row, goal_column = locate(boards, FLOOR, GOAL)
    front = [locate(boards, TOP, START)]
    turn = 0
    while front:
        turn += 1
        spread(boards[FLOOR], hazards, turn)
        front = step(boards, seams, visited, front)
        if visited[FLOOR][goal_row][goal_column]:
            return turn
    return -1


def read_board(numbers: Iterator[int], size: int) -> Board:
    return [[next(numbers) for _ in range(size)] for _ in range(size)]


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    floor_size, cube_size, hazard_count = next(numbers), next(numbers), next(numbers)
    floor = read_board(numbers, floor_size)
    boards = [read_board(numbers, cube_size) for _ in range(5)] + [floor]
    hazards = []
    for _ in range(hazard_count):
        hazard = Hazard(next(numbers), next(numbers), next(numbers), next(numbers))
        floor[hazard.row][hazard.column] = HAZARD
        hazards.append(hazard)
    return str(escape(boards, hazards))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
