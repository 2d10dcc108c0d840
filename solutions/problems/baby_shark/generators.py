from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import filled
from solutions.problems.generating import grow, scatter, sprinkle


def _with_shark(rng: Random, sea: list[list[int]]) -> Data:
    rng.choice(sea)[rng.randrange(len(sea))] = 9
    return {"sea": sea}


def mixed(rng: Random, size: float) -> Data:
    side = grow(rng, size, 2, 20)
    weights = {0: rng.uniform(1, 8), 1: 3, 2: 2, 3: 1, 4: 1, 5: 1, 6: 1}
    return _with_shark(rng, scatter(rng, side, side, weights))


def open_water(rng: Random, size: float) -> Data:
    """A few small fish and nothing in the way, so that ties decide the answer."""
    side = grow(rng, size, 3, 20)
    sea = filled(side, side, 0)
    sprinkle(rng, sea, [9, *[1] * rng.randint(2, 2 * side)], over=0)
    return {"sea": sea}


def reef(rng: Random, size: float) -> Data:
    """Large fish force detours, and cut some of the food off."""
    side = grow(rng, size, 3, 14)
    return _with_shark(rng, scatter(rng, side, side, {0: 5, 1: 2, 2: 1, rng.randint(3, 6): 4}))


def just_enough_to_grow(rng: Random, size: float) -> Data:
    """Each size has the fish that the shark needs to reach the next, or one too few."""
    side = grow(rng, size, 3, 10)
    fish = [1, 1, *(n for n in range(2, 7) for _ in range(n + 1))]
    if rng.random() < 0.5:
        fish.pop(rng.randrange(len(fish)))
    sea = filled(side, side, 0)
    sprinkle(rng, sea, [9, *fish[: side * side * 2 // 3]], over=0)
    return {"sea": sea}


def feast(rng: Random, size: float) -> Data:
    """From a side of 7 there is food enough to grow past size 9."""
    side = grow(rng, size, 6, 12)
    return _with_shark(rng, scatter(rng, side, side, {0: 1, 1: 10, 2: 4, 3: 2, 4: 1, 5: 1, 6: 1}))


GENERATORS = (mixed, open_water, reef, just_enough_to_grow, feast)


def _full(side: int, fish: int, row: int = 0, column: int = 0) -> Data:
    sea = filled(side, side, fish)
    sea[row][column] = 9
    return {"sea": sea}


def edge_cases() -> list[Data]:
    corners = [_full(2, fish, r, c) for fish in (0, 1, 2, 6) for r in (0, 1) for c in (0, 1)]
    walled_in = {"sea": [[9, 3, 1], [3, 1, 1], [1, 1, 1]]}
    past_size_nine = [_full(7, 1), _full(7, 1, 3, 3), _full(7, 1, 6, 6)]
    return [*corners, walled_in, *past_size_nine]


def slowest() -> list[Data]:
    """The most meals, each with the whole sea in reach; and meals that lie further apart."""
    graded = scatter(Random(0), 20, 20, {0: 2, 1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1})
    graded[0] = [9, 1, 1, 1, 1, 1, *[0] * 14]
    return [_full(20, 1, 10, 10), {"sea": graded}]
