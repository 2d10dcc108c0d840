from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import filled
from solutions.problems.generating import grow, scatter, sprinkle


def scattered(rng: Random, size: float) -> Data:
    side, density = grow(rng, size, 3, 10), rng.uniform(0.3, 0.8)
    return {"board": scatter(rng, side, side, {0: 1 - density, 1: density})}


def sparse(rng: Random, size: float) -> Data:
    """A large board with about a cell a diagonal: many diagonals must stay empty."""
    side = grow(rng, size, 5, 10)
    board = filled(side, side, 0)
    sprinkle(rng, board, [1] * grow(rng, size, 6, 28), over=0)
    return {"board": board}


def one_colour(rng: Random, size: float) -> Data:
    """All the cells compete, so that an early choice often has to be taken back."""
    side, colour = grow(rng, size, 4, 10), rng.randrange(2)
    board = [
        [int((r + c) % 2 == colour and rng.random() < 0.6) for c in range(side)]
        for r in range(side)
    ]
    return {"board": board}


def few_diagonals(rng: Random, size: float) -> Data:
    """Cells crowded onto a few diagonals, so that counting diagonals overestimates."""
    side = grow(rng, size, 3, 10)
    rising = rng.sample(range(2 * side - 1), 1 + side // 4)
    falling = rng.sample(range(1 - side, side), 1 + side // 4)
    board = [
        [int((r + c in rising or r - c in falling) and rng.random() < 0.85) for c in range(side)]
        for r in range(side)
    ]
    return {"board": board}


GENERATORS = (scattered, sparse, one_colour, few_diagonals)


def edge_cases() -> list[Data]:
    corners = [[int(r in (0, 9) and c in (0, 9)) for c in range(10)] for r in range(10)]
    top_row = [[1] * 10, *filled(9, 10, 0)]
    last_column = [[0] * 9 + [1] for _ in range(10)]
    plain = [filled(side, side, value) for side in (1, 2, 3, 4) for value in (0, 1)]
    return [{"board": b} for b in (*plain, filled(10, 10, 0), corners, top_row, last_column)]


def slowest() -> list[Data]:
    """The full board has the most placements. Without its rim, a search cannot stop at 2N − 2."""
    rimless = [[int(0 < r < 9 and 0 < c < 9) for c in range(10)] for r in range(10)]
    return [{"board": board} for board in (rimless, filled(9, 9, 1), filled(10, 10, 1))]
