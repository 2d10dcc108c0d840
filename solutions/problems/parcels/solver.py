"""Parcels by direct simulation: a board of numbers, and a list of rectangles in input order."""

from collections.abc import Iterator

Board = list[list[int]]

EMPTY = 0
LEFT, RIGHT = 0, 1


class Parcel:
    def __init__(self, number: int, height: int, width: int, column: int) -> None:
        self.number, self.height, self.width = number, height, width
        self.top, self.left = 0, column - 1
        self.gone = False


def paint(hold: Board, parcel: Parcel, value: int) -> None:
    for row in range(parcel.top, parcel.top + parcel.height):
        for column in range(parcel.left, parcel.left + parcel.width):
            hold[row][column] = value


def can_fall(hold: Board, parcel: Parcel) -> bool:
    below = parcel.top + parcel.height
    if below == len(hold):
        return False
    for column in range(parcel.left, parcel.left + parcel.width):
        if hold[below][column] != EMPTY:
            return False
    return True


def drop(hold: Board, parcel: Parcel) -> None:
    """Lower a parcel that is not on the board as far as it goes, and paint it there."""
    while can_fall(hold, parcel):
        parcel.top += 1
    paint(hold, parcel, parcel.number)


def can_leave(hold: Board, parcel: Parcel, side: int) -> bool:
    start = 0 if side == LEFT else parcel.left + parcel.width
    end = parcel.left if side == LEFT else len(hold)
    for row in range(parcel.top, parcel.top + parcel.height):
        for column in range(start, end):
            if hold[row][column] != EMPTY:
                return False
    return True


def unload(hold: Board, parcels: list[Parcel], side: int) -> int:
    free = [it for it in parcels if not it.gone and can_leave(hold, it, side)]
    chosen = min(free, key=lambda it: it.number)
    paint(hold, chosen, EMPTY)
    chosen.gone = True
    return chosen.number


def settle(hold: Board, parcels: list[Parcel]) -> None:
    """Whatever is under a parcel came in before it, so one pass in input order is enough."""
    for parcel in parcels:
        if not parcel.gone:
            paint(hold, parcel, EMPTY)
            drop(hold, parcel)


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, count = next(numbers), next(numbers)
    hold = [[EMPTY] * size for _ in range(size)]
    parcels = []
    for _ in range(count):
        parcel = Parcel(next(numbers), next(numbers), next(numbers), next(numbers))
        drop(hold, parcel)
        parcels.append(parcel)
    order = []
    for turn in range(count):
        order.append(unload(hold, parcels, LEFT if turn % 2 == 0 else RIGHT))
        settle(hold, parcels)
    return "\n".join(map(str, order))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
