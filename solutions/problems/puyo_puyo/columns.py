"""Puyo Puyo on columns: each is a stack from the floor up, so whatever is left has fallen."""

from collections import deque
from collections.abc import Iterator

Column = list[str]  # its pieces' colours from the floor up, with no gaps
Place = tuple[int, int]  # a column, and a height in it
Pieces = dict[Place, str]

ROWS, COLUMNS = 12, 6
EMPTY = "."


def take_group(unseen: Pieces) -> list[Place]:
    """Remove one piece and all that are joined to it, breadth first."""
    start, colour = unseen.popitem()
    group, queue = [start], deque([start])
    while queue:
        x, height = queue.popleft()
        for near in ((x - 1, height), (x + 1, height), (x, height - 1), (x, height + 1)):
            if unseen.get(near) == colour:
                del unseen[near]
                group.append(near)
                queue.append(near)
    return group


def popping(columns: list[Column]) -> list[Place]:
    unseen = {
        (x, height): colour
        for x, column in enumerate(columns)
        for height, colour in enumerate(column)
    }
    places = []
    while unseen:
        group = take_group(unseen)
        if len(group) >= 4:
            places += group
    return places


def chain_length(columns: list[Column]) -> int:
    rounds = 0
    while places := popping(columns):
        for x, height in sorted(places, reverse=True):  # from the top, so that heights stay true
            del columns[x][height]
        rounds += 1
    return rounds


def main(words: Iterator[str]) -> str:
    lines = [next(words) for _ in range(ROWS)]
    columns = [[line[x] for line in reversed(lines) if line[x] != EMPTY] for x in range(COLUMNS)]
    return str(chain_length(columns))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
