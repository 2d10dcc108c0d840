"""A stress test for a program that seeks the largest square of 1s."""

import random
from collections.abc import Iterator

Board = list[list[int]]


def suspect(board: Board) -> int:
    """side[r][c] is meant to be the largest square that ends at (r, c)."""
    side = [row[:] for row in board]
    for r in range(1, len(board)):
        for c in range(1, len(board[0])):
            if board[r][c]:
                side[r][c] = 1 + min(side[r - 1][c], side[r][c - 1])
    return max(map(max, side))


def brute_force(board: Board) -> int:
    rows, columns, best = len(board), len(board[0]), 0
    for top in range(rows):
        for left in range(columns):
            for side in range(1, min(rows - top, columns - left) + 1):
                band = board[top : top + side]
                if all(0 not in row[left : left + side] for row in band):
                    best = max(best, side)
    return best


def fails(board: Board) -> bool:
    return suspect([row[:] for row in board]) != brute_force(board)


def edge_cases(most: int) -> Iterator[Board]:
    for rows, columns in ((1, 1), (1, most), (most, 1), (most, most)):
        for value in (0, 1):
            yield [[value] * columns for _ in range(rows)]


def random_board(rng: random.Random, most: int) -> Board:
    rows, columns = rng.randint(1, most), rng.randint(1, most)
    density = rng.random()
    board = []
    for _ in range(rows):
        board.append([int(rng.random() < density) for _ in range(columns)])
    return board


def smaller(board: Board) -> Iterator[Board]:
    """Every legal board that is one step simpler, the big steps first."""
    rows, columns = len(board), len(board[0])
    if rows > 1:
        for r in range(rows):
            yield board[:r] + board[r + 1 :]
    if columns > 1:
        for c in range(columns):
            yield [row[:c] + row[c + 1 :] for row in board]
    for r in range(rows):
        for c in range(columns):
            if board[r][c]:
                cleared = [row[:] for row in board]
                cleared[r][c] = 0
                yield cleared


def shrink(board: Board) -> Board:
    while simpler := next(filter(fails, smaller(board)), None):
        board = simpler
    return board


def report(title: str, board: Board) -> str:
    heading = f"{title}: expected {brute_force(board)}, got {suspect(board)}"
    return "\n".join([heading, *(" ".join(map(str, row)) for row in board)])


def solve(text: str) -> str:
    seed, trials, most = map(int, text.split())
    rng = random.Random(seed)
    boards = list(edge_cases(most))
    boards += [random_board(rng, most) for _ in range(trials)]
    for number, board in enumerate(boards, 1):
        if fails(board):
            found = report(f"case {number}", board)
            return found + "\n" + report("shrunk", shrink(board))
    return f"no difference in {len(boards)} cases"


if __name__ == "__main__":
    print(solve(input()))
