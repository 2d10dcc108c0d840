"""Lake Ripples by direct simulation: one function for each phase of a turn."""

from collections.abc import Iterator

Board = list[list[int]]  # the wave or the mud of each cell
Cell = tuple[int, int]
Stone = tuple[int, int, int]  # the row and column where it lands, and its weight

SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]
TURN_LIMIT = 50


def neighbours(rows: int, columns: int, row: int, column: int) -> list[Cell]:
    cells = []
    for down, right in SIDES:
        r, c = row + down, column + right
        if 0 <= r < rows and 0 <= c < columns:
            cells.append((r, c))
    return cells


def ripple(rows: int, columns: int, stones: list[Stone]) -> Board:
    waves = [[0] * columns for _ in range(rows)]
    for row, column, weight in stones:
        for r in range(rows):
            for c in range(columns):
                wave = 3 * weight - 5 * (abs(r - row) + abs(c - column))
                if wave > 0:
                    waves[r][c] += wave
    return waves


def score(waves: Board, mud: Board) -> int:
    total = 0
    for r in range(len(mud)):
        for c in range(len(mud[0])):
            if waves[r][c] > mud[r][c]:
                total += waves[r][c] - mud[r][c]
    return total


def settle(mud: Board) -> Board:
    """Read the old board and write a new one, so that all cells settle at once."""
    rows, columns = len(mud), len(mud[0])
    after = [line[:] for line in mud]
    for row in range(rows):
        for column in range(columns):
            if mud[row][column] > 0:
                muddy = 0
                for r, c in neighbours(rows, columns, row, column):
                    if mud[r][c] > 0:
                        muddy += 1
                # A cell on the border never counts four.
                loss = 1 if muddy == 4 else 2
                after[row][column] = max(mud[row][column] - loss, 0)
    return after


def drift(mud: Board) -> None:
    for line in mud:
        line.pop(0)
        line.append(0)


def find_patch(waves: Board, seen: list[list[bool]], row: int, column: int) -> list[Cell]:
    """The list is also the queue of the search."""
    patch = [(row, column)]
    seen[row][column] = True
    for cell in patch:
        for r, c in neighbours(len(waves), len(waves[0]), cell[0], cell[1]):
            if waves[r][c] > 0 and not seen[r][c]:
                seen[r][c] = True
                patch.append((r, c))
    return patch


def deposit(waves: Board, mud: Board) -> None:
    rows, columns = len(mud), len(mud[0])
    seen = [[False] * columns for _ in range(rows)]
    for row in range(rows):
        for column in range(columns):
            if waves[row][column] > 0 and not seen[row][column]:
                patch = find_patch(waves, seen, row, column)
                mean = sum(waves[r][c] for r, c in patch) // len(patch)
                for r, c in patch:
                    mud[r][c] += mean


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    rows, columns, catapults = next(numbers), next(numbers), next(numbers)
    # The stones that land in each turn.
    landings: list[list[Stone]] = [[] for _ in range(TURN_LIMIT + 1)]
    last_turn = 0
    for _ in range(catapults):
        column, start, interval, weight, reach, count = [next(numbers) for _ in range(6)]
        for earlier in range(count):
            turn = start + earlier * interval + reach - 1
            # A stone that lands too late still keeps the game going to the limit.
            last_turn = max(last_turn, min(turn, TURN_LIMIT))
            if turn <= TURN_LIMIT:
                landings[turn].append((rows - reach, column, weight))
    mud = [[0] * columns for _ in range(rows)]
    scores = []
    for turn in range(1, last_turn + 1):
        waves = ripple(rows, columns, landings[turn])
        scores.append(score(waves, mud))
        mud = settle(mud)
        drift(mud)
        deposit(waves, mud)
    return " ".join(map(str, scores))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
