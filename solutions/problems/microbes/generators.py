from collections.abc import Iterable, Sequence
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.problems.generating import grow


def case(side: int, rectangles: Iterable[Sequence[int]]) -> Data:
    return {"N": side, "colonies": [list(corners) for corners in rectangles]}


def somewhere(rng: Random, side: int, width: int, height: int) -> list[int]:
    x, y = rng.randint(0, side - width), rng.randint(0, side - height)
    return [x, y, x + width, y + height]


def up_to(rng: Random, side: int, most: int) -> list[int]:
    return somewhere(rng, side, rng.randint(1, most), rng.randint(1, most))


def mixed(rng: Random, size: float) -> Data:
    side = grow(rng, size, 2, 15)
    most = rng.choice((side, 1 + side // 2))
    return case(side, (up_to(rng, side, most) for _ in range(grow(rng, size * size, 3, 50))))


def nibbled(rng: Random, size: float) -> Data:
    """Small bites out of a large colony leave notches, holes and parts that meet at a corner."""
    side = grow(rng, size, 3, 7)
    large = somewhere(rng, side, rng.randint(side - 1, side), rng.randint(side - 1, side))
    return case(side, [large, *(up_to(rng, side, 2) for _ in range(grow(rng, size, 3, 16)))])


def strips(rng: Random, size: float) -> Data:
    """They cut others in two, and often find no room while smaller ones still do."""
    side = grow(rng, size, 3, 8)
    lengths = rng.choices((1, 2, side - 1, side), k=grow(rng, size, 4, 16))
    return case(side, (somewhere(rng, side, *rng.sample((1, it), 2)) for it in lengths))


def equal_sizes(rng: Random, size: float) -> Data:
    """One size in several shapes, so that age decides the order."""
    side = grow(rng, size, 4, 8)
    shapes = rng.choices([(1, 4), (2, 2), (4, 1)], k=grow(rng, size, 3, 12))
    return case(side, (somewhere(rng, side, *shape) for shape in shapes))


GENERATORS = (mixed, nibbled, strips, equal_sizes)


def edge_cases() -> list[Data]:
    return [
        case(2, [(0, 0, 1, 1)]),
        case(2, [(0, 0, 2, 2)] * 2),
        case(2, [(1, 1, 2, 2)] * 5),
        case(2, [(0, 0, 2, 2), (0, 0, 1, 1), (1, 1, 2, 2)]),
        case(3, [(0, 0, 3, 3), (1, 1, 2, 2), (0, 1, 1, 2), (2, 1, 3, 2)]),
        # Parts at opposite edges are not joined, and do not touch.
        case(3, [(0, 0, 3, 3), (1, 0, 2, 3)]),
        case(3, [(0, 0, 3, 3), (0, 1, 3, 2)]),
        case(15, [(0, 0, 15, 15), (0, 0, 15, 7), (7, 7, 8, 8)]),
    ]


def slowest() -> list[Data]:
    """Fifty colonies that all survive, each of which passes over most of the dish to its place."""
    return [
        case(15, [(0, 0, 11, 15)] + [(14, 14, 15, 15)] * 49),
        case(15, [(13, 13, 15, 15)] * 50),
    ]
