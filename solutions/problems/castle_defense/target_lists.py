"""Castle Defense with target lists: sort each archer's enemies once, and reuse the order."""

from collections.abc import Iterator
from itertools import combinations

Cell = tuple[int, int]
Targets = list[Cell]  # the enemies in range, in the order an archer would shoot them


def targets(enemies: list[Cell], reach: int, archer_row: int, archer_column: int) -> Targets:
    def distance(enemy: Cell) -> int:
        return archer_row - enemy[0] + abs(archer_column - enemy[1])

    in_range = [enemy for enemy in enemies if enemy[0] < archer_row and distance(enemy) <= reach]
    return sorted(in_range, key=lambda enemy: (distance(enemy), enemy[1]))


def kills(archers: tuple[list[Targets], ...]) -> int:
    dead: set[Cell] = set()
    for turn in zip(*archers):
        shot = []
        for candidates in turn:
            for enemy in candidates:
                if enemy not in dead:
                    shot.append(enemy)
                    break
        dead.update(shot)  # only now, when all three have aimed
    return len(dead)


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    rows, columns, reach = next(numbers), next(numbers), next(numbers)
    enemies = [(row, column) for row in range(rows) for column in range(columns) if next(numbers)]
    lists = [
        [targets(enemies, reach, row, column) for row in range(rows, 0, -1)]
        for column in range(columns)
    ]
    return str(max(map(kills, combinations(lists, 3))))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
