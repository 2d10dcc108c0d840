from collections.abc import Callable, Sequence
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import COMPASS, ahead
from solutions.problems.generating import grow


def strewn(
    rng: Random, size: float, heaviest: int, fastest: int, directions: Sequence[int] = range(8)
) -> Data:
    side = grow(rng, size, 4, 9)
    places = rng.sample(range(side * side), grow(rng, size, 4, side * side))
    balls = [
        [
            *(index + 1 for index in divmod(place, side)),
            *(rng.randint(1, heaviest), rng.randint(1, fastest), rng.choice(directions)),
        ]
        for place in places
    ]
    return {"N": side, "K": grow(rng, size, 2, 15), "balls": balls}


def heavy_and_fast(rng: Random, size: float) -> Data:
    return strewn(rng, size, 1000, 1000)


def light_and_slow(rng: Random, size: float) -> Data:
    """Many meetings weigh about 5, where the new balls start to survive."""
    return strewn(rng, size, 9, 3)


def one_parity(rng: Random, size: float) -> Data:
    return strewn(rng, size, 1000, 12, range(rng.randrange(2), 8, 2))


def pile_up(rng: Random, size: float) -> Data:
    """Up to eight balls are aimed at one cell, among others that the new balls may hit."""
    data = strewn(rng, size / 2, 1000, 20)
    side, balls = data["N"], {(ball[0], ball[1]): ball for ball in data["balls"]}
    target = rng.randrange(side), rng.randrange(side)
    for direction in rng.sample(range(8), rng.randint(3, 8)):
        speed = rng.randint(1, 2 * side)
        r, c = (index % side + 1 for index in ahead(target, COMPASS[direction], -speed))
        balls[r, c] = [r, c, rng.randint(1, 1000), speed, direction]
    return {**data, "balls": list(balls.values())}


GENERATORS = (heavy_and_fast, light_and_slow, one_parity, pile_up)


def full(side: int, turns: int, flight: Callable[[], tuple[int, int]]) -> Data:
    """A heaviest ball on every cell. `flight` gives its speed and direction."""
    balls = [[r + 1, c + 1, 1000, *flight()] for r in range(side) for c in range(side)]
    return {"N": side, "K": turns, "balls": balls}


def edge_cases() -> list[Data]:
    rng = Random(0)
    return [
        {"N": 4, "K": 1, "balls": []},
        {"N": 4, "K": 1000, "balls": [[1, 1, 1, 1000, 7]]},
        *({"N": 4, "K": 1, "balls": [[1, 1, 2, 1, 2], [1, 3, m, 1, 6]]} for m in (2, 3)),
        # The new balls have speed 4, so they come back to their cell and merge in every turn.
        {"N": 4, "K": 9, "balls": [[1, 1, 1000, 3, 2], [1, 3, 1000, 5, 2]]},
        full(50, 3, lambda: (rng.randint(1, 1000), rng.randrange(8))),
    ]


def slowest() -> list[Data]:
    """A full board flying in formation never loses a ball; one in disorder merges the most."""
    rng = Random(0)
    return [
        full(50, 1000, lambda: (999, 7)),
        full(50, 1000, lambda: (rng.randint(1, 1000), rng.randrange(8))),
    ]
