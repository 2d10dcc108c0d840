"""Dice Yut by backtracking: number the cells, and give each throw to each piece in turn."""

from collections.abc import Iterator

START, FINISH = 0, 21
# Cells 1 to 20 are the outer track, 22 to 29 the short cuts, and 30 to 32 the way home.
SCORE = [*range(0, 41, 2), 0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35]
# The finish leads to itself, so a move cannot overshoot.
NEXT = [*range(1, 22), FINISH, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20]


def first_step(cell: int) -> int:
    if cell == 5:
        return 22
    if cell == 10:
        return 25
    if cell == 15:
        return 27
    return NEXT[cell]


def landing(cell: int, steps: int) -> int:
    cell = first_step(cell)
    for _ in range(steps - 1):
        cell = NEXT[cell]
    return cell


def play(rolls: list[int], pieces: list[int], used: int) -> int:
    """The most that the remaining throws can score."""
    if used == len(rolls):
        return 0
    best = 0
    for piece, cell in enumerate(pieces):
        if cell == FINISH:
            continue
        target = landing(cell, rolls[used])
        if target == FINISH or target not in pieces:
            pieces[piece] = target
            best = max(best, SCORE[target] + play(rolls, pieces, used + 1))
            pieces[piece] = cell
        # The pieces after this one are on the start too, and would only repeat its move.
        if cell == START:
            break
    return best


def main(words: Iterator[str]) -> str:
    rolls = [int(next(words)) for _ in range(10)]
    return str(play(rolls, [START] * 4, 0))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
