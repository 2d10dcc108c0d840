from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import filled
from solutions.problems.block_game.rules import BLACK, RAINBOW
from solutions.problems.generating import grow, scatter


def blocks(rng: Random, side: int, colours: int, black: float, rainbow: float) -> Data:
    coloured = dict.fromkeys(range(1, colours + 1), (1 - black - rainbow) / colours)
    weights = {BLACK: black, RAINBOW: rainbow} | coloured
    return {"M": colours, "board": scatter(rng, side, side, weights)}


def mixed(rng: Random, size: float) -> Data:
    black, rainbow = rng.uniform(0, 0.3), rng.uniform(0, 0.3)
    return blocks(rng, grow(rng, size, 2, 20), rng.randint(1, 5), black, rainbow)


def shared_rainbows(rng: Random, size: float) -> Data:
    """Colours compete for the same rainbows, which often come before the anchor."""
    return blocks(rng, grow(rng, size, 3, 12), rng.randint(3, 5), 0.15, 0.35)


def small_groups(rng: Random, size: float) -> Data:
    """Pairs and triples tie on most turns, so the anchors decide."""
    return blocks(rng, grow(rng, size, 4, 12), 5, 0.1, 0.08)


def ledges(rng: Random, size: float) -> Data:
    """Black blocks cut each column into several drops."""
    return blocks(rng, grow(rng, size, 4, 12), rng.randint(1, 3), 0.35, 0.1)


GENERATORS = (mixed, shared_rainbows, small_groups, ledges)


def edge_cases() -> list[Data]:
    boards = [filled(side, side, value) for side in (1, 3) for value in (BLACK, RAINBOW, 1)]
    one_coloured = filled(20, 20, RAINBOW)
    one_coloured[19][19] = 5
    chequered = [[1 + (r + c) % 2 for c in range(4)] for r in range(4)]
    return [{"M": 5, "board": board} for board in (*boards, one_coloured, chequered)]


def slowest() -> list[Data]:
    """Many small groups make a long game, and the whole board is searched on every turn."""
    pairs = [[1 + (2 * r + c // 2) % 5 for c in range(20)] for r in range(20)]
    return [{"M": 5, "board": pairs}, blocks(Random(0), 20, 5, 0, 0)]
