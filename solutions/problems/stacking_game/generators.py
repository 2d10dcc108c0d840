from collections.abc import Mapping
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import filled
from solutions.problems.generating import grow, scatter
from solutions.problems.stacking_game.rules import BLUE, HEADINGS, RED, WHITE

MOSTLY_SIDEWAYS = (1, 1, 2, 2, 3, 4)


def crowd(rng: Random, side: int, count: int, colours: Mapping[int, float], spread: int) -> Data:
    """The pieces start in one square, `spread` cells wide."""
    top, left = (rng.randint(1, side - spread + 1) for _ in range(2))
    square = [(top + r, left + c) for r in range(spread) for c in range(spread)]
    return {
        "board": scatter(rng, side, side, colours),
        "pieces": [[r, c, rng.choice(list(HEADINGS))] for r, c in rng.sample(square, count)],
    }


def anywhere(rng: Random, size: float) -> Data:
    side = grow(rng, size**2, 4, 12)
    return crowd(rng, side, grow(rng, size**0.3, 6, 10), {WHITE: 5, RED: 4, BLUE: 1}, side)


def mostly_red(rng: Random, size: float) -> Data:
    side = grow(rng, size**2, 4, 8)
    return crowd(rng, side, grow(rng, size**0.3, 7, 10), {WHITE: 1, RED: 3}, 4)


def cramped(rng: Random, size: float) -> Data:
    """Pieces reverse often, and some start on blue."""
    return crowd(rng, 4, grow(rng, size, 8, 10), {WHITE: 2, RED: 2, BLUE: 1}, 4)


def corridor(rng: Random, size: float) -> Data:
    """One open row with blue on both sides: a piece that faces a side is stuck, but can ride."""
    side = grow(rng, size, 4, 10)
    board = filled(side, side, BLUE)
    row = rng.randrange(side)
    board[row] = rng.choices((WHITE, RED), k=side)
    # A door or two, where it matters which way a stuck piece was left facing.
    for column in rng.sample(range(side), 2):
        for line in board:
            line[column] = rng.choice((WHITE, RED))
    columns = rng.sample(range(1, side + 1), rng.randint(max(4, side - 2), side))
    return {
        "board": board,
        "pieces": [[row + 1, c, rng.choice(MOSTLY_SIDEWAYS)] for c in columns],
    }


GENERATORS = (anywhere, mostly_red, cramped, corridor)


def game(board: str, pieces: str) -> Data:
    """A word of digits for each row, and for each piece."""
    return {
        "board": [list(map(int, word)) for word in board.split()],
        "pieces": [list(map(int, word)) for word in pieces.split()],
    }


def edge_cases() -> list[Data]:
    return [
        *(game(f"{colour * 4} " * 4, "414 313 213 114") for colour in "012"),
        # Three pieces land on two, skipping four.
        game("00000 " * 5, "152 243 111 121 131"),
        # These end in turn 1,000, and in turn 1,001.
        game(
            "000000000 200000100 001000101 000010200 200201010 "
            "111000000 000010000 110000000 010001010",
            "984 792 524 293 383 211",
        ),
        game(
            "000000000 200000100 001000101 000010200 200201010 "
            "201000000 000000000 000000000 000000000",
            "974 792 524 293 383 232",
        ),
    ]


def slowest() -> list[Data]:
    """Ten pieces that never meet, and move in all 1,000 turns."""
    return [{"board": filled(12, 12, RED), "pieces": [[r, r, 1] for r in range(1, 11)]}]
