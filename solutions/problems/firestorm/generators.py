from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import filled, placed
from solutions.problems.generating import grow, scatter


def storm(rng: Random, n: int, bare: float, most: int, spells: int) -> Data:
    weights = {0: bare} | dict.fromkeys(range(1, most + 1), (1 - bare) / most)
    levels = [rng.randint(0, n) for _ in range(spells)]
    return {"board": scatter(rng, 2**n, 2**n, weights), "levels": [levels]}


def thick(rng: Random, size: float) -> Data:
    """Few cells run out, so the total depends on where the turns take the holes."""
    return storm(rng, grow(rng, size, 2, 6), rng.uniform(0, 0.3), 100, grow(rng, size, 2, 8))


def thin(rng: Random, size: float) -> Data:
    """Cells run out on every spell, beside others that they were protecting."""
    return storm(rng, grow(rng, size, 2, 4), rng.uniform(0, 0.15), 3, grow(rng, size, 1, 6))


def floes(rng: Random, size: float) -> Data:
    """Several groups, down to lone cells; the largest need not hold the most ice."""
    return storm(rng, grow(rng, size, 2, 4), rng.uniform(0.4, 0.85), 12, grow(rng, size, 1, 4))


def long_thaw(rng: Random, size: float) -> Data:
    """Enough spells to melt most of the ice, or all."""
    spells = grow(rng, size, 4, 40)
    return storm(rng, grow(rng, size, 2, 3), 0.05, spells + 2, spells)


GENERATORS = (thick, thin, floes, long_thaw)


def edge_cases() -> list[Data]:
    chequered = [[5 * ((r + c) % 2) for c in range(4)] for r in range(4)]
    corners = [placed(4, 4, 0, {cell: 3}) for cell in ((0, 0), (3, 3))]
    boards = [*(filled(4, 4, amount) for amount in (0, 1, 100)), chequered, *corners]
    small = [{"board": board, "levels": [it]} for board in boards for it in ([0], [2, 1])]
    # One group of 4,096 cells is too deep for some recursive searches.
    return [*small, {"board": filled(64, 64, 100), "levels": [[6]]}]


def slowest() -> list[Data]:
    """Level 0 has the most squares and keeps the most ice; the others mix the levels."""
    rng, full = Random(0), filled(64, 64, 100)
    orders = [0] * 1000, rng.choices((0, 1, 6), k=1000)
    return [*({"board": full, "levels": [it]} for it in orders), storm(rng, 6, 0, 100, 1000)]
