"""Knights by direct simulation: find everyone who is pushed, and only then move them."""

from collections.abc import Iterator

Board = list[list[int]]
Step = tuple[int, int]

TRAP, WALL = 1, 2
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # up, right, down, left


class Knight:
    def __init__(self, top: int, left: int, height: int, width: int, health: int) -> None:
        self.top, self.left, self.height, self.width = top, left, height, width
        self.health = health
        self.lost = 0


def count_under(board: Board, knight: Knight, step: Step, kind: int) -> int:
    """How many cells of this kind the knight would cover after the step."""
    top, left = knight.top + step[0], knight.left + step[1]
    count = 0
    for row in range(top, top + knight.height):
        for column in range(left, left + knight.width):
            if board[row][column] == kind:
                count += 1
    return count


def pushes(mover: Knight, other: Knight, step: Step) -> bool:
    top, left = mover.top + step[0], mover.left + step[1]
    share_rows = top < other.top + other.height and other.top < top + mover.height
    share_columns = left < other.left + other.width and other.left < left + mover.width
    return share_rows and share_columns


def gather(knights: list[Knight], ordered: Knight, step: Step) -> list[Knight]:
    """The movers, with the ordered knight first. Nobody moves yet."""
    movers = [ordered]
    for mover in movers:  # the loop also reaches those appended on the way
        for other in knights:
            if other.health > 0 and other not in movers and pushes(mover, other, step):
                movers.append(other)
    return movers


def move_all(board: Board, movers: list[Knight], step: Step) -> bool:
    """Move them all, or none. Returns whether they went."""
    for mover in movers:
        if count_under(board, mover, step, WALL) > 0:
            return False
    for mover in movers:
        mover.top += step[0]
        mover.left += step[1]
    return True


def damage(board: Board, movers: list[Knight]) -> None:
    for mover in movers[1:]:
        traps = count_under(board, mover, (0, 0), TRAP)
        mover.health -= traps
        mover.lost += traps


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, knight_count, order_count = next(numbers), next(numbers), next(numbers)
    # A ring of walls stands for the edge, and makes rows and columns count from 1.
    board = [[WALL] * (size + 2) for _ in range(size + 2)]
    for row in range(1, size + 1):
        for column in range(1, size + 1):
            board[row][column] = next(numbers)
    knights = [Knight(*[next(numbers) for _ in range(5)]) for _ in range(knight_count)]
    for _ in range(order_count):
        ordered, step = knights[next(numbers) - 1], STEPS[next(numbers)]
        if ordered.health > 0:
            movers = gather(knights, ordered, step)
            if move_all(board, movers, step):
                damage(board, movers)
    return str(sum(knight.lost for knight in knights if knight.health > 0))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
