from itertools import product
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.problems.generating import grow


def lake(rows: int, columns: int, *catapults: list[int]) -> Data:
    return {"n": rows, "m": columns, "catapults": list(catapults)}


def shape(rng: Random, size: float) -> tuple[int, int]:
    return grow(rng, size, 5, 30), grow(rng, size, 5, 30)


def volley(
    column: int, reach: int, weight: int, lands: int, interval: int, count: int
) -> list[int]:
    """A catapult whose first stone lands as near to this turn as the bounds allow."""
    return [column, min(max(lands - reach + 1, 1), 20), interval, weight, reach, count]


def anywhere(rng: Random, size: float, rows: int, columns: int) -> Data:
    catapults = [
        [
            rng.randrange(columns),
            grow(rng, size, 1, 20),
            grow(rng, size, 1, 10),
            rng.randint(1, 20),
            rng.randint(1, rows),
            grow(rng, size, 1, 10),
        ]
        for _ in range(grow(rng, size**2, 1, 50))
    ]
    return lake(rows, columns, *catapults)


def scattered(rng: Random, size: float) -> Data:
    return anywhere(rng, size, *shape(rng, size))


def oblong(rng: Random, size: float) -> Data:
    """Rows and columns cannot stand in for each other."""
    rows, columns = rng.sample([rng.randint(5, 6), grow(rng, size, 7, 30)], 2)
    return anywhere(rng, size, rows, columns)


def pebbles(rng: Random, size: float) -> Data:
    """Small waves land together: patches touch by a side, by a corner or not at all."""
    rows, columns = shape(rng, size)
    catapults = [
        volley(rng.randrange(columns), rng.randint(1, 5), rng.randint(1, 5), 5, 1, count)
        for count in rng.choices((1, 2, 3, 4), k=grow(rng, size, 3, 50))
    ]
    return lake(rows, columns, *catapults)


def fading(rng: Random, size: float) -> Data:
    """Thin mud wears away from its rim, and a heavy stone then measures what is left."""
    rows, columns = shape(rng, size)
    reach, column = rng.randint(2, 4), rng.randint(columns // 2, columns - 1)
    light = [
        volley(column - rng.randint(0, 2), reach + rng.randint(-1, 1), weight, turn, 1, 1)
        for weight, turn in zip(rng.choices(range(2, 8), k=3), (5, rng.randint(5, 7), 6))
    ]
    heavy = volley(rng.randint(0, column), reach, 20, rng.randint(7, 11), 1, 1)
    return lake(rows, columns, *light[: rng.randint(1, 3)], heavy)


def at_the_limit(rng: Random, size: float) -> Data:
    """A last stone lands just before turn 50, on it or after it."""
    rows, columns = shape(rng, size)
    catapults = []
    for _ in range(grow(rng, size, 1, 6)):
        interval, count = rng.randint(8, 10), 5
        first = rng.randint(48, 53) - interval * (count - 1)
        column, reach = rng.randrange(columns), rng.randint(1, min(rows, 8))
        catapults.append(volley(column, reach, rng.randint(1, 12), first, interval, count))
    return lake(rows, columns, *catapults)


GENERATORS = (scattered, oblong, pebbles, fading, at_the_limit)


def edge_cases() -> list[Data]:
    corners = [
        lake(rows, columns, [column, 1, 1, 20, reach, 3])
        for rows, columns in ((5, 8), (8, 5))
        for column in (0, columns - 1)
        for reach in (1, rows)
    ]
    return [
        lake(5, 5, [0, 1, 1, 1, 1, 1]),
        lake(5, 5, [2, 1, 1, 5, 3, 2]),  # the wave is exactly 0 three cells away
        lake(5, 5, [2, 1, 1, 4, 3, 2], [2, 1, 1, 4, 3, 2]),
        *(lake(5, 5, [4, start, 10, 9, 1, 5]) for start in (9, 10, 11)),
        lake(30, 5, [4, 20, 10, 20, 30, 10]),
        *corners,
    ]


def slowest() -> list[Data]:
    """All 500 stones land in time, spread over the turns and over the whole lake."""
    spots = product((1, 2, 3), (2, 8, 15, 21, 27), (2, 11, 20))
    catapults = [[column, start, 3, 20, reach, 10] for start, column, reach in spots]
    far_side = [[column, 1, 2, 20, 28, 10] for column in (2, 8, 15, 21, 27)]
    return [lake(30, 30, *catapults, *far_side)]
