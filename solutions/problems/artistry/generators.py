from collections.abc import Callable
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import distance, filled
from solutions.problems.generating import grow, scatter, sprinkle

COLOURS = range(1, 11)
LARGEST = 29


def odd_side(rng: Random, size: float) -> int:
    """Mostly small: 7 already has all that a larger board has."""
    return 2 * grow(rng, size**3, 1, LARGEST // 2) + 1


def painted(side: int, colour_at: Callable[[int, int], int]) -> Data:
    return {"board": [[colour_at(r, c) for c in range(side)] for r in range(side)]}


def confetti(rng: Random, size: float) -> Data:
    """Nearly every cell differs from its neighbours, so any cell that goes astray shows."""
    side = odd_side(rng, size)
    return {"board": scatter(rng, side, side, dict.fromkeys(COLOURS, 1))}


def tangled(rng: Random, size: float) -> Data:
    """Few colours make winding groups, which meet many times and touch at corners."""
    side, colours = odd_side(rng, size), rng.sample(COLOURS, rng.randint(2, 3))
    return {"board": scatter(rng, side, side, dict.fromkeys(colours, 1))}


def patches(rng: Random, size: float) -> Data:
    """Large groups with long borders, which the turns cut up."""
    side = odd_side(rng, size)
    seeds = {(rng.randrange(side), rng.randrange(side)): rng.choice(COLOURS) for _ in range(side)}
    return painted(side, lambda r, c: seeds[min(seeds, key=lambda it: distance(it, (r, c)))])


def islands(rng: Random, size: float) -> Data:
    """One group surrounds the others, and has the same neighbour on several sides."""
    side = odd_side(rng, size)
    sea = rng.choice(COLOURS)
    board = filled(side, side, sea)
    sprinkle(rng, board, rng.choices(COLOURS, k=rng.randint(1, side)), over=sea)
    return {"board": board}


GENERATORS = (confetti, tangled, patches, islands)


def edge_cases() -> list[Data]:
    return [
        painted(3, lambda r, c: 1),
        painted(3, lambda r, c: 3 * r + c + 1),
        painted(5, lambda r, c: 10 if 2 in (r, c) else 1),
        painted(7, lambda r, c: 1 + max(abs(r - 3), abs(c - 3))),
        painted(7, lambda r, c: 2 if (r, c) == (6, 6) else 1),
        # One group, as deep as a recursive search can go.
        painted(LARGEST, lambda r, c: 10),
        # Two interlocking combs: large groups and a long border make a large score.
        painted(LARGEST, lambda r, c: 10 if r == 0 or (r < LARGEST - 1 and c % 2) else 9),
    ]


def slowest() -> list[Data]:
    """Every cell is a group of its own, before and after each turn."""
    return [painted(LARGEST, lambda r, c: 1 + r % 2 * 2 + c % 2 + 4 * (LARGEST // 2 in (r, c)))]
