from collections.abc import Sequence
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import filled
from solutions.problems.generating import grow

MOST_SIZE, MOST_PLAYERS, MOST_ROUNDS = 20, 30, 500
MOST_POWER, MOST_SKILL = 100_000, 100
UP, RIGHT, DOWN, LEFT = range(4)


def _input(rounds: int, board: list[list[int]], *players: list[int]) -> Data:
    for r, c, *_ in players:
        board[r - 1][c - 1] = 0
    return {"K": rounds, "board": board, "players": list(players)}


def _battle(
    rng: Random, side: int, count: int, rounds: int, powers: Sequence[int], most_skill: int
) -> Data:
    board = [rng.choices(powers, k=side) for _ in range(side)]
    places = rng.sample(range(side * side), count)
    skills = rng.sample(range(1, most_skill + 1), count)
    players = (
        [place // side + 1, place % side + 1, rng.randrange(4), skill]
        for place, skill in zip(places, skills)
    )
    return _input(rounds, board, *players)


def scattered(rng: Random, size: float) -> Data:
    side = grow(rng, size, 3, 12)
    count = rng.randint(side, min(2 * side, MOST_PLAYERS))
    powers = [0, 0, 0, *rng.sample(range(1, rng.choice((100, MOST_POWER))), 9)]
    return _battle(rng, side, count, grow(rng, size, 3, 25), powers, MOST_SKILL)


def crowded(rng: Random, size: float) -> Data:
    """Nearly every cell is taken, so a loser turns up to three times."""
    side = grow(rng, size, 2, 4)
    count = side * side - rng.randint(0, side)
    return _battle(rng, side, count, grow(rng, size, 1, 8), range(30), MOST_SKILL)


def close_fights(rng: Random, size: float) -> Data:
    """Skills and guns are so small that sums often tie, and equal guns meet."""
    side = grow(rng, size, 2, 4)
    count = rng.randint(2, side + 1)
    return _battle(rng, side, count, grow(rng, size, 4, 25), range(1, 4), count)


def armoury(rng: Random, size: float) -> Data:
    """A gun in every cell, outweighing any skill: piles grow, and their second best matters."""
    side = grow(rng, size, 3, 5)
    count = rng.randint(3, side + 2)
    return _battle(rng, side, count, grow(rng, size, 5, 30), range(10, 100), count)


GENERATORS = (scattered, crowded, close_fights, armoury)


def edge_cases() -> list[Data]:
    last = MOST_SIZE
    return [
        _input(1, filled(2, 2, 0), [1, 1, UP, 1]),
        _input(MOST_ROUNDS, filled(2, 2, MOST_POWER), [2, 2, RIGHT, MOST_SKILL]),
        _input(MOST_ROUNDS, filled(2, 2, 0), [1, 1, RIGHT, 1], [1, 2, LEFT, MOST_SKILL]),
        # The sums tie, with the better skill on the side of the mover and then of the other.
        _input(3, [[0, 0, 1], [0, 0, 0], [0, 0, 0]], [1, 2, RIGHT, 1], [2, 3, UP, 2]),
        _input(3, [[0, 1, 0], [0, 0, 0], [0, 0, 0]], [2, 3, UP, 2], [1, 1, RIGHT, 1]),
        # The one gun wins fight after fight, and the score runs into millions.
        _input(
            MOST_ROUNDS,
            [[0, MOST_POWER], [0, 0]],
            [1, 1, RIGHT, MOST_SKILL],
            [2, 1, UP, 1],
            [2, 2, UP, 2],
        ),
        _input(40, filled(last, last, 1), [last, last, DOWN, 1], [last, last - 1, RIGHT, 2]),
    ]


def slowest() -> list[Data]:
    """The most turns: on the largest board, and on the smallest, where most end in a fight."""
    rng = Random(0)
    powers = range(1, MOST_POWER + 1)
    return [
        _battle(rng, side, MOST_PLAYERS, MOST_ROUNDS, powers, MOST_SKILL) for side in (MOST_SIZE, 6)
    ]
