from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import filled
from solutions.problems.generating import grow, scatter, walled
from solutions.problems.robot_vacuum.format import FLOOR, WALL

LONGEST_INSIDE = 48  # a side, without the outer wall


def sides(rng: Random, size: float) -> tuple[int, int]:
    """The smallest rooms are too few to spend many cases on."""
    return grow(rng, size**0.7, 1, LONGEST_INSIDE), grow(rng, size**0.7, 1, LONGEST_INSIDE)


def with_robot(rng: Random, inside: list[list[int]]) -> Data:
    row, column = rng.randrange(len(inside)), rng.randrange(len(inside[0]))
    inside[row][column] = FLOOR
    return {"robot": [[row + 1, column + 1, rng.randrange(4)]], "room": walled(inside, WALL)}


def cluttered(rng: Random, size: float) -> Data:
    return with_robot(rng, scatter(rng, *sides(rng, size), {FLOOR: 1, WALL: rng.uniform(0.1, 0.6)}))


def nearly_empty(rng: Random, size: float) -> Data:
    """Long runs, with long reverses that find new dirt."""
    return with_robot(rng, scatter(rng, *sides(rng, size), {FLOOR: 1, WALL: rng.uniform(0, 0.06)}))


def pillars(rng: Random, size: float) -> Data:
    """Crossing corridors: the side that the robot takes decides what it never sees."""
    rows, columns = sides(rng, size)
    inside = scatter(rng, rows, columns, {FLOOR: 15, WALL: 1})
    for line in inside[1::2]:
        line[1::2] = [WALL] * (columns // 2)
    return with_robot(rng, inside)


def hallway(rng: Random, size: float) -> Data:
    rows, columns = rng.sample([rng.randint(1, 3), grow(rng, size, 2, LONGEST_INSIDE)], 2)
    return with_robot(rng, scatter(rng, rows, columns, {FLOOR: 12, WALL: 1}))


GENERATORS = (cluttered, nearly_empty, pillars, hallway)


def empty_room(rows: int, columns: int, *robot: int) -> Data:
    return {"robot": [list(robot)], "room": walled(filled(rows, columns, FLOOR), WALL)}


def edge_cases() -> list[Data]:
    shapes = ((1, 1), (2, 2), (3, 3), (1, LONGEST_INSIDE), (LONGEST_INSIDE, 1))
    return [
        empty_room(rows, columns, *corner, heading)
        for rows, columns in shapes
        for corner in ((1, 1), (rows, columns))
        for heading in range(4)
    ]


def slowest() -> list[Data]:
    """Both runs take more moves than Python's default recursion limit allows."""
    starts = ((2, 1, 0), (24, 24, 1))
    return [empty_room(LONGEST_INSIDE, LONGEST_INSIDE, *robot) for robot in starts]
