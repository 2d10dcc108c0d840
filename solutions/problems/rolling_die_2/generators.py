from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import filled
from solutions.problems.generating import grow, scatter


def case(rng: Random, size: float, rows: int, columns: int, values: list[int]) -> Data:
    board = scatter(rng, rows, columns, dict.fromkeys(values, 1))
    return {"K": grow(rng, size**2, 4, 300), "board": board}


def scattered(rng: Random, size: float) -> Data:
    return case(rng, size, grow(rng, size, 2, 20), grow(rng, size, 2, 20), list(range(1, 10)))


def large_groups(rng: Random, size: float) -> Data:
    """Two or three of the die's own numbers: groups wind about, and faces often equal cells."""
    values = rng.sample(range(1, 7), rng.randint(2, 3))
    return case(rng, size, grow(rng, size, 3, 20), grow(rng, size, 3, 20), values)


def narrow(rng: Random, size: float) -> Data:
    """Every few moves the die faces an edge."""
    rows, columns = rng.sample((2, grow(rng, size, 2, 20)), 2)
    return case(rng, size, rows, columns, list(range(1, 8)))


GENERATORS = (scattered, large_groups, narrow)


def edge_cases() -> list[Data]:
    chequered = [[3 + (r + c) % 2 for c in range(5)] for r in range(4)]
    boards = filled(2, 2, 1), filled(2, 20, 9), filled(20, 2, 6), chequered
    return [{"K": moves, "board": board} for board in boards for moves in (1, 1000)]


def slowest() -> list[Data]:
    """One group fills the board, which also gives the largest score."""
    return [{"K": 1000, "board": filled(20, 20, 9)}]
