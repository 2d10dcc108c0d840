"""Fish Copies by counting: fish with the same cell and direction are one number."""

from collections.abc import Iterator

Fish = list[list[list[int]]]  # how many there are, by row, column and direction
Rounds = list[list[int]]  # the last round in which each cell smells
Cell = tuple[int, int]

# Clockwise from the left, as in the input.
SWIMS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
# The shark's order: up, left, down, right.
STEPS = [(-1, 0), (0, -1), (1, 0), (0, 1)]


def no_fish() -> Fish:
    return [[[0] * 8 for _ in range(4)] for _ in range(4)]


def inside(row: int, column: int) -> bool:
    return 0 <= row < 4 and 0 <= column < 4


def swim(fish: Fish, shark: Cell, smelly_until: Rounds, now: int) -> Fish:
    moved = no_fish()
    for row in range(4):
        for column in range(4):
            for direction in range(8):
                to_row, to_column, to_direction = row, column, direction  # if all are barred
                for turns in range(8):
                    d = (direction - turns) % 8
                    r, c = row + SWIMS[d][0], column + SWIMS[d][1]
                    if inside(r, c) and (r, c) != shark and smelly_until[r][c] < now:
                        to_row, to_column, to_direction = r, c, d
                        break
                moved[to_row][to_column][to_direction] += fish[row][column][direction]
    return moved


def choose_path(fish: Fish, shark: Cell) -> list[Cell]:
    most = -1  # so that a path with no fish is still taken
    best: list[Cell] = []
    # The three base-4 digits of 0 to 63 are the paths in dictionary order.
    for code in range(64):
        r, c = shark
        path = []
        for step in (code // 16, code // 4 % 4, code % 4):
            r, c = r + STEPS[step][0], c + STEPS[step][1]
            if inside(r, c):
                path.append((r, c))
        if len(path) == 3:
            caught = sum(sum(fish[r][c]) for r, c in set(path))
            if caught > most:
                most, best = caught, path
    return best


def hunt(fish: Fish, path: list[Cell], smelly_until: Rounds, now: int) -> None:
    for r, c in path:
        if sum(fish[r][c]) > 0:
            fish[r][c] = [0] * 8
            smelly_until[r][c] = now + 2


def add_copies(fish: Fish, remembered: Fish) -> None:
    for r in range(4):
        for c in range(4):
            for d in range(8):
                fish[r][c][d] += remembered[r][c][d]


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    count, rounds = next(numbers), next(numbers)
    fish = no_fish()
    for _ in range(count):
        r, c, d = next(numbers) - 1, next(numbers) - 1, next(numbers) - 1
        fish[r][c][d] += 1
    shark = next(numbers) - 1, next(numbers) - 1
    smelly_until = [[0] * 4 for _ in range(4)]
    for now in range(1, rounds + 1):
        remembered = fish  # no copy is needed: swimming makes a new table
        fish = swim(remembered, shark, smelly_until, now)
        path = choose_path(fish, shark)
        hunt(fish, path, smelly_until, now)
        shark = path[2]
        add_copies(fish, remembered)
    return str(sum(sum(cell) for row in fish for cell in row))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
