"""Adult Shark as it is stated: move every shark, then count every scent down."""

from collections.abc import Iterator

Board = list[list[int]]
Shark = tuple[int, int, int, int]  # number, row, column, heading
Orders = list[list[list[int]]]  # for each shark and heading, the four directions, best first

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def choose(shark: Shark, orders: Orders, owner: Board) -> Shark:
    """Two passes over the same order: first for no scent, then for the shark's own."""
    number, row, column, heading = shark
    for wanted in (0, number):
        for direction in orders[number - 1][heading]:
            r, c = row + STEPS[direction][0], column + STEPS[direction][1]
            if 0 <= r < len(owner) and 0 <= c < len(owner) and owner[r][c] == wanted:
                return number, r, c, direction
    return shark  # never reached: a shark can always go back


def move(sharks: list[Shark], orders: Orders, owner: Board) -> list[Shark]:
    taken = [[False] * len(owner) for _ in owner]
    moved = []
    for shark in sharks:
        number, row, column, heading = choose(shark, orders, owner)
        if not taken[row][column]:  # otherwise a lower number is there already
            taken[row][column] = True
            moved.append((number, row, column, heading))
    return moved


def fade(owner: Board, strength: Board) -> None:
    for row in range(len(owner)):
        for column in range(len(owner)):
            if strength[row][column] > 0:
                strength[row][column] -= 1
                if strength[row][column] == 0:
                    owner[row][column] = 0


def leave_scents(sharks: list[Shark], owner: Board, strength: Board, k: int) -> None:
    for number, row, column, _ in sharks:
        owner[row][column] = number
        strength[row][column] = k


def play(sharks: list[Shark], orders: Orders, side: int, k: int) -> int:
    owner = [[0] * side for _ in range(side)]
    strength = [[0] * side for _ in range(side)]
    leave_scents(sharks, owner, strength, k)
    for second in range(1, 1001):
        sharks = move(sharks, orders, owner)
        if len(sharks) == 1:
            return second
        fade(owner, strength)
        leave_scents(sharks, owner, strength, k)
    return -1


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    side, count, k = next(numbers), next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(side)] for _ in range(side)]
    headings = [next(numbers) - 1 for _ in range(count)]
    orders = [[[next(numbers) - 1 for _ in range(4)] for _ in range(4)] for _ in range(count)]
    sharks = []
    for row in range(side):
        for column in range(side):
            number = board[row][column]
            if number != 0:
                sharks.append((number, row, column, headings[number - 1]))
    sharks.sort()  # lowest number first
    return str(play(sharks, orders, side, k))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
