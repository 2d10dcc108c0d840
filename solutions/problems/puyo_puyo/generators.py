from collections.abc import Sequence
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import transposed
from solutions.problems.generating import grow
from solutions.problems.puyo_puyo.rules import COLUMNS, EMPTY, ROWS

COLOURS = "RGBPY"
# Four joined pieces, as how many stand in each of some neighbouring columns.
FOURS = ((4,), (3, 1), (1, 3), (2, 2), (1, 2, 1), (2, 1, 1), (1, 1, 2), (1, 1, 1, 1))


def stacked(*columns: Sequence[str]) -> Data:
    """A field from its columns, each from the floor up."""
    padded = ["".join(column).ljust(ROWS, EMPTY) for column in columns]
    padded += [EMPTY * ROWS] * (COLUMNS - len(columns))
    return {"field": transposed(padded)[::-1]}


def heaps(rng: Random, size: float) -> Data:
    colours = rng.sample(COLOURS, rng.randint(2, 4))
    return stacked(*(rng.choices(colours, k=grow(rng, size, 2, ROWS)) for _ in range(COLUMNS)))


def towers(rng: Random, size: float) -> Data:
    """A few columns that reach the top row, so that pieces fall a long way."""
    colours, width = rng.sample(COLOURS, rng.randint(2, 4)), grow(rng, size, 2, COLUMNS)
    gap = [""] * rng.randint(0, COLUMNS - width)
    return stacked(*gap, *(rng.choices(colours, k=ROWS) for _ in range(width)))


def far_walls(rng: Random, size: float) -> Data:
    """Pieces on opposite sides, which join only if an index wraps around."""
    colours, height = rng.sample(COLOURS, 2), grow(rng, size, 4, ROWS)
    left, right = (rng.choices(colours, k=height) for _ in range(2))
    return stacked(left, *[""] * (COLUMNS - 2), right)


def planted_chain(rng: Random, size: float) -> Data:
    """Built backwards: each new four is pushed in under the others, and breaks some of them up."""
    columns: list[list[str]] = [[] for _ in range(COLUMNS)]
    for _ in range(grow(rng, size, 4, 30)):
        counts, colour = rng.choice(FOURS), rng.choice(COLOURS)
        left = rng.randint(0, COLUMNS - len(counts))
        shares = list(zip(columns[left:], counts))
        height = rng.randint(0, min(len(column) for column, _ in shares))
        if all(len(column) + count <= ROWS for column, count in shares):
            for column, count in shares:
                column[height:height] = colour * count
    return stacked(*columns)


GENERATORS = (heaps, planted_chain, towers, far_walls, planted_chain)


def edge_cases() -> list[Data]:
    no_two_alike = ["RG" * 6, "GR" * 6] * 3
    return [
        stacked(),
        stacked("RRR"),
        *(stacked(colour * 4) for colour in COLOURS),
        stacked("", "", "Y", "Y", "Y", "Y"),
        stacked("B", "BB", "B"),
        stacked("PP", "PP"),
        stacked(*["R" * ROWS] * COLUMNS),
        stacked(*no_two_alike),
        stacked(*(column[:-1] + "B" for column in no_two_alike)),
        stacked("RGRGRGRGRGBB", "BBGRGRGRGRGR"),  # one column's top, the next one's floor
        stacked("BBGRGRGRGRBB"),  # the top and the floor of one column
        stacked("RRGGBBBBGGRR"),
    ]


def slowest() -> list[Data]:
    """The longest chain there can be: all 72 pieces pop, four at a time."""
    columns = "BYYYPRRRYGGY BYPRPGGPYBRR YRBRBBPYGRBB PGPRPPRGYBYR PGRGYYRBBGYR BBBGBPGRYBPY"
    return [stacked(*columns.split())]
