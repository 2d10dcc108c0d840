"""Mint Choco Milk by direct simulation: one function for each phase of a day."""

from collections.abc import Iterator

Board = list[list[int]]
Cell = tuple[int, int]

MINT, CHOCO, MILK = 1, 2, 4  # a taste has one bit for each flavour
REPORTED = [MINT | CHOCO | MILK, MINT | CHOCO, MINT | MILK, CHOCO | MILK, MILK, CHOCO, MINT]
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # up, down, left, right: by faith mod 4


def group_of(taste: Board, seen: list[list[bool]], row: int, column: int) -> list[Cell]:
    size = len(taste)
    seen[row][column] = True
    group = [(row, column)]
    for r, c in group:  # the list is its own queue
        for down, right in SIDES:
            nr, nc = r + down, c + right
            inside = 0 <= nr < size and 0 <= nc < size
            if inside and not seen[nr][nc] and taste[nr][nc] == taste[r][c]:
                seen[nr][nc] = True
                group.append((nr, nc))
    return group


def elect(taste: Board, faith: Board) -> list[Cell]:
    size = len(taste)
    seen = [[False] * size for _ in range(size)]
    leaders = []
    for row in range(size):
        for column in range(size):
            if not seen[row][column]:
                group = group_of(taste, seen, row, column)
                _, r, c = min((-faith[r][c], r, c) for r, c in group)
                faith[r][c] += len(group)
                leaders.append((r, c))
    return leaders


def order(taste: Board, faith: Board, leaders: list[Cell]) -> list[Cell]:
    keys = [(bin(taste[r][c]).count("1"), -faith[r][c], r, c) for r, c in leaders]
    return [(r, c) for _, _, r, c in sorted(keys)]


def act(taste: Board, faith: Board, hit: list[list[bool]], row: int, column: int) -> None:
    size = len(taste)
    # Read both from the faith before it drops to 1.
    power = faith[row][column] - 1
    down, right = SIDES[faith[row][column] % 4]
    faith[row][column] = 1
    r, c = row + down, column + right
    while 0 <= r < size and 0 <= c < size and power > 0:
        if taste[r][c] != taste[row][column]:
            hit[r][c] = True
            if power > faith[r][c]:
                taste[r][c] = taste[row][column]
                power -= faith[r][c] + 1
                faith[r][c] += 1
            else:
                taste[r][c] |= taste[row][column]
                faith[r][c] += power
                power = 0
        r, c = r + down, c + right


def spread(taste: Board, faith: Board, leaders: list[Cell]) -> None:
    size = len(taste)
    hit = [[False] * size for _ in range(size)]
    for row, column in leaders:
        if not hit[row][column]:
            act(taste, faith, hit, row, column)


def report(taste: Board, faith: Board) -> str:
    size = len(taste)
    totals = [0] * 8
    for r in range(size):
        for c in range(size):
            totals[taste[r][c]] += faith[r][c]
    return " ".join(str(totals[bits]) for bits in REPORTED)


def main(words: Iterator[str]) -> str:
    size, days = int(next(words)), int(next(words))
    flavour = {"T": MINT, "C": CHOCO, "M": MILK}
    taste = [[flavour[letter] for letter in next(words)] for _ in range(size)]
    faith = [[int(next(words)) for _ in range(size)] for _ in range(size)]
    lines = []
    for _ in range(days):
        leaders = elect(taste, faith)
        leaders = order(taste, faith, leaders)
        spread(taste, faith, leaders)
        lines.append(report(taste, faith))
    return "\n".join(lines)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
