from collections.abc import Sequence
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.problems.generating import grow
from solutions.problems.operators.format import farthest
from solutions.problems.operators.solver import BOUND, DIVIDE, MINUS, PLUS, TIMES

KINDS = (PLUS, MINUS, TIMES, DIVIDE)


def _case(numbers: Sequence[int], counts: Sequence[int]) -> Data:
    return {"numbers": [list(numbers)], "counts": [list(counts)]}


def _kept_in_range(numbers: list[int], operators: list[int]) -> Data:
    """Lowers the greatest number, a tenth at a time, until no arrangement passes the bound."""
    counts = [operators.count(kind) for kind in KINDS]
    while abs(farthest(numbers, counts)) > BOUND:
        numbers[numbers.index(max(numbers))] = max(numbers) * 9 // 10
    return _case(numbers, counts)


def _numbers(rng: Random, count: int, low: int, high: int) -> list[int]:
    return [rng.randint(low, high) for _ in range(count)]


def mixed(rng: Random, size: float) -> Data:
    count = grow(rng, size, 2, 11)
    numbers = _numbers(rng, count, 1, rng.choice((3, 10, 100)))
    return _kept_in_range(numbers, rng.choices(KINDS, k=count - 1))


def two_kinds(rng: Random, size: float) -> Data:
    """Without + and ×, say, even the largest result may be negative."""
    count = grow(rng, size, 2, 11)
    operators = rng.choices(rng.sample(KINDS, 2), k=count - 1)
    return _kept_in_range(_numbers(rng, count, 1, 100), operators)


def negative_quotients(rng: Random, size: float) -> Data:
    """An early dive below 0 and small divisors after it, so that rounding decides the answer."""
    count = grow(rng, size, 3, 11)
    numbers = [rng.randint(1, 9), rng.randint(20, 100), *_numbers(rng, count - 2, 2, 9)]
    others = rng.choices((MINUS, TIMES, DIVIDE), k=count - 3)
    return _kept_in_range(numbers, [MINUS, DIVIDE, *others])


def near_the_bound(rng: Random, size: float) -> Data:
    """Products of large numbers, which come close to 10⁹ on either side of 0."""
    count = grow(rng, size, 5, 11)
    operators = [TIMES] * 4 + rng.choices(KINDS, k=count - 5)
    return _kept_in_range(_numbers(rng, count, 50, 100), operators)


GENERATORS = (mixed, two_kinds, negative_quotients, near_the_bound)


def edge_cases() -> list[Data]:
    alone = [[int(kind == chosen) for kind in KINDS] for chosen in KINDS]
    return [
        *(_case(pair, counts) for pair in ((1, 1), (1, 100), (100, 1)) for counts in alone),
        _case([1, 2, 2], [0, 1, 0, 1]),  # -1 ÷ 2 is 0, without a sign
        _case([1, 7, 3], [0, 1, 0, 1]),  # -6 ÷ 3 has nothing to round
        _case([10, 100, 100, 100, 100], [0, 0, 4, 0]),  # both answers are 10⁹
        _case([1, 11, 100, 100, 100, 100], [0, 1, 4, 0]),  # the smallest is -10⁹
        _case([1, *[100] * 10], [0, 10, 0, 0]),
        _case([100] * 11, [0, 0, 0, 10]),
    ]


def slowest() -> list[Data]:
    """An even stock has the most arrangements, 25,200."""
    return [
        _case([37, 91, 8, 64, 23, 5, 78, 12, 99, 46, 7], [3, 2, 2, 3]),
        _case([2, 97, 13, 55, 3, 81, 29, 6, 70, 41, 19], [2, 3, 3, 2]),
    ]
