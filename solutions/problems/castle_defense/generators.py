from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import filled
from solutions.problems.generating import grow, scatter


def scattered(rng: Random, size: float) -> Data:
    rows, columns = grow(rng, size, 3, 15), grow(rng, size, 3, 15)
    density = rng.uniform(0.15, 0.85)
    board = scatter(rng, rows, columns, {0: 1 - density, 1: density})
    return {"D": grow(rng, size, 1, 10), "board": board}


def wide_and_crowded(rng: Random, size: float) -> Data:
    """Too many enemies to kill them all, so that each choice of target shows in the answer."""
    rows, columns = grow(rng, size / 2, 3, 15), grow(rng, size, 4, 15)
    return {"D": rng.randint(2, 4), "board": scatter(rng, rows, columns, {0: 2, 1: 3})}


def far_apart(rng: Random, size: float) -> Data:
    """Few enemies on a wide board, where the exact range decides."""
    rows, columns = grow(rng, size, 3, 15), grow(rng, size, 6, 15)
    return {"D": grow(rng, size, 1, 10), "board": scatter(rng, rows, columns, {0: 4, 1: 1})}


def mirrored(rng: Random, size: float) -> Data:
    """A symmetric board is full of ties."""
    half = scatter(rng, grow(rng, size, 3, 15), grow(rng, size, 2, 8), {0: 1, 1: 1})
    return {"D": rng.randint(2, 5), "board": [row + row[-2::-1] for row in half]}


GENERATORS = (scattered, wide_and_crowded, far_apart, mirrored)


def edge_cases() -> list[Data]:
    return [
        {"D": reach, "board": filled(rows, columns, value)}
        for rows, columns in ((3, 3), (3, 15), (15, 3))
        for reach in (1, 10)
        for value in (0, 1)
    ]


def slowest() -> list[Data]:
    """A diamond scan suffers most on the empty board, everything else on the full one."""
    return [{"D": 10, "board": filled(15, 15, value)} for value in (0, 1)]
