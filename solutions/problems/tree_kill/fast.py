"""Tree Kill with running sums: a diagonal's trees are one subtraction, however long it is."""

Board = list[int]  # row after row, inside a border of walls


def spread(board: Board, width: int, wooded: list[int], free: set[int]) -> None:
    sides = (-width, -1, 1, width)
    for cell in {near + side for near in free for side in sides}.intersection(wooded):
        takers = [cell + side for side in sides if cell + side in free]
        for near in takers:
            board[near] += board[cell] // len(takers)


def tolls(board: Board, wooded: list[int], diagonals: list[int], reach: int) -> Board:
    """How many trees a spray on each cell would kill."""
    result = board[:]
    for step in diagonals:
        # The trees and the cells from here to the first cell that is not wooded.
        trees, length = [0] * len(board), [0] * len(board)
        for cell in wooded if step < 0 else reversed(wooded):
            beyond, count = trees[cell + step], length[cell + step]
            trees[cell], length[cell] = beyond + board[cell], count + 1
            result[cell] += beyond - trees[cell + step * (reach + 1)] if count > reach else beyond
    return result


def covered(board: Board, diagonals: list[int], reach: int, centre: int) -> list[int]:
    cells = [centre]
    for step in diagonals:
        for distance in range(1, reach + 1):
            cells.append(centre + step * distance)
            if board[cells[-1]] <= 0:
                break
    return cells


def solve(text: str) -> str:
    size, years, reach, duration, *values = map(int, text.split())
    width = size + 2
    diagonals = [-width - 1, -width + 1, width - 1, width + 1]
    board = [-1] * width**2
    for index, value in enumerate(values):
        board[(index // size + 1) * width + index % size + 1] = value
    land = [cell for cell, value in enumerate(board) if value >= 0]
    poisoned_until = [0] * len(board)
    killed = 0
    for year in range(1, years + 1):
        wooded = [cell for cell in land if board[cell]]
        if not wooded:
            break
        has = [1 if value > 0 else 0 for value in board]
        for cell in wooded:
            board[cell] += has[cell - width] + has[cell - 1] + has[cell + 1] + has[cell + width]
        free = {cell for cell in land if not board[cell] and poisoned_until[cell] < year}
        spread(board, width, wooded, free)
        toll = tolls(board, [cell for cell in land if board[cell]], diagonals, reach)
        most = max(toll)
        killed += most
        for cell in covered(board, diagonals, reach, toll.index(most)):
            board[cell] = min(board[cell], 0)
            poisoned_until[cell] = year + duration
    return str(killed)


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
