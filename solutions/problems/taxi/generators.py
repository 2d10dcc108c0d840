from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, filled, find
from solutions.problems.generating import grow, scatter
from solutions.problems.taxi.rules import Taxi
from solutions.replay.rules import checkpoints

FULL_TANK = 500_000


def day(rng: Random, board: list[list[int]], places: list[Cell], count: int) -> Data:
    """The taxi, the starts and the goals are all among `places`."""
    numbered = [[r + 1, c + 1] for r, c in places]
    passengers = [
        start + rng.choice([goal for goal in numbered if goal != start])
        for start in rng.sample(numbered, min(count, len(numbered)))
    ]
    taxi = [list(rng.choice(numbered))]
    return {"F": FULL_TANK, "board": board, "taxi": taxi, "passengers": passengers}


def town(rng: Random, side: int, walls: float) -> list[list[int]]:
    while True:
        board = scatter(rng, side, side, {0: 1 - walls, 1: walls})
        if len(find(board, 0)) >= 2:
            return board


def connected(rng: Random, side: int, walls: float, count: int) -> Data:
    """Everything lies on roads that the taxi can reach."""
    while True:
        board = town(rng, side, walls)
        taxi = Taxi(day(rng, board, find(board, 0), 1))
        if len(places := list(taxi.steps_from(taxi.cell))) >= side:
            return day(rng, board, places, count)


def detours(rng: Random, size: float) -> Data:
    data = connected(rng, grow(rng, size, 3, 12), 0.3, grow(rng, size, 1, 8))
    return data | {"F": rng.randint(20, 200)}


def rush_hour(rng: Random, size: float) -> Data:
    """So many wait that ties are common, and so are goals on another's start."""
    side = grow(rng, size, 2, 6)
    return connected(rng, side, 0.1, rng.randint(side, side * side)) | {"F": rng.randint(10, 99)}


def last_drop(rng: Random, size: float) -> Data:
    """Just enough fuel for the day, or a little less."""
    data = connected(rng, grow(rng, size, 2, 8), 0.2, grow(rng, size, 1, 5))
    taxi = Taxi(data)
    needed = FULL_TANK - min(taxi.fuel for _ in checkpoints(taxi))
    return data | {"F": max(1, needed - rng.choice((0, 0, 0, 1, 1, 4)))}


def islands(rng: Random, size: float) -> Data:
    """Walls may cut off a start or a goal."""
    board = town(rng, grow(rng, size, 2, 7), 0.35)
    data = day(rng, board, find(board, 0), grow(rng, size, 1, 3))
    return data | {"F": rng.choice((rng.randint(1, 30), FULL_TANK))}


GENERATORS = (detours, rush_hour, last_drop, islands)


def edge_cases() -> list[Data]:
    def alone(board: list[list[int]], fuel: int, trip: list[int]) -> Data:
        return {"F": fuel, "board": board, "taxi": [[1, 1]], "passengers": [trip]}

    winding = filled(20, 20, 0)
    for r in range(1, 20, 2):
        winding[r] = [1] * 19 + [0] if r % 4 == 1 else [0] + [1] * 19
    split = [[0, 1, 0]] * 3
    return [
        alone(filled(2, 2, 0), 1, [1, 1, 1, 2]),
        alone(filled(2, 2, 0), 1, [1, 2, 1, 1]),
        alone(filled(2, 2, 0), 1, [2, 2, 1, 2]),
        alone(split, FULL_TANK, [1, 1, 1, 3]),
        alone(split, FULL_TANK, [1, 3, 3, 3]),
        alone(winding, FULL_TANK, [20, 1, 1, 1]),
    ]


def slowest() -> list[Data]:
    """No walls, and a passenger on every cell."""
    board = filled(20, 20, 0)
    return [day(Random(0), board, find(board, 0), 400)]
