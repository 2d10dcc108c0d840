from collections.abc import Sequence
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import cells, filled
from solutions.problems.districts_2.rules import FiveDistricts, Plan
from solutions.problems.generating import grow
from solutions.replay.rules import unwatched

MOST_PEOPLE = 100
ANY_NUMBER = range(1, MOST_PEOPLE + 1)
# A boundary with its left corner, or its right, just off the board would divide these better.
TEMPTING_OUTWARDS = (
    ("91911", "11111", "11111", "91119", "91111"),
    ("91919", "19111", "11199", "11119", "11199"),
)


def side_for(rng: Random, size: float) -> int:
    """The work grows as the sixth power of the side, so large cities are rare."""
    return grow(rng, size**4, 5, 12)


def city(rng: Random, side: int, numbers: Sequence[int]) -> Data:
    return {"board": [rng.choices(numbers, k=side) for _ in range(side)]}


def favouring(rng: Random, side: int, plan: Plan) -> Data:
    """A city that this plan divides about as evenly as the bounds allow."""
    rules = FiveDistricts({"board": filled(side, side, 1)})
    unwatched(rules.trial(plan))
    areas = rules.totals
    share = min(areas.values()) * (MOST_PEOPLE - 2)
    board = filled(side, side, 0)
    for (r, c), number in cells(rules.district):
        board[r][c] = max(1, share // areas[number] + rng.randint(0, 1))
    return {"board": board}


def any_people(rng: Random, size: float) -> Data:
    return city(rng, side_for(rng, size), ANY_NUMBER)


def few_towns(rng: Random, size: float) -> Data:
    """Which side of a line one cell falls on decides the answer."""
    return city(rng, side_for(rng, size), (1, 1, 1, 2, 3, 60, MOST_PEOPLE))


def planted(rng: Random, size: float) -> Data:
    """The best boundary may be thin, or lie against any edge."""
    side = side_for(rng, size)
    d1 = rng.randint(1, side - 2)
    d2 = rng.randint(1, side - 1 - d1)
    top = rng.randrange(side - d1 - d2), rng.randrange(d1, side - d2)
    return favouring(rng, side, Plan(top, d1, d2))


GENERATORS = (any_people, planted, few_towns, planted)


def edge_cases() -> list[Data]:
    rng = Random(0)
    return [
        *({"board": filled(5, 5, people)} for people in (1, MOST_PEOPLE)),
        *(favouring(rng, 5, Plan((x, y), 1, 1)) for x in (0, 2) for y in (1, 3)),
        *(favouring(rng, 7, Plan((0, d1), d1, 6 - d1)) for d1 in (1, 3, 5)),
        *({"board": [list(map(int, row)) for row in rows]} for rows in TEMPTING_OUTWARDS),
    ]


def slowest() -> list[Data]:
    """Only the size matters to the time. The best boundary here has the longest edge of all."""
    return [favouring(Random(0), 20, Plan((0, 1), 1, 18))]
