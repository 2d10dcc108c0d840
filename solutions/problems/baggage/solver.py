"""Baggage Belts by direct simulation: one function for each phase of a turn."""

from collections.abc import Iterator

Belts = list[list[int]]  # the input's grid, which never changes
Board = list[list[int]]  # the number of the bag on each cell, or 0

EXIT = 9
# By the input's codes: 1 is down, 2 left, 3 up and 4 right.
STEPS = [(0, 0), (1, 0), (0, -1), (-1, 0), (0, 1)]


class Bag:
    def __init__(self, due: int, row: int, column: int, weight: int) -> None:
        self.due = due
        self.entry_row = row
        self.entry_column = column
        self.weight = weight
        self.entered = False
        self.stayed = 0  # turns in a row without moving
        self.damaged = False
        self.taken_off = 0


def ahead(belts: Belts, row: int, column: int) -> tuple[int, int]:
    down, right = STEPS[belts[row][column]]
    return row + down, column + right


def beats(bags: dict[int, Bag], one: int, other: int) -> bool:
    if bags[one].weight != bags[other].weight:
        return bags[one].weight > bags[other].weight
    return one < other


def contest(belts: Belts, board: Board, bags: dict[int, Bag]) -> Board:
    """For each cell, the one bag that may go there."""
    size = len(board)
    winner = [[0] * size for _ in range(size)]
    for row in range(size):
        for column in range(size):
            number = board[row][column]
            if number != 0:
                r, c = ahead(belts, row, column)
                if winner[r][c] == 0 or beats(bags, number, winner[r][c]):
                    winner[r][c] = number
    return winner


def can_move(belts: Belts, board: Board, winner: Board, row: int, column: int) -> bool:
    """Every bag from here to the first empty cell must have won the cell ahead of it."""
    while board[row][column] != 0:
        r, c = ahead(belts, row, column)
        if winner[r][c] != board[row][column]:
            return False
        row, column = r, c
    return True


def move(belts: Belts, board: Board, bags: dict[int, Bag]) -> Board:
    """Read the old board and write a new one, so that all bags move at once."""
    size = len(board)
    winner = contest(belts, board, bags)
    after = [[0] * size for _ in range(size)]
    for row in range(size):
        for column in range(size):
            number = board[row][column]
            if number == 0:
                continue
            if can_move(belts, board, winner, row, column):
                r, c = ahead(belts, row, column)
                after[r][c] = number
                bags[number].stayed = 0
            else:
                after[row][column] = number
                bags[number].stayed += 1
    return after


def inspect(belts: Belts, board: Board, bags: dict[int, Bag], turn: int) -> int:
    """Returns how many bags are taken off."""
    size = len(board)
    count = 0
    for row in range(size):
        for column in range(size):
            if board[row][column] == 0:
                continue
            bag = bags[board[row][column]]
            if belts[row][column] == EXIT:
                bag.taken_off = turn
                board[row][column] = 0
                count += 1
            if bag.stayed == 3:
                bag.damaged = True
    return count


def load(board: Board, bags: dict[int, Bag], by_due: list[int], turn: int) -> None:
    """The earliest bag comes first and fills its cell, so the later ones wait."""
    for number in by_due:
        bag = bags[number]
        if not bag.entered and bag.due <= turn and board[bag.entry_row][bag.entry_column] == 0:
            board[bag.entry_row][bag.entry_column] = number
            bag.entered = True


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size = next(numbers)
    belts = [[next(numbers) for _ in range(size)] for _ in range(size)]
    remaining = next(numbers)
    bags = {}
    for number in range(1, remaining + 1):
        due, row, column, weight = next(numbers), next(numbers), next(numbers), next(numbers)
        bags[number] = Bag(due, row - 1, column - 1, weight)
    by_due = sorted(bags, key=lambda number: bags[number].due)
    board = [[0] * size for _ in range(size)]
    turn = 0
    while remaining > 0:
        turn += 1
        board = move(belts, board, bags)
        remaining -= inspect(belts, board, bags, turn)
        load(board, bags, by_due, turn)
    return " ".join(str(-bag.taken_off if bag.damaged else bag.taken_off) for bag in bags.values())


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
