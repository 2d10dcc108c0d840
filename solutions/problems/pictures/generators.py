from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import filled, neighbours
from solutions.problems.generating import grow, scatter

LONGEST_SIDE = 500


def side(rng: Random, size: float) -> int:
    """Random sheets stay modest: a larger one costs much and shows nothing new."""
    return grow(rng, size**0.6, 1, 36)


def speckled(rng: Random, size: float) -> Data:
    density = rng.uniform(0.1, 0.9)
    return {"sheet": scatter(rng, side(rng, size), side(rng, size), {0: 1 - density, 1: density})}


def overlapping_boxes(rng: Random, size: float) -> Data:
    """Each box flips the cells under it, which makes thick pictures with holes."""
    rows, columns = side(rng, size), side(rng, size)
    sheet = filled(rows, columns, 0)
    for _ in range(rng.randint(1, 6)):
        top, bottom = sorted(rng.choices(range(rows), k=2))
        left, right = sorted(rng.choices(range(columns), k=2))
        for line in sheet[top : bottom + 1]:
            line[left : right + 1] = [1 - value for value in line[left : right + 1]]
    return {"sheet": sheet}


def branches(rng: Random, size: float) -> Data:
    """One thin tree, whose twigs can be reached only by going up and left as well."""
    rows, columns = side(rng, size), side(rng, size)
    sheet = filled(rows, columns, 0)
    buds = [(rng.randrange(rows), rng.randrange(columns))]
    while buds:
        row, column = buds.pop(rng.randrange(len(buds)))
        around = neighbours(sheet, (row, column))
        if not sheet[row][column] and sum(sheet[r][c] for r, c in around) <= 1:
            sheet[row][column] = 1
            buds += around
    return {"sheet": sheet}


def strip(rng: Random, size: float) -> Data:
    """Up to the full length, with every cell near an edge."""
    rows, columns = rng.sample([rng.randint(1, 3), grow(rng, size, 1, LONGEST_SIDE)], 2)
    return {"sheet": scatter(rng, rows, columns, {0: 1, 1: 2})}


GENERATORS = (speckled, overlapping_boxes, branches, strip)


def checkered(side: int) -> list[list[int]]:
    return [[(r + c + 1) % 2 for c in range(side)] for r in range(side)]


def winding(side: int) -> list[list[int]]:
    """Full rows, joined at the right and the left end in turn."""
    joint = [0] * (side - 1) + [1]
    return [[[1] * side, joint, [1] * side, joint[::-1]][r % 4] for r in range(side)]


def edge_cases() -> list[Data]:
    shapes = ((1, 1), (1, 4), (4, 1), (3, 3), (1, LONGEST_SIDE), (LONGEST_SIDE, 1))
    plain = [filled(rows, columns, value) for rows, columns in shapes for value in (0, 1)]
    corners = [[1, 0, 1], [0, 0, 0], [1, 0, 1]]
    return [{"sheet": sheet} for sheet in (*plain, corners, checkered(4), winding(5))]


def slowest() -> list[Data]:
    """The largest picture, the most pictures, and the longest way through one."""
    sheets = filled(LONGEST_SIDE, LONGEST_SIDE, 1), checkered(LONGEST_SIDE), winding(LONGEST_SIDE)
    return [{"sheet": sheet} for sheet in sheets]
