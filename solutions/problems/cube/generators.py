from collections.abc import Iterable
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.problems.cube.format import TURNS
from solutions.problems.generating import grow

MOVES = list(TURNS)
# It leaves no strip in one colour, so a strip that lands backwards shows.
MIXING = ["F+", "R+", "U+", "B+", "L+", "D+", "F+", "R-", "B+"]


def cases(scrambles: Iterable[list[str]]) -> Data:
    return {"cases": [{"turns": [moves]} for moves in scrambles]}


def undoing(moves: list[str]) -> list[str]:
    return [move[0] + ("-" if move[1] == "+" else "+") for move in reversed(moves)]


def scrambled(rng: Random, size: float) -> Data:
    return cases([rng.choices(MOVES, k=grow(rng, size, 3, 1000))])


def many_short_cases(rng: Random, size: float) -> Data:
    return cases(rng.choices(MOVES, k=rng.randint(1, 6)) for _ in range(grow(rng, size, 2, 100)))


def few_faces(rng: Random, size: float) -> Data:
    """Two or three faces, again and again: half turns, whole turns and turns taken back."""
    moves = [face + sign for face in rng.sample("UDFBLR", rng.randint(2, 3)) for sign in "++-"]
    return cases([rng.choices(moves, k=grow(rng, size, 4, 200))])


def brought_up_from_below(rng: Random, size: float) -> Data:
    """Half turns of two opposite faces at the end, so that the down face gets printed."""
    first, second = rng.choice(("LR", "FB"))
    hidden = [*rng.choices(MOVES, k=grow(rng, size, 1, 60)), rng.choice(("D+", "D-"))]
    return cases([hidden + [first + "+"] * 2 + [second + "-"] * 2])


def nearly_undone(rng: Random, size: float) -> Data:
    """A scramble, one more turn, and the scramble backwards: few stickers end out of place."""
    moves = rng.choices(MOVES, k=grow(rng, size, 1, 100))
    return cases([[*moves, rng.choice(MOVES), *undoing(moves)]])


GENERATORS = (scrambled, many_short_cases, few_faces, brought_up_from_below, nearly_undone)


def edge_cases() -> list[Data]:
    return [
        *(cases([[move]]) for move in MOVES),
        *(cases([[*MIXING, move, *undoing(MIXING)]]) for move in MOVES),
        cases([move] * 4 for move in MOVES),
        cases([["R+"]] * 100),
        cases([(MIXING * 112)[:1000]]),
    ]


def slowest() -> list[Data]:
    """Most programs make a counter-clockwise turn out of three clockwise ones."""
    rng = Random(0)
    backwards = [move for move in MOVES if move.endswith("-")]
    return [cases(rng.choices(backwards, k=1000) for _ in range(100))]
