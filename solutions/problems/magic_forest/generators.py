from collections.abc import Iterable
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import SIDES, ahead
from solutions.problems.generating import grow
from solutions.problems.magic_forest.rules import MagicForest, plus
from solutions.replay.rules import unwatched


def case(rows: int, columns: int, golems: Iterable[tuple[int, int]]) -> Data:
    return {"R": rows, "C": columns, "golems": [list(golem) for golem in golems]}


def any_exits(rng: Random, rows: int, columns: int, starts: Iterable[int]) -> Data:
    return case(rows, columns, ((start, rng.randrange(4)) for start in starts))


def linked(rows: int, columns: int, starts: list[int]) -> Data:
    """Each exit ends up beside as many golems as it can, counting later ones too."""
    rules = MagicForest(case(rows, columns, ((start, 0) for start in starts)))
    forests = []
    for golem in rules.golems:
        unwatched(rules.fall(golem))
        forests.append(rules.owners)
        if rules.sticks_out(golem):
            rules.owners = {}
        rules.land(golem)
    exits = []
    for golem, owners in zip(rules.golems, forests):
        arms = [ahead(golem.centre, side) for side in SIDES]
        beside = [sum(cell in owners for cell in plus(arm)) for arm in arms]
        exits.append((beside.index(max(beside)) - SIDES.index(golem.exit)) % 4)
    return case(rows, columns, zip(starts, exits))


def scattered(rng: Random, size: float) -> Data:
    rows, columns = grow(rng, size**2, 5, 70), grow(rng, size**2, 5, 70)
    starts = rng.choices(range(2, columns), k=grow(rng, size**3, 6, 1000))
    return any_exits(rng, rows, columns, starts)


def overflowing(rng: Random, size: float) -> Data:
    """A low forest that is emptied again and again, with many rolls above row 1."""
    columns = grow(rng, size, 6, 12)
    starts = rng.choices(range(2, columns), k=grow(rng, size, 12, 60))
    return any_exits(rng, rng.randint(5, 7), columns, starts)


def mound(rng: Random, size: float) -> Data:
    """Most start in one column, often at a wall, and roll a long way down the slope."""
    rows, columns = grow(rng, size, 5, 12), grow(rng, size, 7, 16)
    peak = rng.choice((2, columns - 1, rng.randrange(2, columns)))
    count = grow(rng, size, 6, 40)
    starts = [peak if rng.random() < 0.8 else rng.randrange(2, columns) for _ in range(count)]
    return any_exits(rng, rows, columns, starts)


def long_rides(rng: Random, size: float) -> Data:
    """Exits that lead on, also upwards and into golems that came later."""
    rows, columns = grow(rng, size, 8, 18), grow(rng, size, 6, 14)
    return linked(rows, columns, rng.choices(range(2, columns), k=rows * columns // 6))


GENERATORS = (scattered, overflowing, mound, long_rides)


def edge_cases() -> list[Data]:
    return [
        *(case(5, 5, [(column, 0)]) for column in (2, 4)),
        *(case(7, 7, [(column, 0), (column, d)]) for column in (2, 4, 6) for d in range(4)),
        *(case(rows, 5, [(3, 0), (3, 2), (3, 1), (3, 3)]) for rows in (5, 6, 7)),
        # With row 1 taken at a wall, the way in is a roll away from that wall.
        *(case(5, 9, [(column, 0)] * 8) for column in (2, 8)),
        case(70, 5, [(3, 2)] * 25),
        case(5, 70, [(69, 1), (2, 3), (69, 3)]),
    ]


def slowest() -> list[Data]:
    """A forest filled in layers, where riders reach much of what is there."""
    layers = [*range(2, 70, 3), *range(3, 70, 3)]
    return [linked(70, 70, (layers * 22)[:1000]), linked(70, 70, [35] * 1000)]
