"""Taxi with two breadth-first searches a passenger: one to choose, one for the ride."""

from collections import deque
from collections.abc import Iterator

Board = list[list[int]]
Trip = tuple[int, int, int, int]  # the start's row and column, then the goal's

SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]
FAR = 10**9  # more than any tank holds


def distances(board: Board, row: int, column: int) -> Board:
    """The steps to every cell, or FAR where no road leads."""
    size = len(board)
    steps = [[FAR] * size for _ in range(size)]
    steps[row][column] = 0
    queue = deque([(row, column)])
    while queue:
        row, column = queue.popleft()
        for down, right in SIDES:
            r, c = row + down, column + right
            if 0 <= r < size and 0 <= c < size and steps[r][c] == FAR and board[r][c] == 0:
                steps[r][c] = steps[row][column] + 1
                queue.append((r, c))
    return steps


def choose(waiting: list[Trip], steps: Board) -> Trip:
    """Nearest, then topmost, then leftmost."""
    return min(waiting, key=lambda trip: (steps[trip[0]][trip[1]], trip[0], trip[1]))


def work(board: Board, row: int, column: int, waiting: list[Trip], fuel: int) -> int:
    while waiting:
        steps = distances(board, row, column)
        trip = choose(waiting, steps)
        waiting.remove(trip)
        start_row, start_column, row, column = trip
        fetch = steps[start_row][start_column]
        ride = distances(board, start_row, start_column)[row][column]
        # This also ends the day if either leg is FAR.
        if fetch + ride > fuel:
            return -1
        fuel -= fetch + ride
        fuel += 2 * ride
    return fuel


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, count, fuel = next(numbers), next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(size)] for _ in range(size)]
    row, column = next(numbers) - 1, next(numbers) - 1
    waiting = []
    for _ in range(count):
        a, b, c, d = [next(numbers) - 1 for _ in range(4)]
        waiting.append((a, b, c, d))
    return str(work(board, row, column, waiting, fuel))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
