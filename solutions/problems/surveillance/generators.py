from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import filled, placed
from solutions.problems.generating import grow, scatter, sprinkle
from solutions.problems.surveillance.rules import EMPTY, WALL

# Each camera multiplies a typical program's work by four, so only `slowest` has more than this.
MOST_CAMERAS = 6


def _cameras(rng: Random, size: float, kinds: tuple[int, ...] = (1, 2, 3, 4, 5)) -> list[int]:
    return rng.choices(kinds, k=grow(rng, size, 2, MOST_CAMERAS))


def scattered(rng: Random, size: float) -> Data:
    board = scatter(rng, grow(rng, size, 2, 8), grow(rng, size, 2, 8), {EMPTY: 6, WALL: 1})
    sprinkle(rng, board, _cameras(rng, size), EMPTY)
    return {"board": board}


def corridor(rng: Random, size: float) -> Data:
    """One or two cells wide, so that cameras look through each other."""
    sides = rng.randint(1, 2), rng.randint(3, 8)
    board = scatter(rng, *rng.choice((sides, sides[::-1])), {EMPTY: 8, WALL: 1})
    sprinkle(rng, board, _cameras(rng, size / 2), EMPTY)
    return {"board": board}


def open_floor(rng: Random, size: float) -> Data:
    """Long lines that cross and overlap, where the best turn depends on the other cameras."""
    board = filled(grow(rng, size, 4, 8), grow(rng, size, 4, 8), EMPTY)
    sprinkle(rng, board, _cameras(rng, size, (1, 2, 3, 3, 4)), EMPTY)
    return {"board": board}


def one_type_among_walls(rng: Random, size: float) -> Data:
    """The walls make each of a type's turns the only good one somewhere."""
    board = scatter(rng, grow(rng, size, 4, 8), grow(rng, size, 4, 8), {EMPTY: 3, WALL: 1})
    sprinkle(rng, board, _cameras(rng, size / 2, (rng.randint(1, 5),)), EMPTY)
    return {"board": board}


GENERATORS = (scattered, corridor, open_floor, one_type_among_walls)


def _office(cameras: dict[tuple[int, int], int]) -> Data:
    return {"board": placed(8, 8, EMPTY, cameras)}


def edge_cases() -> list[Data]:
    corners = ((0, 0), (0, 7), (7, 0), (7, 7))
    return [
        *({"board": [[value]]} for value in range(WALL + 1)),
        {"board": filled(8, 8, WALL)},
        _office({}),
        *(_office({corner: kind}) for corner in corners for kind in (1, 3, 4)),
    ]


def slowest() -> list[Data]:
    """Eight cameras, most with four turns: enough to see everything, and then not enough."""
    apart = list(enumerate((0, 4, 7, 5, 2, 6, 1, 3)))
    inner = [(1, 2), (2, 4), (2, 6), (3, 1), (4, 3), (5, 5), (6, 1), (6, 4)]
    return [
        _office(dict(zip(inner, (1, 2, 3, 4, 5, 1, 2, 1)))),
        _office(dict.fromkeys(apart, 4)),
        _office(dict.fromkeys(inner, 3)),
    ]
