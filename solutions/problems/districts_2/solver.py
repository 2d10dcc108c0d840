"""Districts 2: try every boundary, and ask each cell which district it is in."""

from collections.abc import Iterator

Board = list[list[int]]


def district_of(r: int, c: int, x: int, y: int, d1: int, d2: int) -> int:
    # r + c is constant along two of the edges, and r - c along the other two.
    if x + y <= r + c <= x + y + 2 * d2 and x - y <= r - c <= x - y + 2 * d1:
        return 5
    # The last tests keep districts 1 and 2 from reaching across a thin district 5.
    if r < x + d1 and c <= y and r + c < x + y:
        return 1
    if r <= x + d2 and c > y and r - c < x - y:
        return 2
    if r >= x + d1 and c < y - d1 + d2:
        return 3
    return 4


def difference(people: Board, x: int, y: int, d1: int, d2: int) -> int:
    size = len(people)
    totals = [0] * 5
    for r in range(size):
        for c in range(size):
            totals[district_of(r, c, x, y, d1, d2) - 1] += people[r][c]
    return max(totals) - min(totals)


def smallest_difference(people: Board) -> int:
    size = len(people)
    best = 10**9
    for x in range(size):
        for y in range(size):
            for d1 in range(1, size):
                for d2 in range(1, size):
                    # The left, right and bottom corners must be on the board.
                    if y - d1 >= 0 and y + d2 < size and x + d1 + d2 < size:
                        best = min(best, difference(people, x, y, d1, d2))
    return best


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size = next(numbers)
    people = [[next(numbers) for _ in range(size)] for _ in range(size)]
    return str(smallest_difference(people))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
