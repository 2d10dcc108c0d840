"""The sizes of a map's rooms, and each cell's distance to an exit."""

from collections import deque

Board = list[str]  # "#" is a wall, "." is floor, "E" is floor with an exit
Cell = tuple[int, int]


def neighbours(board: Board, cell: Cell) -> list[Cell]:
    found = []
    for dr, dc in ((-1, 0), (0, 1), (1, 0), (0, -1)):
        r, c = cell[0] + dr, cell[1] + dc
        inside = 0 <= r < len(board) and 0 <= c < len(board[0])
        if inside and board[r][c] != "#":
            found.append((r, c))
    return found


def find(board: Board, wanted: str) -> list[Cell]:
    cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
    return [(r, c) for r, c in cells if board[r][c] in wanted]


def fill(board: Board, start: Cell, seen: set[Cell]) -> list[Cell]:
    room, waiting = [], [start]
    seen.add(start)
    while waiting:
        cell = waiting.pop()
        room.append(cell)
        for near in neighbours(board, cell):
            if near not in seen:
                seen.add(near)  # now, so that no other cell adds it again
                waiting.append(near)
    return room


def rooms(board: Board) -> list[list[Cell]]:
    seen: set[Cell] = set()  # one for the whole board
    found = []
    for cell in find(board, ".E"):
        if cell not in seen:
            found.append(fill(board, cell, seen))
    return found


def distances(board: Board, starts: list[Cell]) -> dict[Cell, int]:
    distance = dict.fromkeys(starts, 0)  # doubles as `seen`
    waiting = deque(starts)
    while waiting:
        cell = waiting.popleft()  # the oldest, and so the nearest
        for near in neighbours(board, cell):
            if near not in distance:
                distance[near] = distance[cell] + 1
                waiting.append(near)
    return distance


def solve(text: str) -> str:
    board = text.split()
    distance = distances(board, find(board, "E"))
    lines = [" ".join(str(len(room)) for room in rooms(board))]
    for r, row in enumerate(board):
        shown = [distance.get((r, c), it) for c, it in enumerate(row)]
        lines.append(" ".join(f"{it:>2}" for it in shown))
    return "\n".join(lines)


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
