"""Sea Turtles by direct simulation: one function for each phase of a turn."""

from collections import deque
from collections.abc import Iterator

Board = list[list[int]]

WATER, CORAL, TURTLE, FOSSIL = 0, 1, 2, 3
SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # right, down, left, up: the order of preference


class Turtle:
    def __init__(self, row: int, column: int) -> None:
        self.row, self.column = row, column
        self.swimming = True
        self.arrival = -1


class Volcano:
    def __init__(self, row: int, column: int, limit: int) -> None:
        self.row, self.column, self.limit = row, column, limit
        self.pressure = 0
        self.erupted = False


def distances(board: Board) -> Board:
    """The steps from each cell to the goal over free water, or -1."""
    size = len(board)
    steps = [[-1] * size for _ in range(size)]
    steps[size - 1][size - 1] = 0
    queue = deque([(size - 1, size - 1)])
    while queue:
        row, column = queue.popleft()
        for down, right in SIDES:
            r, c = row + down, column + right
            if 0 <= r < size and 0 <= c < size and board[r][c] == WATER and steps[r][c] == -1:
                steps[r][c] = steps[row][column] + 1
                queue.append((r, c))
    return steps


def swim(board: Board, turtle: Turtle, turn: int) -> None:
    size = len(board)
    # Lift the turtle off the board, so that the search can reach its cell.
    board[turtle.row][turtle.column] = WATER
    steps = distances(board)
    remaining = steps[turtle.row][turtle.column]
    if remaining != -1:
        for down, right in SIDES:
            r, c = turtle.row + down, turtle.column + right
            if 0 <= r < size and 0 <= c < size and steps[r][c] == remaining - 1:
                turtle.row, turtle.column = r, c
                break
    if remaining == 1:
        turtle.swimming = False
        turtle.arrival = turn
    else:
        board[turtle.row][turtle.column] = TURTLE


def charge(volcanoes: list[Volcano]) -> None:
    for volcano in volcanoes:
        volcano.pressure += 10


def radiate(board: Board, heat: Board, volcano: Volcano) -> None:
    size = len(board)
    heat[volcano.row][volcano.column] += volcano.limit
    for down, right in SIDES:
        r, c = volcano.row + down, volcano.column + right
        amount = volcano.limit
        while 0 <= r < size and 0 <= c < size and board[r][c] != CORAL:
            amount //= 2
            heat[r][c] += amount
            r, c = r + down, c + right


def erupt(board: Board, volcanoes: list[Volcano]) -> Board:
    """This turn's heat. Go through the volcanoes until a whole pass sets none off."""
    size = len(board)
    heat = [[0] * size for _ in range(size)]
    again = True
    while again:
        again = False
        for volcano in volcanoes:
            total = volcano.pressure + heat[volcano.row][volcano.column]
            if not volcano.erupted and total >= volcano.limit:
                volcano.erupted = True
                radiate(board, heat, volcano)
                again = True
    return heat


def settle(board: Board, heat: Board, turtles: list[Turtle], volcanoes: list[Volcano]) -> None:
    for turtle in turtles:
        if turtle.swimming and heat[turtle.row][turtle.column] >= 20:
            turtle.swimming = False
            board[turtle.row][turtle.column] = FOSSIL
    for volcano in volcanoes:
        if volcano.erupted:
            volcano.pressure = 0
            volcano.erupted = False


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, turtle_count, volcano_count = next(numbers), next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(size)] for _ in range(size)]
    turtles = [Turtle(next(numbers), next(numbers)) for _ in range(turtle_count)]
    volcanoes = [Volcano(next(numbers), next(numbers), next(numbers)) for _ in range(volcano_count)]
    for turtle in turtles:
        board[turtle.row][turtle.column] = TURTLE
    for turn in range(1, 101):
        for turtle in turtles:
            if turtle.swimming:
                swim(board, turtle, turn)
        charge(volcanoes)
        heat = erupt(board, volcanoes)
        settle(board, heat, turtles, volcanoes)
    return "\n".join(str(turtle.arrival) for turtle in turtles)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
