from collections.abc import Sequence
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import filled
from solutions.problems.generating import grow


def _case(rng: Random, count: int, positions: int, rounds: int, numbers: Sequence[int]) -> Data:
    """A small x, which turns several discs, comes more often than a large one."""
    steps = [rng.randint(2, rng.choice((min(3, count), count))) for _ in range(rounds)]
    return {
        "discs": [rng.choices(numbers, k=positions) for _ in range(count)],
        "commands": [[x, rng.randint(0, 1), rng.randint(1, positions - 1)] for x in steps],
    }


def _sized(rng: Random, size: float, most: int, numbers: Sequence[int]) -> Data:
    count, positions = grow(rng, size, 2, most), grow(rng, size, 2, most)
    return _case(rng, count, positions, grow(rng, size, 1, most), numbers)


def few_values(rng: Random, size: float) -> Data:
    """Patches of equal numbers, which reach round the ends and across discs."""
    return _sized(rng, size, 20, range(1, rng.randint(3, 8)))


def spread_out(rng: Random, size: float) -> Data:
    """Equal neighbours are rare, so most rounds use the mean."""
    return _sized(rng, size, 20, range(1, rng.choice((30, 1001))))


def close_to_the_mean(rng: Random, size: float) -> Data:
    """So few numbers that the mean is often whole and hit, and all may be erased."""
    low = rng.choice((1, 994))
    count, positions = rng.randint(2, 4), rng.randint(2, 4)
    return _case(rng, count, positions, grow(rng, size, 2, 12), range(low, low + 7))


def narrow(rng: Random, size: float) -> Data:
    """Two or three discs, or positions: going round in one way is easily taken for the other."""
    count, positions = rng.sample((rng.randint(2, 3), grow(rng, size, 3, 50)), 2)
    return _case(rng, count, positions, grow(rng, size, 1, 20), range(1, 13))


GENERATORS = (few_values, spread_out, close_to_the_mean, narrow)


def edge_cases() -> list[Data]:
    boards = [
        filled(2, 2, 1000),  # nothing is left for the mean
        [[7, 7], [7, 1]],  # one number is left, and equals the mean
        [[1, 2, 1], [3, 4, 5]],  # equal only round the ends
        [[1, 2], [3, 4], [1, 5]],  # equal only on the innermost and the outermost disc
        [[1, 1000], [999, 2]],
    ]
    return [{"discs": it, "commands": [[2, d, 1]] * (1 + 2 * d)} for it in boards for d in (0, 1)]


def slowest() -> list[Data]:
    """Neighbours too far apart ever to be equal, so every round levels; then a random full size."""
    discs = [[(1, 300, 700, 1000)[r % 2 * 2 + c % 2] for c in range(50)] for r in range(50)]
    return [
        {"discs": discs, "commands": [[2, n % 2, 49] for n in range(50)]},
        _case(Random(0), 50, 50, 50, range(1, 1001)),
    ]
