"""Heaters: work out the wind once, then blow, level and cool round by round."""

from collections.abc import Iterator

Board = list[list[int]]
Walls = list[list[list[bool]]]  # by cell and side: is the way out shut?

RIGHT, LEFT, UP, DOWN = 0, 1, 2, 3  # a heater's number, less 1
STEPS = [(0, 1), (0, -1), (-1, 0), (1, 0)]
ASIDES = [(UP, DOWN), (UP, DOWN), (RIGHT, LEFT), (RIGHT, LEFT)]
WATCHED = 5


def outer_walls(rows: int, columns: int) -> Walls:
    return [
        [[c == columns - 1, c == 0, r == 0, r == rows - 1] for c in range(columns)]
        for r in range(rows)
    ]


def add_wall(walls: Walls, row: int, column: int, edge: int) -> None:
    if edge == 0:
        walls[row][column][UP] = walls[row - 1][column][DOWN] = True
    else:
        walls[row][column][RIGHT] = walls[row][column + 1][LEFT] = True


def add_wind(gain: Board, walls: Walls, row: int, column: int, facing: int) -> None:
    down, right = STEPS[facing]
    front = {(row + down, column + right)}  # a set: two routes to a cell warm it once
    for strength in range(5, 0, -1):
        starts = set(front)  # where the wind stands after a step aside, or none
        for r, c in front:
            gain[r][c] += strength
            for side in ASIDES[facing]:
                if not walls[r][c][side]:
                    starts.add((r + STEPS[side][0], c + STEPS[side][1]))
        front = {(r + down, c + right) for r, c in starts if not walls[r][c][facing]}


def blow(heat: Board, gain: Board) -> None:
    for r in range(len(heat)):
        for c in range(len(heat[0])):
            heat[r][c] += gain[r][c]


def level(heat: Board, walls: Walls) -> Board:
    after = [line[:] for line in heat]
    for row in range(len(heat)):
        for column in range(len(heat[0])):
            for side in range(4):
                r, c = row + STEPS[side][0], column + STEPS[side][1]
                # Only the warmer cell of a pair acts, so the pair counts once.
                if not walls[row][column][side] and heat[row][column] > heat[r][c]:
                    amount = (heat[row][column] - heat[r][c]) // 4
                    after[row][column] -= amount
                    after[r][c] += amount
    return after


def cool(heat: Board) -> None:
    rows, columns = len(heat), len(heat[0])
    for r in range(rows):
        for c in range(columns):
            if (r in (0, rows - 1) or c in (0, columns - 1)) and heat[r][c] > 0:
                heat[r][c] -= 1


def check(heat: Board, room: Board, goal: int) -> bool:
    for r in range(len(room)):
        for c in range(len(room[0])):
            if room[r][c] == WATCHED and heat[r][c] < goal:
                return False
    return True


def simulate(room: Board, walls: Walls, goal: int) -> int:
    rows, columns = len(room), len(room[0])
    gain = [[0] * columns for _ in range(rows)]
    for r in range(rows):
        for c in range(columns):
            if 0 < room[r][c] < WATCHED:
                add_wind(gain, walls, r, c, room[r][c] - 1)
    heat = [[0] * columns for _ in range(rows)]
    for rounds in range(1, 101):
        blow(heat, gain)
        heat = level(heat, walls)
        cool(heat)
        if check(heat, room, goal):
            return rounds
    return 101


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    rows, columns, goal = next(numbers), next(numbers), next(numbers)
    room = [[next(numbers) for _ in range(columns)] for _ in range(rows)]
    walls = outer_walls(rows, columns)
    for _ in range(next(numbers)):
        add_wall(walls, next(numbers) - 1, next(numbers) - 1, next(numbers))
    return str(simulate(room, walls, goal))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
