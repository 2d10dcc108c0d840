"""Puyo Puyo on the grid as it is given, with a recursive flood fill."""

from collections.abc import Iterator

Field = list[list[str]]
Seen = list[list[bool]]
Cell = tuple[int, int]

ROWS, COLUMNS = 12, 6
EMPTY = "."
DR = (-1, 0, 1, 0)
DC = (0, 1, 0, -1)


def flood(field: Field, seen: Seen, row: int, column: int, group: list[Cell]) -> None:
    """Add this cell to the group, and every unseen cell of its colour that it leads to."""
    seen[row][column] = True
    group.append((row, column))
    for side in range(4):
        r, c = row + DR[side], column + DC[side]
        inside = 0 <= r < ROWS and 0 <= c < COLUMNS
        if inside and not seen[r][c] and field[r][c] == field[row][column]:
            flood(field, seen, r, c, group)


def pop_groups(field: Field) -> bool:
    """Erase every group of four or more, and tell whether there was one."""
    seen = [[False] * COLUMNS for _ in range(ROWS)]
    popped = False
    for row in range(ROWS):
        for column in range(COLUMNS):
            if field[row][column] == EMPTY or seen[row][column]:
                continue
            group: list[Cell] = []
            flood(field, seen, row, column, group)
            if len(group) >= 4:
                popped = True
                for r, c in group:
                    field[r][c] = EMPTY
    return popped


def fall(field: Field) -> None:
    for column in range(COLUMNS):
        pieces = [line[column] for line in field if line[column] != EMPTY]
        # The last piece collected is the lowest, so it is the first to go back.
        for row in range(ROWS - 1, -1, -1):
            field[row][column] = pieces.pop() if pieces else EMPTY


def chain_length(field: Field) -> int:
    rounds = 0
    while pop_groups(field):
        fall(field)
        rounds += 1
    return rounds


def main(words: Iterator[str]) -> str:
    field = [list(next(words)) for _ in range(ROWS)]
    return str(chain_length(field))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
