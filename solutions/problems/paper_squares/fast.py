"""Paper Squares with a memo: a position is the cells left to cover and the sheets left in stock."""

from functools import cache

Cells = int  # a set of cells, one bit each
Stock = tuple[int, ...]  # the sheets left of side 1, 2, 3, 4 and 5
STRIDE = 11  # ten cells and an unused bit, so that no sheet wraps round to the next row
TOO_MANY = 26  # one more than all the sheets there are

SQUARES = [
    sum(1 << (row * STRIDE + column) for row in range(side) for column in range(side))
    for side in range(1, 6)
]


def cramped(todo: Cells) -> int:
    """How many cells have no room for a 2 × 2 sheet over them, and so need a 1 × 1 each."""
    corners = todo & todo >> 1 & todo >> STRIDE & todo >> (STRIDE + 1)
    roomy = corners | corners << 1 | corners << STRIDE | corners << (STRIDE + 1)
    return bin(todo ^ roomy).count("1")


@cache
def fewest(todo: Cells, stock: Stock) -> int:
    if not todo:
        return 0
    if cramped(todo) > stock[0]:
        return TOO_MANY
    corner = todo & -todo  # the lowest bit: the first uncovered cell
    best = TOO_MANY
    for index, square in enumerate(SQUARES):
        sheet = square * corner  # multiplying by a single bit shifts the square to it
        if todo & sheet != sheet:
            break  # a larger sheet would not fit either
        if stock[index]:
            rest = (*stock[:index], stock[index] - 1, *stock[index + 1 :])
            best = min(best, 1 + fewest(todo ^ sheet, rest))
    return best


def solve(text: str) -> str:
    todo = sum(int(value) << (i + i // 10) for i, value in enumerate(text.split()))
    best = fewest(todo, (5, 5, 5, 5, 5))
    fewest.cache_clear()  # frees the memory, should another board follow
    return str(best if best < TOO_MANY else -1)


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
