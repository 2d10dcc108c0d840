from collections.abc import Sequence
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import filled, transposed
from solutions.problems.generating import grow, scatter

EVENLY = {"T": 1, "C": 1, "M": 1}


def side(rng: Random, size: float) -> int:
    """Mostly small: every rule already shows on a few rows."""
    return grow(rng, size**3, 3, 24)


def class_of(rng: Random, size: float, tastes: list[list[str]], faiths: Sequence[int]) -> Data:
    numbers = [rng.choices(faiths, k=len(tastes)) for _ in tastes]
    return {"T": grow(rng, size, 2, 10), "tastes": tastes, "faiths": numbers}


def scattered(rng: Random, size: float) -> Data:
    n = side(rng, size)
    return class_of(rng, size, scatter(rng, n, n, EVENLY), range(1, 101))


def level(rng: Random, size: float) -> Data:
    """Faiths tie within groups and between leaders, and x often equals y or y + 1."""
    n, low = side(rng, size), rng.choice((1, 2, 3, 4, rng.randint(5, 98)))
    return class_of(rng, size, scatter(rng, n, n, EVENLY), range(low, low + rng.randint(1, 3)))


def zealots(rng: Random, size: float) -> Data:
    """A few leaders convert whole lines, which cross and silence other leaders."""
    n = side(rng, size)
    faiths = [1, 2, 3] * 5 + rng.sample(range(8, 101), 4)
    return class_of(rng, size, scatter(rng, n, n, EVENLY), faiths)


def majority(rng: Random, size: float) -> Data:
    """One flavour makes winding groups, whose leaders pass their own kind and each other."""
    n = side(rng, size)
    tastes = scatter(rng, n, n, EVENLY | {rng.choice("TCM"): 3})
    return class_of(rng, size, tastes, range(1, rng.randint(3, 12)))


def long_term(rng: Random, size: float) -> Data:
    """Enough days for leaders of one, two and three flavours to meet."""
    n = grow(rng, size, 2, 6)
    data = class_of(rng, size, scatter(rng, n, n, EVENLY), range(1, 30))
    return data | {"T": rng.randint(10, 30)}


GENERATORS = (scattered, level, zealots, majority, long_term)


def loners(n: int) -> list[list[str]]:
    """No two neighbours agree."""
    return [["TCM"[(r + c) % 3] for c in range(n)] for r in range(n)]


def edge_cases() -> list[Data]:
    stripes = [[flavour] * 4 for flavour in "TCTM"]
    boards = [*([[it]] for it in "TCM"), filled(4, 4, "C"), stripes, transposed(stripes), loners(3)]
    cases = [
        {"T": days, "tastes": tastes, "faiths": filled(len(tastes), len(tastes), faith)}
        for tastes in boards
        for days, faith in ((1, 1), (30, 100))
    ]
    # One group as large as the board, too deep for a recursive fill in Python.
    return [*cases, {"T": 2, "tastes": filled(50, 50, "M"), "faiths": filled(50, 50, 100)}]


def slowest() -> list[Data]:
    """The most leaders to order, and to act."""
    return [{"T": 30, "tastes": loners(50), "faiths": filled(50, 50, it)} for it in (1, 100)]
