"""Fireballs: move a list of balls onto an empty board, then read the next list off its cells."""

from collections.abc import Iterator

Ball = tuple[int, int, int, int, int]  # row, column, mass, speed, direction
Board = list[list[list[Ball]]]

STEPS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def move_all(balls: list[Ball], size: int) -> Board:
    board: Board = [[[] for _ in range(size)] for _ in range(size)]
    for row, column, mass, speed, direction in balls:
        r = (row + STEPS[direction][0] * speed) % size
        c = (column + STEPS[direction][1] * speed) % size
        board[r][c].append((r, c, mass, speed, direction))
    return board


def split(met: list[Ball]) -> list[Ball]:
    total_mass = total_speed = odd = 0
    for _, _, mass, speed, direction in met:
        total_mass += mass
        total_speed += speed
        odd += direction % 2
    mass, speed = total_mass // 5, total_speed // len(met)
    if mass == 0:
        return []
    first = 0 if odd == 0 or odd == len(met) else 1  # all even or all odd: 0, 2, 4, 6
    row, column = met[0][0], met[0][1]
    return [(row, column, mass, speed, direction) for direction in range(first, 8, 2)]


def merge_all(board: Board) -> list[Ball]:
    balls = []
    for line in board:
        for met in line:
            if len(met) == 1:
                balls.append(met[0])
            elif len(met) >= 2:
                balls += split(met)
    return balls


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, count, turns = next(numbers), next(numbers), next(numbers)
    balls = []
    for _ in range(count):
        row, column, mass, speed, direction = [next(numbers) for _ in range(5)]
        balls.append((row - 1, column - 1, mass, speed, direction))
    for _ in range(turns):
        balls = merge_all(move_all(balls, size))
    return str(sum(mass for _, _, mass, _, _ in balls))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
