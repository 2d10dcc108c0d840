"""Laboratory by brute force: for every set of three walls, spread the virus on a copy."""

from collections import deque
from collections.abc import Iterator

Board = list[list[int]]
Cell = tuple[int, int]
EMPTY, WALL, VIRUS = 0, 1, 2
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def find(board: Board, wanted: int) -> list[Cell]:
    rows, columns = len(board), len(board[0])
    return [(r, c) for r in range(rows) for c in range(columns) if board[r][c] == wanted]


def spread(board: Board, viruses: list[Cell]) -> None:
    """Infect all that the viruses can reach."""
    rows, columns = len(board), len(board[0])
    queue = deque(viruses)
    while queue:
        row, column = queue.popleft()
        for down, right in STEPS:
            r, c = row + down, column + right
            if 0 <= r < rows and 0 <= c < columns and board[r][c] == EMPTY:
                board[r][c] = VIRUS  # on the way into the queue, so that no cell enters twice
                queue.append((r, c))


def left_clean(board: Board, viruses: list[Cell], walls: list[Cell]) -> int:
    trial = [line[:] for line in board]
    for row, column in walls:
        trial[row][column] = WALL
    spread(trial, viruses)
    return sum(line.count(EMPTY) for line in trial)


def build(
    board: Board, viruses: list[Cell], sites: list[Cell], walls: list[Cell], first: int
) -> int:
    """The most clean cells over all ways to build the remaining walls, from site `first` on."""
    if len(walls) == 3:
        return left_clean(board, viruses, walls)
    best = 0
    for index in range(first, len(sites)):
        walls.append(sites[index])
        best = max(best, build(board, viruses, sites, walls, index + 1))
        walls.pop()
    return best


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    rows, columns = next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(columns)] for _ in range(rows)]
    return str(build(board, find(board, VIRUS), find(board, EMPTY), [], 0))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
