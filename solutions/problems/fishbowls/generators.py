from random import Random

from solutions.formats.declaring.fields import Data
from solutions.problems.generating import grow

MOST = 10_000


def bowl_count(rng: Random, size: float) -> int:
    return 4 * grow(rng, size**2, 1, 25)


def scattered(rng: Random, size: float) -> Data:
    most = rng.choice((30, 300, MOST))
    bowls = [rng.randint(1, most) for _ in range(bowl_count(rng, size))]
    return {"K": rng.randint(0, 10), "bowls": [bowls]}


def nearly_level(rng: Random, size: float) -> Data:
    """Many bowls tie for the fewest, and differences lie on both sides of 5 and of K."""
    least = rng.choice((1, 200, MOST - 12))
    bowls = [least + rng.randint(0, 12) for _ in range(bowl_count(rng, size))]
    return {"K": rng.randint(0, 10), "bowls": [bowls]}


def one_full_bowl(rng: Random, size: float) -> Data:
    """How soon its fish spread depends on just where each stacking puts it."""
    bowls = [1] * bowl_count(rng, size)
    bowls[rng.randrange(len(bowls))] = rng.randint(10, rng.choice((100, MOST)))
    return {"K": rng.randint(0, 10), "bowls": [bowls]}


def full_and_empty(rng: Random, size: float) -> Data:
    bowls = [rng.choice((1, MOST)) for _ in range(bowl_count(rng, size))]
    return {"K": rng.randint(0, 3), "bowls": [bowls]}


GENERATORS = (scattered, nearly_level, one_full_bowl, full_and_empty)


def edge_cases() -> list[Data]:
    """No round at all, just one, and rolls that end on an exact fit or one bowl short of it."""
    level = [(0, [1] * 4), (0, [MOST] * 100), (10, [1, 11, 1, 11]), (10, [1, 12, 1, 12])]
    ramps = [(2, list(range(1, 40 * count, 40))) for count in (8, 12, 16, 20, 24, 36, 48, 80, 100)]
    return [{"K": allowed, "bowls": [bowls]} for allowed, bowls in level + ramps]


def slowest() -> list[Data]:
    """Fish spread fast, so even the most lopsided rows level out in about twenty rounds."""
    return [
        {"K": 0, "bowls": [[1] * empty + [MOST] * (count - empty)]}
        for count, empty in ((100, 50), (88, 82))
    ]
