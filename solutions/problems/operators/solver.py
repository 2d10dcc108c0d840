"""Inserting Operators by backtracking: fill the gaps from the left, and carry the result along."""

from collections.abc import Iterator

Stock = list[int]  # how many of each operator are left
Extremes = tuple[int, int]  # largest, smallest

PLUS, MINUS, TIMES, DIVIDE = 0, 1, 2, 3
BOUND = 1_000_000_000


def calculate(value: int, operator: int, number: int) -> int:
    if operator == PLUS:
        return value + number
    if operator == MINUS:
        return value - number
    if operator == TIMES:
        return value * number
    # Division rounds towards zero.
    if value < 0:
        return -(-value // number)
    return value // number


def place(numbers: list[int], stock: Stock, used: int, value: int) -> Extremes:
    """The extremes within reach, when the numbers used so far make this value."""
    if used == len(numbers):
        return value, value
    largest, smallest = -BOUND, BOUND
    for operator in (PLUS, MINUS, TIMES, DIVIDE):
        if stock[operator] > 0:
            result = calculate(value, operator, numbers[used])
            stock[operator] -= 1
            high, low = place(numbers, stock, used + 1, result)
            stock[operator] += 1
            largest = max(largest, high)
            smallest = min(smallest, low)
    return largest, smallest


def main(words: Iterator[str]) -> str:
    count = int(next(words))
    numbers = [int(next(words)) for _ in range(count)]
    stock = [int(next(words)) for _ in range(4)]
    largest, smallest = place(numbers, stock, 1, numbers[0])
    return f"{largest}\n{smallest}"


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
