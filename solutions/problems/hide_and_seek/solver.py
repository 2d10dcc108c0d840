"""Hide and Seek by direct simulation, with the seeker's whole route listed beforehand."""

from collections.abc import Iterator

Cell = tuple[int, int]  # row and column, from 0
Trees = list[list[bool]]

SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # up, right, down, left


class Runner:
    def __init__(self, row: int, column: int, heading: int) -> None:
        self.row, self.column = row, column
        self.heading = heading  # an index of SIDES


def make_lap(size: int) -> list[Cell]:
    """The seeker's cells from the centre to the corner and back, with each end once."""
    row = column = size // 2
    path = [(row, column)]
    run = 0
    while len(path) < size * size:
        down, right = SIDES[run % 4]
        # Runs of 1, 1, 2, 2 and so on; the board cuts the last one short.
        for _ in range(min(run // 2 + 1, size - 1)):
            row, column = row + down, column + right
            path.append((row, column))
        run += 1
    return path + path[-2:0:-1]


def ahead(runner: Runner) -> Cell:
    down, right = SIDES[runner.heading]
    return runner.row + down, runner.column + right


def flee(runners: list[Runner], seeker: Cell, size: int) -> None:
    for runner in runners:
        if abs(runner.row - seeker[0]) + abs(runner.column - seeker[1]) <= 3:
            r, c = ahead(runner)
            if not (0 <= r < size and 0 <= c < size):
                runner.heading = (runner.heading + 2) % 4
            # One test for the seeker, whether or not the runner has just reversed.
            if ahead(runner) != seeker:
                runner.row, runner.column = ahead(runner)


def walk(lap: list[Cell], turn: int) -> list[Cell]:
    """The seeker's sight after this turn's step: its own cell first, then two ahead."""
    row, column = lap[turn % len(lap)]
    next_row, next_column = lap[(turn + 1) % len(lap)]
    down, right = next_row - row, next_column - column
    return [(row + down * steps, column + right * steps) for steps in range(3)]


def look(runners: list[Runner], trees: Trees, sight: list[Cell]) -> list[Runner]:
    """The runners who are not found."""
    left = []
    for runner in runners:
        if (runner.row, runner.column) not in sight or trees[runner.row][runner.column]:
            left.append(runner)
    return left


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, runner_count = next(numbers), next(numbers)
    tree_count, turns = next(numbers), next(numbers)
    runners = []
    for _ in range(runner_count):
        # The input's 1 and 2 are right and down in SIDES too.
        runners.append(Runner(next(numbers) - 1, next(numbers) - 1, next(numbers)))
    trees = [[False] * size for _ in range(size)]
    for _ in range(tree_count):
        row, column = next(numbers) - 1, next(numbers) - 1
        trees[row][column] = True
    lap = make_lap(size)
    seeker = lap[0]
    score = 0
    for turn in range(1, turns + 1):
        flee(runners, seeker, size)
        sight = walk(lap, turn)
        seeker = sight[0]
        left = look(runners, trees, sight)
        score += turn * (len(runners) - len(left))
        runners = left
    return str(score)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
