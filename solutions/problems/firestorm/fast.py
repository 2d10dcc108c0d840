"""Firestorm on one long integer, a byte a cell: all the cells melt in a few operations."""

from operator import itemgetter

HAS_ICE = bytes([0] + [1] * 255)


def sources(size: int, side: int) -> list[int]:
    """Where each cell's ice comes from in a turn. Every row ends with a spare cell."""
    width = size + 1
    result = list(range(size * width))
    for row in range(size):
        for column in range(size):
            r, c = row % side, column % side
            result[row * width + column] = (row - r + side - 1 - c) * width + column - c + r
    return result


def melt(board: bytes, width: int, ones: int) -> bytes:
    icy = int.from_bytes(board.translate(HAS_ICE), "little")
    around = (icy << 8) + (icy >> 8) + (icy << 8 * width) + (icy >> 8 * width)
    # Adding 1 to a count of 3 or 4 sets its third bit.
    safe = (around + ones) >> 2
    return (int.from_bytes(board, "little") - (icy & ~safe)).to_bytes(len(board), "little")


def largest_group(board: bytes, width: int) -> int:
    left = {cell for cell, amount in enumerate(board) if amount}
    largest = 0
    while left:
        group = [left.pop()]
        for cell in group:
            joined = left & {cell - width, cell - 1, cell + 1, cell + width}
            left -= joined
            group.extend(joined)
        largest = max(largest, len(group))
    return largest


def solve(text: str) -> str:
    n, spells, *values = map(int, text.split())
    size = 1 << n
    board = b"".join(bytes([*values[at : at + size], 0]) for at in range(0, size * size, size))
    levels = values[size * size :][:spells]
    turns = {level: itemgetter(*sources(size, 1 << level)) for level in set(levels)}
    ones = int.from_bytes(b"\1" * len(board), "little")
    for level in levels:
        board = melt(bytes(turns[level](board)), size + 1, ones)
    return f"{sum(board)}\n{largest_group(board, size + 1)}"


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
