"""Rain Clouds: the water on a board, the clouds in a list, and one loop for each phase."""

from collections.abc import Iterator

Board = list[list[int]]
Cell = tuple[int, int]

# From the left, clockwise.
WAYS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]


def drift(clouds: list[Cell], way: int, steps: int, size: int) -> list[Cell]:
    down, right = WAYS[way]
    return [((r + down * steps) % size, (c + right * steps) % size) for r, c in clouds]


def rain(water: Board, clouds: list[Cell]) -> None:
    for r, c in clouds:
        water[r][c] += 1


def copy_water(water: Board, clouds: list[Cell]) -> None:
    size = len(water)
    for row, column in clouds:
        for r in (row - 1, row + 1):
            for c in (column - 1, column + 1):
                if 0 <= r < size and 0 <= c < size and water[r][c] > 0:
                    water[row][column] += 1


def form_clouds(water: Board, old: list[Cell]) -> list[Cell]:
    size = len(water)
    rained = [[False] * size for _ in range(size)]
    for r, c in old:
        rained[r][c] = True
    clouds = []
    for r in range(size):
        for c in range(size):
            if water[r][c] >= 2 and not rained[r][c]:
                water[r][c] -= 2
                clouds.append((r, c))
    return clouds


def simulate(water: Board, moves: list[tuple[int, int]]) -> int:
    size = len(water)
    clouds = [(size - 2, 0), (size - 2, 1), (size - 1, 0), (size - 1, 1)]
    for direction, steps in moves:
        clouds = drift(clouds, direction - 1, steps, size)
        rain(water, clouds)
        copy_water(water, clouds)
        clouds = form_clouds(water, clouds)
    return sum(map(sum, water))


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, count = next(numbers), next(numbers)
    water = [[next(numbers) for _ in range(size)] for _ in range(size)]
    moves = [(next(numbers), next(numbers)) for _ in range(count)]
    return str(simulate(water, moves))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
