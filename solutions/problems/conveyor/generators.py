from collections.abc import Callable
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.problems.generating import grow


def belt(limit: int, plates: list[int]) -> Data:
    return {"N": len(plates) // 2, "K": limit, "plates": [plates]}


def any_belt(rng: Random, size: float, durability: Callable[[], int]) -> Data:
    count = 2 * grow(rng, size, 3, 12)
    return belt(grow(rng, 1, 1, count), [durability() for _ in range(count)])


def flimsy(rng: Random, size: float) -> Data:
    """Several plates often wear out in one step, so their count jumps past K."""
    return any_belt(rng, size, lambda: rng.randint(1, 3))


def mixed(rng: Random, size: float) -> Data:
    strongest = grow(rng, size, 4, 30)
    return any_belt(rng, size, lambda: rng.randint(1, strongest))


def queues(rng: Random, size: float) -> Data:
    """A few plates wear out early, and robots queue behind them all the way to the exit."""
    return any_belt(rng, size, lambda: 1 if rng.random() < 0.25 else rng.randint(6, 14))


GENERATORS = (flimsy, mixed, queues)


def edge_cases() -> list[Data]:
    return [
        *(belt(limit, [1] * 4) for limit in (1, 4)),
        belt(4, [1000] * 4),
        belt(3, [3, 1, 2, 5]),
        *(belt(limit, [1] * 200) for limit in (1, 200)),
    ]


def slowest() -> list[Data]:
    """A plate behind a worn one loses only 1 a lap, so these take about 200,000 steps."""
    return [belt(200, [1000, 1] * 100), belt(200, [1000, 1000, 1000, 1] * 50)]
