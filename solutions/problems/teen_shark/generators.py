from collections.abc import Sequence
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.formats.reading.cases import read_clean
from solutions.problems.teen_shark.fast import solve
from solutions.problems.teen_shark.format import FORMAT

NUMBERS = range(1, 17)
DIRECTIONS = range(1, 9)
INTO_THE_BOARD = (5, 6, 7)  # from the shark's corner; any other first direction ends the game


def board(numbers: Sequence[int], directions: Sequence[int]) -> Data:
    values = [value for pair in zip(numbers, directions) for value in pair]
    return {"board": [values[start : start + 8] for start in range(0, 32, 8)]}


def shuffled(rng: Random, size: float) -> Data:
    directions = [rng.choice(INTO_THE_BOARD), *rng.choices(DIRECTIONS, k=15)]
    return board(rng.sample(NUMBERS, 16), directions)


def shoal(rng: Random, size: float) -> Data:
    """The fish share a few directions, so they crowd one side and leave gaps on the other."""
    shared = rng.sample(DIRECTIONS, rng.randint(1, 3))
    return board(rng.sample(NUMBERS, 16), [rng.choice(INTO_THE_BOARD), *rng.choices(shared, k=15)])


def long_hunt(rng: Random, size: float) -> Data:
    """The richest of several boards: long games have the gaps and branches that short ones lack."""
    boards = [shuffled(rng, size) for _ in range(4 + round(12 * size))]
    return max(boards, key=lambda data: int(solve(FORMAT.write(data))))


GENERATORS = (shuffled, shoal, long_hunt)


def edge_cases() -> list[Data]:
    """All the fish face one way. With five of the eight, the shark eats only the first."""
    return [board(order, [way] * 16) for order in (NUMBERS, NUMBERS[::-1]) for way in DIRECTIONS]


def slowest() -> list[Data]:
    """A board with an unusually large search tree, found by hill climbing."""
    text = "6 6 1 1 16 8 7 8\n2 5 12 2 13 4 3 6\n11 3 10 1 9 2 15 6\n4 2 5 6 8 1 14 3\n"
    return [read_clean(FORMAT, text)]
