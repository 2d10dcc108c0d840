"""Maze Runner by direct simulation: walls on a board, runners and the exit as cells."""

from collections.abc import Iterator

Maze = list[list[int]]  # 0 for an empty cell, else a wall's strength
Cell = tuple[int, int]
Square = tuple[int, int, int]  # top row, left column, side


def next_cell(maze: Maze, runner: Cell, door: Cell) -> Cell:
    row, column = runner
    r = row + (1 if door[0] > row else -1)
    c = column + (1 if door[1] > column else -1)
    if row != door[0] and maze[r][column] == 0:
        return r, column
    if column != door[1] and maze[row][c] == 0:
        return row, c
    return runner


def move_runners(maze: Maze, runners: list[Cell], door: Cell) -> int:
    """Returns the number of steps. Those who get out are dropped from the list."""
    steps = 0
    remaining = []
    for runner in runners:
        cell = next_cell(maze, runner, door)
        if cell != runner:
            steps += 1
        if cell != door:
            remaining.append(cell)
    runners[:] = remaining
    return steps


def holds(square: Square, cell: Cell) -> bool:
    top, left, side = square
    return top <= cell[0] < top + side and left <= cell[1] < left + side


def choose(n: int, runners: list[Cell], door: Cell) -> Square:
    """The loops run in the statement's order of priority, so the first hit wins."""
    for side in range(2, n):
        for top in range(n - side + 1):
            for left in range(n - side + 1):
                square = top, left, side
                if holds(square, door) and any(holds(square, runner) for runner in runners):
                    return square
    # Nothing smaller will do, and the whole maze holds everything.
    return 0, 0, n


def carried(square: Square, cell: Cell) -> Cell:
    """Where a clockwise turn of the square takes this cell."""
    if not holds(square, cell):
        return cell
    top, left, side = square
    r, c = cell[0] - top, cell[1] - left
    return top + c, left + side - 1 - r


def turn(maze: Maze, square: Square) -> Maze:
    top, left, side = square
    after = [line[:] for line in maze]
    for row in range(top, top + side):
        for column in range(left, left + side):
            r, c = carried(square, (row, column))
            after[r][c] = max(maze[row][column] - 1, 0)
    return after


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    n, count, seconds = next(numbers), next(numbers), next(numbers)
    maze = [[next(numbers) for _ in range(n)] for _ in range(n)]
    runners = [(next(numbers) - 1, next(numbers) - 1) for _ in range(count)]
    door = next(numbers) - 1, next(numbers) - 1
    steps = 0
    for _ in range(seconds):
        steps += move_runners(maze, runners, door)
        if not runners:
            break
        square = choose(n, runners, door)
        maze = turn(maze, square)
        runners = [carried(square, runner) for runner in runners]
        door = carried(square, door)
    return f"{steps}\n{door[0] + 1} {door[1] + 1}"


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
