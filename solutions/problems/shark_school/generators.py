from collections.abc import Callable, Sequence
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.problems.generating import grow


def school(rng: Random, side: int, circle: Callable[[int], Sequence[int]]) -> Data:
    """The student at each place in the order likes four from the places that `circle` gives."""
    order = rng.sample(range(1, side**2 + 1), side**2)
    lines = []
    for place, student in enumerate(order):
        others = sorted({order[it % len(order)] for it in circle(place)} - {student})
        lines.append([student, *rng.sample(others, 4)])
    return {"students": lines}


def strangers(rng: Random, size: float) -> Data:
    side = grow(rng, size, 3, 12)
    return school(rng, side, lambda place: range(side**2))


def cliques(rng: Random, size: float) -> Data:
    """Friends arrive together and cluster, so that some score 100 or 1,000."""
    return school(rng, grow(rng, size, 3, 9), lambda it: range(it - it % 5, it - it % 5 + 5))


def latecomers(rng: Random, size: float) -> Data:
    """Most like only those who come later, and the last find no liked or empty neighbour."""
    return school(rng, grow(rng, size, 3, 9), lambda place: range(place, place + 7))


def celebrities(rng: Random, size: float) -> Data:
    """All like the first few, whose neighbouring seats soon run out."""
    return school(rng, grow(rng, size, 3, 9), lambda place: range(6))


GENERATORS = (strangers, cliques, latecomers, celebrities)


def in_order(side: int, offsets: Sequence[int]) -> Data:
    count = side**2
    return {"students": [[1 + (n + it) % count for it in (0, *offsets)] for n in range(count)]}


def edge_cases() -> list[Data]:
    circles = (1, 2, 3, 4), (-1, -2, -3, -4), (-2, -1, 1, 2)
    return [in_order(side, offsets) for side in (3, 4) for offsets in circles]


def slowest() -> list[Data]:
    """The work depends on the room's size alone."""
    return [school(Random(0), 20, lambda place: range(400)), in_order(20, (-20, -1, 1, 20))]
