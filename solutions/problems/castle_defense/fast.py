"""Castle Defense on bitmasks: one bit an enemy, in the order an archer would shoot."""

from itertools import combinations

Board = list[list[int]]
Enemies = int  # a set of cells, one bit each
Sight = list[Enemies]  # the enemies at each distance from an archer, nearest first


def bit(board: Board, row: int, column: int) -> Enemies:
    """Columns come first, so the lowest bit of any set is its leftmost enemy."""
    return board[row][column] << (column * len(board) + row)


def sight(board: Board, reach: int, archer_row: int, archer_column: int) -> Sight:
    rings = [0] * (reach + 1)
    for row in range(max(0, archer_row - reach), archer_row):
        up = archer_row - row
        first, last = archer_column - (reach - up), archer_column + (reach - up)
        for column in range(max(0, first), min(len(board[0]), last + 1)):
            rings[up + abs(column - archer_column)] |= bit(board, row, column)
    return [ring for ring in rings if ring]


def kills(archers: tuple[list[Sight], ...], everyone: Enemies) -> int:
    alive = everyone
    for turn in zip(*archers):
        targets = 0
        for rings in turn:
            for ring in rings:
                in_view = ring & alive
                if in_view:
                    targets |= in_view & -in_view  # the lowest bit
                    break
        alive ^= targets  # only now, when all three have aimed
    return bin(everyone ^ alive).count("1")


def solve(text: str) -> str:
    rows, columns, reach, *values = map(int, text.split())
    board = [values[row * columns : (row + 1) * columns] for row in range(rows)]
    everyone = sum(bit(board, row, column) for row in range(rows) for column in range(columns))
    # The archers walk up the board, so each column has one sight for every turn.
    sights = [
        [sight(board, reach, row, column) for row in range(rows, 0, -1)]
        for column in range(columns)
    ]
    return str(max(kills(archers, everyone) for archers in combinations(sights, 3)))


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
