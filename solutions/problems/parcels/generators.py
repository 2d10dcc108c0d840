from collections.abc import Iterable
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.problems.generating import grow

Box = tuple[int, int, int]  # height, width, leftmost column

MOST = 100


def case(side: int, numbers: Iterable[int], boxes: Iterable[Box]) -> Data:
    return {"N": side, "parcels": [[number, *box] for number, box in zip(numbers, boxes)]}


def fitting(side: int, boxes: Iterable[Box]) -> list[Box]:
    """Without those that would stick out at the top."""
    heights, kept = [0] * (side + 1), []
    for h, w, c in boxes:
        if (top := max(heights[c : c + w]) + h) <= side:
            heights[c : c + w] = [top] * w
            kept.append((h, w, c))
    return kept[:MOST]


def anywhere(rng: Random, side: int, tallest: int, widest: int) -> Box:
    width = rng.randint(1, min(side, widest))
    return rng.randint(1, min(side, tallest)), width, rng.randint(1, side - width + 1)


def shuffled(rng: Random, side: int, boxes: Iterable[Box]) -> Data:
    return case(side, rng.sample(range(1, MOST + 1), MOST), fitting(side, boxes))


def mixed(rng: Random, size: float) -> Data:
    side = grow(rng, size * size, 2, 50)
    most = rng.choice((2, 1 + side // 3, side))
    count = grow(rng, size, 3, MOST)
    return shuffled(rng, side, [anywhere(rng, side, most, most) for _ in range(count)])


def packed_tight(rng: Random, size: float) -> Data:
    """Small parcels up to the ceiling, so that most are shut in."""
    side = grow(rng, size, 3, 8)
    return shuffled(rng, side, [anywhere(rng, side, 2, 2) for _ in range(side * side)])


def planks_on_posts(rng: Random, size: float) -> Data:
    """Overhangs and hollows: falls are long, and a plank may rest on its middle alone."""
    side = grow(rng, size, 4, 12)
    shapes = rng.choices([(side // 2, 1), (1, side - 1)], [3, 2], k=2 * side)
    return shuffled(rng, side, [anywhere(rng, side, *shape) for shape in shapes])


def pulled_from_below(rng: Random, size: float) -> Data:
    """Early parcels have the small numbers, so that whole piles come down."""
    side = grow(rng, size, 4, 10)
    boxes = fitting(side, [anywhere(rng, side, 3, 3) for _ in range(3 * side)])
    numbers = sorted(range(1, len(boxes) + 1), key=lambda it: it + rng.uniform(0, side))
    return case(side, numbers, boxes)


GENERATORS = (mixed, packed_tight, planks_on_posts, pulled_from_below)


def edge_cases() -> list[Data]:
    return [
        case(2, [1], [(1, 1, 1)]),
        case(50, [MOST], [(50, 50, 1)]),
        case(2, [MOST, 1], [(2, 1, 1), (2, 1, 2)]),
        case(2, [4, 3, 2, 1], [(1, 1, 1), (1, 1, 2)] * 2),
        case(3, [2, 3, 1], [(1, 3, 1)] * 3),
        case(5, [3, 2, 1, 4, 5], [(5, 1, column) for column in range(1, 6)]),
        case(50, [9, 1, 5], [(1, 1, 1), (49, 1, 50), (1, 50, 1)]),
    ]


def slowest() -> list[Data]:
    """A full hold, emptied from the bottom; and tall parcels with long lanes to look along."""
    squares = [(5, 5, column) for _ in range(10) for column in range(1, 51, 5)]
    posts = [(25, 1, column) for _ in range(2) for column in range(1, 51)]
    return [case(50, range(1, MOST + 1), boxes) for boxes in (squares, posts)]
