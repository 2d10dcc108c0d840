"""Blizzard on a list: unroll the spiral once, and never touch the board again."""

from collections.abc import Iterator

Board = list[list[int]]
Line = list[int]  # the marbles from the centre out, without gaps

AIMS = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # up, down, left, right
TURNS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # left, down, right, up


def spiral(size: int) -> Board:
    """Each cell's index in the line."""
    place = [[-1] * size for _ in range(size)]
    row = column = size // 2
    index = 0
    for leg in range(2 * size - 1):
        down, right = TURNS[leg % 4]
        for _ in range(min(leg // 2 + 1, size - 1)):  # 1, 1, 2, 2, ...; the last leg is cut short
            row, column = row + down, column + right
            place[row][column] = index
            index += 1
    return place


def unroll(board: Board, place: Board) -> Line:
    size = len(board)
    line = [0] * (size * size - 1)
    for row in range(size):
        for column in range(size):
            if board[row][column]:
                line[place[row][column]] = board[row][column]
    return [number for number in line if number]


def strike(line: Line, place: Board, aim: int, reach: int) -> None:
    centre = len(place) // 2
    down, right = AIMS[aim]
    for steps in range(reach, 0, -1):  # farthest first, so that the other indices stay true
        index = place[centre + down * steps][centre + right * steps]
        if index < len(line):
            del line[index]


def runs(line: Line) -> list[list[int]]:
    """Each run as its length and its number."""
    found: list[list[int]] = []
    for number in line:
        if found and found[-1][1] == number:
            found[-1][0] += 1
        else:
            found.append([1, number])
    return found


def explode(line: Line) -> int:
    """One wave. Returns its points."""
    points = 0
    before = runs(line)
    line.clear()
    for length, number in before:
        if length >= 4:
            points += length * number
        else:
            line += [number] * length
    return points


def rewrite(line: Line, capacity: int) -> Line:
    after = []
    for run in runs(line):
        after += run
    return after[:capacity]


def simulate(board: Board, spells: list[tuple[int, int]]) -> int:
    size = len(board)
    place = spiral(size)
    line = unroll(board, place)
    score = 0
    for direction, reach in spells:
        strike(line, place, direction - 1, reach)
        while points := explode(line):
            score += points
        line = rewrite(line, size * size - 1)
    return score


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, count = next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(size)] for _ in range(size)]
    spells = [(next(numbers), next(numbers)) for _ in range(count)]
    return str(simulate(board, spells))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
