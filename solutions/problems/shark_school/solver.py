"""Shark School by direct simulation: each student looks at every empty seat."""

from collections.abc import Iterator

Room = list[list[int]]  # the student in each seat, or 0
Cell = tuple[int, int]

SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]
POINTS = [0, 1, 10, 100, 1000]


def count_around(room: Room, row: int, column: int, wanted: list[int]) -> int:
    """How many neighbouring seats hold one of the wanted values."""
    n = len(room)
    count = 0
    for down, right in SIDES:
        r, c = row + down, column + right
        if 0 <= r < n and 0 <= c < n and room[r][c] in wanted:
            count += 1
    return count


def choose_seat(room: Room, liked: list[int]) -> Cell:
    n = len(room)
    seat = (0, 0)
    best = (-1, -1)  # worse than any seat, even one with nothing round it
    for row in range(n):
        for column in range(n):
            if room[row][column] == 0:
                friends = count_around(room, row, column, liked)
                empty = count_around(room, row, column, [0])
                # Strictly better, so a tie stays with the topmost, leftmost seat.
                if (friends, empty) > best:
                    best, seat = (friends, empty), (row, column)
    return seat


def score(room: Room, likes: list[list[int]]) -> int:
    n = len(room)
    total = 0
    for row in range(n):
        for column in range(n):
            student = room[row][column]
            total += POINTS[count_around(room, row, column, likes[student])]
    return total


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    n = next(numbers)
    room = [[0] * n for _ in range(n)]
    likes: list[list[int]] = [[] for _ in range(n * n + 1)]  # by the student's number
    for _ in range(n * n):
        student = next(numbers)
        likes[student] = [next(numbers) for _ in range(4)]
        row, column = choose_seat(room, likes[student])
        room[row][column] = student
    return str(score(room, likes))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
