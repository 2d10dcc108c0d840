from collections.abc import Sequence
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.problems.generating import grow
from solutions.problems.rain_clouds.rules import WAYS

MOST_WORK = 5000  # cells times turns
ANY_AMOUNT = range(101)


def weather(rng: Random, side: int, turns: int, amounts: Sequence[int]) -> Data:
    return {
        "board": [rng.choices(amounts, k=side) for _ in range(side)],
        "moves": [[rng.choice(list(WAYS)), rng.randint(1, 50)] for _ in range(turns)],
    }


def any_weather(rng: Random, size: float, amounts: Sequence[int]) -> Data:
    side = grow(rng, size**2, 3, 50)
    return weather(rng, side, min(grow(rng, size, 2, 30), MOST_WORK // side**2), amounts)


def deep_water(rng: Random, size: float) -> Data:
    return any_weather(rng, size, ANY_AMOUNT)


def shallow_water(rng: Random, size: float) -> Data:
    """Amounts round the two thresholds: wet from 1, and a cloud from 2."""
    return any_weather(rng, size, range(4))


def drought(rng: Random, size: float) -> Data:
    """Rain falls on dry cells, and the sky may clear."""
    return any_weather(rng, size / 2, (0, 0, 0, 0, 1, 2))


def long_season(rng: Random, size: float) -> Data:
    return weather(rng, grow(rng, size, 2, 6), grow(rng, size, 5, 100), range(10))


GENERATORS = (deep_water, shallow_water, drought, long_season)


def edge_cases() -> list[Data]:
    rng = Random(0)
    return [
        *(weather(rng, 2, turns, [amount]) for turns in (1, 100) for amount in (0, 100)),
        *(weather(rng, 3, 1, range(3)) | {"moves": [[way, 50]] * 2} for way in WAYS),
        weather(rng, 50, 1, range(3)) | {"moves": [[2, 50], [6, 49]]},
    ]


def slowest() -> list[Data]:
    """Each turn, all the cells that got no rain make clouds."""
    return [weather(Random(0), 50, 100, [100])]
