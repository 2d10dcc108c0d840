"""Ancient Ruins by direct simulation: one function for each phase of a round."""

from collections import deque
from collections.abc import Iterator

Board = list[list[int]]  # 0 for a cell that waits to be refilled
Cell = tuple[int, int]

SIZE = 5
SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def turned(board: Board, top: int, left: int, quarters: int) -> Board:
    """A new board, with one 3 x 3 square turned clockwise so many times."""
    for _ in range(quarters):
        after = [line[:] for line in board]
        for r in range(3):
            for c in range(3):
                after[top + c][left + 2 - r] = board[top + r][left + c]
        board = after
    return board


def group_at(board: Board, seen: list[list[bool]], start: Cell) -> list[Cell]:
    seen[start[0]][start[1]] = True
    # The list is the queue too: the loop goes on to the cells that it adds.
    group = [start]
    for row, column in group:
        for down, right in SIDES:
            r, c = row + down, column + right
            inside = 0 <= r < SIZE and 0 <= c < SIZE
            if inside and not seen[r][c] and board[r][c] == board[row][column]:
                seen[r][c] = True
                group.append((r, c))
    return group


def matched(board: Board) -> list[Cell]:
    """All the cells in matches. The board stays as it is."""
    seen = [[False] * SIZE for _ in range(SIZE)]
    cells = []
    for row in range(SIZE):
        for column in range(SIZE):
            if not seen[row][column]:
                group = group_at(board, seen, (row, column))
                if len(group) >= 3:
                    cells += group
    return cells


def turn(board: Board) -> Board:
    """The board after the best choice, or the same board if none makes a match."""
    most, best = 0, board
    # The loops nest in the order of the tie-break, and only a better choice replaces the best.
    for quarters in range(1, 4):
        for left in range(3):
            for top in range(3):
                candidate = turned(board, top, left, quarters)
                count = len(matched(candidate))
                if count > most:
                    most, best = count, candidate
    return best


def collect(board: Board) -> int:
    cells = matched(board)
    for row, column in cells:
        board[row][column] = 0
    return len(cells)


def refill(board: Board, spares: deque[int]) -> None:
    for column in range(SIZE):
        for row in range(SIZE - 1, -1, -1):
            if board[row][column] == 0:
                board[row][column] = spares.popleft()


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    rounds, count = next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(SIZE)] for _ in range(SIZE)]
    spares = deque(next(numbers) for _ in range(count))
    scores = []
    for _ in range(rounds):
        board = turn(board)
        score = 0
        while matched(board):
            score += collect(board)
            refill(board, spares)
        if score == 0:
            break
        scores.append(score)
    return " ".join(map(str, scores))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
