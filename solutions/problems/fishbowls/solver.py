"""Fishbowls as a list of columns: lifting a block is moving its bowls onto other columns."""

from collections.abc import Iterator

Row = list[int]  # the fish in each bowl, from the left
Columns = list[list[int]]  # from the left, and each column from the floor up


def add_fish(bowls: Row) -> None:
    fewest = min(bowls)
    for i in range(len(bowls)):
        if bowls[i] == fewest:
            bowls[i] += 1


def roll(bowls: Row) -> Columns:
    columns = [[fish] for fish in bowls]
    width, height = 1, 1  # of the block to lift; the first is a single bowl
    while height <= len(columns) - width:
        block, columns = columns[:width], columns[width:]
        # Clockwise: the rightmost column lands first, with its bottom bowl on the left.
        for column in reversed(block):
            for level in range(height):
                columns[level].append(column[level])
        width, height = height, width + 1
    return columns


def fold(bowls: Row) -> Columns:
    columns = [[fish] for fish in bowls]
    for _ in range(2):
        half = len(columns) // 2
        block, columns = columns[:half], columns[half:]
        # A half turn reverses the order of the columns, and each column too.
        for x in range(half):
            columns[x] += reversed(block[half - 1 - x])
    return columns


def share(columns: Columns) -> Columns:
    """Each pair is met from both sides, and only the fuller bowl gives."""
    after = [column[:] for column in columns]
    for x in range(len(columns)):
        for y in range(len(columns[x])):
            for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                if 0 <= nx < len(columns) and 0 <= ny < len(columns[nx]):
                    moved = (columns[x][y] - columns[nx][ny]) // 5
                    if moved > 0:
                        after[x][y] -= moved
                        after[nx][ny] += moved
    return after


def lay_out(columns: Columns) -> Row:
    return [fish for column in columns for fish in column]


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    count, allowed = next(numbers), next(numbers)
    bowls = [next(numbers) for _ in range(count)]
    rounds = 0
    while max(bowls) - min(bowls) > allowed:
        add_fish(bowls)
        bowls = lay_out(share(roll(bowls)))
        bowls = lay_out(share(fold(bowls)))
        rounds += 1
    return str(rounds)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
