from random import Random

from solutions.formats.declaring.fields import Data
from solutions.problems.generating import grow

Block = list[int]


def anywhere(rng: Random, kind: int) -> Block:
    return [kind, rng.randrange(3 if kind == 3 else 4), rng.randrange(3 if kind == 2 else 4)]


def for_either_board(rng: Random, blocks: list[Block]) -> Data:
    """Half of the time, the blue board gets what was meant for the green."""
    if rng.randrange(2):
        blocks = [[{1: 1, 2: 3, 3: 2}[kind], y, x] for kind, x, y in blocks]
    return {"blocks": blocks}


def in_column(rng: Random, kind: int, column: int) -> Block:
    return [*anywhere(rng, kind)[:2], column]


def scattered(rng: Random, size: float) -> Data:
    return {"blocks": [anywhere(rng, rng.randint(1, 3)) for _ in range(grow(rng, size, 2, 80))]}


def layers(rng: Random, size: float) -> Data:
    """One or two lines fill at a time, while stray blocks leave overhangs."""
    blocks = []
    for _ in range(grow(rng, size, 1, 8)):
        kind = rng.choice((1, 3, 3))
        layer = [in_column(rng, kind, column) for column in range(4)]
        layer += [anywhere(rng, rng.randint(1, 3)) for _ in range(rng.randrange(3))]
        blocks += rng.sample(layer, len(layer))
    return for_either_board(rng, blocks)


def full_at_the_brim(rng: Random, size: float) -> Data:
    """A domino completes row 2 and reaches into row 1, unless the first blocks are in the way."""
    blocks = [anywhere(rng, rng.randint(1, 3)) for _ in range(rng.randrange(3))]
    stack = [(2, 1), (2, 1), (2, 2), (2, 1), (3, 0), (1, 0), (1, 0), (3, 3)]
    blocks += [in_column(rng, kind, column) for kind, column in stack]
    blocks += [anywhere(rng, rng.randint(1, 3)) for _ in range(grow(rng, size, 0, 10))]
    return for_either_board(rng, blocks)


GENERATORS = (scattered, layers, full_at_the_brim)


def edge_cases() -> list[Data]:
    corners = [[1, 3, 3], [2, 3, 2], [3, 2, 3]]
    return [{"blocks": [block] * count} for block in corners for count in (1, 5)]


def slowest() -> list[Data]:
    rng = Random(0)
    return [{"blocks": [anywhere(rng, rng.randint(1, 3)) for _ in range(10_000)]}]
