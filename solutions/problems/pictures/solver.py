"""Pictures by breadth-first search: from each painted cell not yet seen, visit all that join it."""

from collections import deque
from collections.abc import Iterator

Sheet = list[list[int]]
Seen = list[list[bool]]

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # up, down, left, right


def fill(sheet: Sheet, seen: Seen, start_row: int, start_column: int) -> int:
    """Mark the whole picture around the start as seen, and return its area."""
    rows, columns = len(sheet), len(sheet[0])
    seen[start_row][start_column] = True
    queue = deque([(start_row, start_column)])
    area = 0
    while queue:
        row, column = queue.popleft()
        area += 1
        for down, right in SIDES:
            r, c = row + down, column + right
            if 0 <= r < rows and 0 <= c < columns and sheet[r][c] == 1 and not seen[r][c]:
                seen[r][c] = True  # now, so that no other cell queues it again
                queue.append((r, c))
    return area


def areas_of(sheet: Sheet) -> list[int]:
    rows, columns = len(sheet), len(sheet[0])
    seen = [[False] * columns for _ in range(rows)]
    areas = []
    for row in range(rows):
        for column in range(columns):
            if sheet[row][column] == 1 and not seen[row][column]:
                areas.append(fill(sheet, seen, row, column))
    return areas


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    rows, columns = next(numbers), next(numbers)
    sheet = [[next(numbers) for _ in range(columns)] for _ in range(rows)]
    areas = areas_of(sheet)
    largest = max(areas, default=0)
    return f"{len(areas)}\n{largest}"


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
