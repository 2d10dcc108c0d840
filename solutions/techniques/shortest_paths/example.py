"""A walk to a goal by a shortest path: of equally good steps, the first in a given order."""

from collections import deque

Board = list[str]  # "#" is a wall, "." is floor, "S" is the start, "G" is the goal
Cell = tuple[int, int]

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def step(cell: Cell, direction: str) -> Cell:
    dr, dc = STEPS[direction]
    return cell[0] + dr, cell[1] + dc


def distances_to(board: Board, goal: Cell) -> dict[Cell, int]:
    distance = {goal: 0}
    waiting = deque([goal])
    while waiting:
        cell = waiting.popleft()
        for direction in STEPS:  # in any order: the distances come out the same
            r, c = near = step(cell, direction)
            inside = 0 <= r < len(board) and 0 <= c < len(board[0])
            if inside and board[r][c] != "#" and near not in distance:
                distance[near] = distance[cell] + 1
                waiting.append(near)
    return distance


def best_direction(distance: dict[Cell, int], cell: Cell, order: str) -> str:
    nearer = [it for it in order if distance.get(step(cell, it)) == distance[cell] - 1]
    return nearer[0]


def walk(distance: dict[Cell, int], cell: Cell, order: str) -> str:
    route = ""
    while distance[cell] > 0:
        direction = best_direction(distance, cell, order)
        route += direction
        cell = step(cell, direction)
    return route


def find(board: Board, letter: str) -> Cell:
    return next((r, row.index(letter)) for r, row in enumerate(board) if letter in row)


def solve(text: str) -> str:
    order, *board = text.split()
    start, distance = find(board, "S"), distances_to(board, find(board, "G"))
    return walk(distance, start, order) if start in distance else "-1"


def read_text() -> str:
    """All of the input, line by line until it ends."""
    lines = []
    try:
        while True:
            lines.append(input())
    except EOFError:
        return "\n".join(lines)


if __name__ == "__main__":
    print(solve(read_text()))
