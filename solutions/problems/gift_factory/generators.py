from collections.abc import Sequence
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.problems.generating import grow

Lines = list[list[int]]

MOST, MOST_HALVINGS = 100_000, 100
MOVES = (200, 300, 400)


def _input(belts: int, homes: list[int], commands: Lines) -> Data:
    return {"n": belts, "belts": [homes], "commands": commands}


def _questions(belts: Sequence[int], gifts: Sequence[int]) -> Lines:
    return [[600, belt] for belt in belts] + [[500, gift] for gift in gifts]


def _shift(
    rng: Random, size: float, belts: int, homes: list[int], weights: tuple[int, int, int]
) -> Data:
    """Moves by these weights, with questions between them and about everything at the end.

    A broken link is often mended by a later move, so the last questions alone would miss it.
    """
    every_belt, every_gift = range(1, belts + 1), range(1, len(homes) + 1)
    commands: Lines = []
    for code in rng.choices(MOVES, weights, k=grow(rng, size, 2, 25)):
        pair = rng.sample(every_belt, 2)
        nearby = _questions(pair, rng.choices(every_gift, k=2))
        commands += [[code, *pair], *rng.sample(nearby, rng.randint(0, 3))]
    return _input(belts, homes, commands + _questions(every_belt, every_gift))


def scattered(rng: Random, size: float) -> Data:
    belts = grow(rng, size, 2, 8)
    homes = [rng.randint(1, belts) for _ in range(grow(rng, size, 3, 25))]
    return _shift(rng, size, belts, homes, (1, 1, 1))


def mostly_empty(rng: Random, size: float) -> Data:
    """So few gifts that most moves meet a belt with one gift or none."""
    belts = rng.randint(2, 4)
    homes = [rng.randint(1, belts) for _ in range(rng.randint(1, 3))]
    return _shift(rng, size, belts, homes, (1, 2, 1))


def one_long_belt(rng: Random, size: float) -> Data:
    """It is halved again and again, through odd and even lengths."""
    belts = rng.randint(2, 3)
    homes = [rng.randint(1, belts)] * grow(rng, size, 4, 30)
    return _shift(rng, size, belts, homes, (1, 1, 6))


def one_gift_each(rng: Random, size: float) -> Data:
    """Each gift is both ends of its belt, until the belts are gathered."""
    belts = grow(rng, size, 2, 8)
    return _shift(rng, size, belts, rng.sample(range(1, belts + 1), belts), (2, 3, 1))


GENERATORS = (scattered, mostly_empty, one_long_belt, one_gift_each)


def _every_length(code: int) -> Data:
    """One move for each pair of lengths from 0 to 3, on two belts of its own."""
    lengths = [length for a in range(4) for b in range(4) for length in (a, b)]
    homes = [belt for belt, length in enumerate(lengths, 1) for _ in range(length)]
    belts, gifts = range(1, len(lengths) + 1), range(1, len(homes) + 1)
    return _input(
        len(belts), homes, [[code, a, a + 1] for a in belts[::2]] + _questions(belts, gifts)
    )


def edge_cases() -> list[Data]:
    halvings = [[400, 1 + turn % 2, 2 - turn % 2] for turn in range(MOST_HALVINGS)]
    return [
        _input(2, [1], []),
        _input(2, [2], _questions([1, 2], [1])),
        *map(_every_length, MOVES),
        _input(2, [1] * 7, halvings + _questions([1, 2], range(1, 8))),
        _input(MOST, [MOST, 1], [[300, MOST, 1], [200, 1, MOST], *_questions([1, MOST], [1, 2])]),
    ]


def slowest() -> list[Data]:
    """All the gifts on one belt, which is halved, or asked about, or moved whole.

    For halving they are gathered in a random order, so that the walks jump about in memory.
    """
    rng = Random(0)
    numbers = range(1, MOST + 1)
    gathering = [[200, belt, 1] for belt in rng.sample(numbers[1:], MOST - 1 - 2 * MOST_HALVINGS)]
    halving = [[400, 1, 2], [200, 2, 1]] * MOST_HALVINGS
    asking = _questions([], rng.sample(numbers, MOST // 2))
    shuttling = [[200, 1, 2], [300, 1, 2], [200, 2, 1], [600, 1]] * (MOST // 4 - 1)
    return [
        _input(MOST, list(numbers), gathering + halving),
        _input(2, [1] * MOST, asking),
        _input(2, [1] * MOST, shuttling),
    ]
