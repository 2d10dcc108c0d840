"""Baby Whale by direct simulation, with two searches for each swim that both stop early."""

from collections.abc import Iterator

Board = list[list[int]]
Visited = list[list[bool]]
Cell = tuple[int, int]

SEA, UNREACHED, NONE = 0, -1, -1
# Left, down, right, up: the order of a swim, and each is a left turn from the one before.
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
HEADINGS = [3, 1, 0, 2]  # the input's up, down, left and right, as indices of STEPS
TURNS = [0, 1, 3, 2]  # ahead, left, right and behind, counted in left turns


def is_sea(board: Board, row: int, column: int) -> bool:
    size = len(board)
    return 0 <= row < size and 0 <= column < size and board[row][column] == SEA


def step(board: Board, visited: Visited, whale: Cell, heading: int) -> int:
    """The direction of the best unvisited neighbour, or NONE."""
    for turn in TURNS:
        way = (heading + turn) % 4
        r, c = whale[0] + STEPS[way][0], whale[1] + STEPS[way][1]
        if is_sea(board, r, c) and not visited[r][c]:
            return way
    return NONE


def start_search(size: int, start: Cell) -> Board:
    distance = [[UNREACHED] * size for _ in range(size)]
    distance[start[0]][start[1]] = 0
    return distance


def widen(board: Board, distance: Board, ring: list[Cell]) -> list[Cell]:
    """The sea that is one step further out than the ring, visited or not."""
    next_ring = []
    for row, column in ring:
        for down, right in STEPS:
            r, c = row + down, column + right
            if is_sea(board, r, c) and distance[r][c] == UNREACHED:
                distance[r][c] = distance[row][column] + 1
                next_ring.append((r, c))
    return next_ring


def find_target(board: Board, visited: Visited, whale: Cell) -> Cell:
    distance = start_search(len(board), whale)
    ring = [whale]
    nearest: list[Cell] = []
    while ring and not nearest:
        ring = widen(board, distance, ring)
        nearest = [(r, c) for r, c in ring if not visited[r][c]]
    # the topmost, then the leftmost
    return min(nearest)


def swim(board: Board, whale: Cell, target: Cell) -> int:
    """The direction of the last step on the way to the target."""
    row, column = whale
    # Search from the target, so that each cell knows how far it has left to go.
    distance = start_search(len(board), target)
    ring = [target]
    while distance[row][column] == UNREACHED:
        ring = widen(board, distance, ring)
    heading = NONE
    while distance[row][column] > 0:
        for way in range(4):
            r, c = row + STEPS[way][0], column + STEPS[way][1]
            if is_sea(board, r, c) and distance[r][c] == distance[row][column] - 1:
                row, column, heading = r, c, way
                break
    return heading


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size = next(numbers)
    whale = (next(numbers) - 1, next(numbers) - 1)
    heading = HEADINGS[next(numbers) - 1]
    board = [[next(numbers) for _ in range(size)] for _ in range(size)]
    sea_cells = sum(line.count(SEA) for line in board)
    visited = [[False] * size for _ in range(size)]
    visited[whale[0]][whale[1]] = True
    order = [whale]
    while len(order) < sea_cells:
        way = step(board, visited, whale, heading)
        if way != NONE:
            heading = way
            whale = (whale[0] + STEPS[way][0], whale[1] + STEPS[way][1])
        else:
            target = find_target(board, visited, whale)
            heading = swim(board, whale, target)
            whale = target
        visited[whale[0]][whale[1]] = True
        order.append(whale)
    return "\n".join(f"{row + 1} {column + 1}" for row, column in order)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
