from collections.abc import Callable
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.problems.fine_dust.format import MARGIN
from solutions.problems.fine_dust.rules import PURIFIER
from solutions.problems.generating import grow

MOST_WORK = 20_000  # cells times seconds: keeps a whole check quick for a plain program


def room(rows: int, columns: int, top: int, seconds: int, dust: Callable[[], int]) -> Data:
    board = [[dust() for _ in range(columns)] for _ in range(rows)]
    board[top][0] = board[top + 1][0] = PURIFIER
    return {"T": seconds, "board": board}


def any_room(rng: Random, size: float, seconds: int, dust: Callable[[], int]) -> Data:
    rows, columns = grow(rng, size, 6, 50), grow(rng, size, 6, 50)
    top = grow(rng, 1, MARGIN, rows - MARGIN - 2) if rng.random() < 0.7 else MARGIN
    return room(rows, columns, top, min(seconds, MOST_WORK // (rows * columns)), dust)


def thick_dust(rng: Random, size: float) -> Data:
    return any_room(rng, size, grow(rng, size, 1, 30), lambda: rng.randint(0, 1000))


def few_clouds(rng: Random, size: float) -> Data:
    seconds = grow(rng, size, 2, 60)
    return any_room(rng, size, seconds, lambda: rng.randint(1, 200) if rng.random() < 0.15 else 0)


def thin_dust(rng: Random, size: float) -> Data:
    """Amounts around 5, where spreading starts."""
    return any_room(rng, size / 2, grow(rng, size, 2, 100), lambda: rng.randint(0, 7))


def nearly_full(rng: Random, size: float) -> Data:
    """A 999 among 1,000s ends up above 1,000."""
    return any_room(rng, size / 2, grow(rng, size, 2, 40), lambda: rng.choice((999, 1000, 1000)))


def long_airing(rng: Random, size: float) -> Data:
    """A small room, and time for the dust to go all the way round many times."""
    return any_room(rng, size / 8, grow(rng, size, 12, 500), lambda: rng.randint(0, 1000))


GENERATORS = (thick_dust, few_clouds, thin_dust, nearly_full, long_airing)


def edge_cases() -> list[Data]:
    shapes = ((6, 6, 2), (6, 50, 2), (50, 6, 2), (50, 6, 46))
    return [
        room(6, 6, 2, 1, lambda: 0),
        room(6, 6, 2, 1000, lambda: 4),
        room(6, 6, 2, 1000, lambda: 1000),
        *(room(*shape, seconds, lambda: 1000) for shape in shapes for seconds in (1, 60)),
    ]


def slowest() -> list[Data]:
    """So much dust that every cell still spreads in the last second."""
    rng = Random(0)
    return [room(50, 50, 24, 1000, lambda: rng.randint(900, 1000))]
