from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, ahead, cells, filled, inside
from solutions.problems.baggage.rules import EXIT, HEADINGS, WALL
from solutions.problems.generating import grow, sprinkle

Belts = list[list[int]]


def network(rng: Random, side: int, exits: int, length: int, winding: float = 0) -> Belts:
    """Up to `length` belts, grown back from the exits. `winding` makes lines rather than forks."""
    belts = filled(side, side, WALL)
    built = sprinkle(rng, belts, [EXIT] * exits, over=WALL)
    for _ in range(length):
        feeders = [
            (cell, code)
            for target in built
            for code, way in HEADINGS.items()
            if inside(belts, cell := ahead(target, way, -1)) and belts[cell[0]][cell[1]] == WALL
        ]
        if not feeders:
            break
        (r, c), code = rng.choice(feeders[-2:] if rng.random() < winding else feeders)
        belts[r][c] = code
        built.append((r, c))
    return belts


def belt_cells(belts: Belts) -> list[Cell]:
    return [cell for cell, code in cells(belts) if code in HEADINGS]


def timetable(
    rng: Random, size: float, entries: list[Cell], turns: int, heaviest: int
) -> list[list[int]]:
    """Bags in no order, so that a number says nothing about a due turn."""
    slots = [[due, r + 1, c + 1] for due in range(1, turns + 1) for r, c in entries]
    chosen = rng.sample(slots, min(len(slots), grow(rng, size, 5, 30)))
    return [[*slot, rng.randint(1, heaviest)] for slot in chosen]


def scattered(rng: Random, size: float) -> Data:
    """Several exits, and turns in which the belts stand empty."""
    side = grow(rng, size, 2, 8)
    belts = network(rng, side, rng.randint(1, 3), rng.randint(side, side * side))
    bags = timetable(rng, size, belt_cells(belts), grow(rng, size, 4, 50), 100)
    return {"belts": belts, "bags": bags}


def rush(rng: Random, size: float) -> Data:
    """Nearly every belt is loaded at once, so each loser holds up a long line."""
    belts = network(rng, grow(rng, size, 3, 8), 1, grow(rng, size, 5, 30), rng.random())
    bags = timetable(rng, size, belt_cells(belts), rng.randint(1, 2), rng.choice((3, 100)))
    return {"belts": belts, "bags": bags}


def tied(rng: Random, size: float) -> Data:
    """Equal weights meet at forks and exits, from every side."""
    belts = network(rng, grow(rng, size, 2, 8), rng.randint(1, 2), grow(rng, size, 4, 16))
    return {"belts": belts, "bags": timetable(rng, size, belt_cells(belts), 3, rng.randint(1, 2))}


def queued(rng: Random, size: float) -> Data:
    """A few entry cells, on one another's way, with long queues."""
    belts = network(rng, grow(rng, size, 2, 8), 1, grow(rng, size, 2, 8), 0.5)
    entries = belt_cells(belts)
    entries = rng.sample(entries, min(len(entries), rng.randint(2, 4)))
    return {"belts": belts, "bags": timetable(rng, size, entries, grow(rng, size, 4, 12), 9)}


def stop_and_go(rng: Random, size: float) -> Data:
    """Moderate traffic: a bag stays a turn or two at one fork after another."""
    belts = network(rng, grow(rng, size, 3, 8), 1, grow(rng, size, 6, 40), 0.3)
    return {"belts": belts, "bags": timetable(rng, size, belt_cells(belts), 5, 100)}


GENERATORS = (scattered, rush, tied, queued, stop_and_go)


def serpentine() -> Belts:
    """The longest way: from the top left, through every cell."""
    belts = [[4] * 7 + [1] if r % 2 == 0 else [1] + [2] * 7 for r in range(8)]
    belts[7][0] = EXIT
    return belts


def edge_cases() -> list[Data]:
    corner = [[4, EXIT], [WALL, 3]]
    crossroads = [[WALL, 1, WALL], [4, EXIT, 2], [WALL, 3, WALL]]
    arms = [(3, 2), (1, 2), (2, 3), (2, 1)]
    starved = [[1, 1, 1, 1], *([due, 2, 2, 100] for due in range(1, 30))]
    return [
        {"belts": corner, "bags": [[1, 1, 1, 1]]},
        {"belts": corner, "bags": [[50, 1, 1, 100], [1, 2, 2, 1]]},
        {"belts": corner, "bags": starved},
        {"belts": [[EXIT, EXIT], [3, 3]], "bags": [[1, 2, 1, 1], [1, 2, 2, 1]]},
        {"belts": crossroads, "bags": [[1, r, c, 7] for r, c in arms]},
        {"belts": crossroads, "bags": [[1, r, c, w] for w, (r, c) in enumerate(arms, 97)]},
        {"belts": serpentine(), "bags": [[50, 1, 1, 1]]},
    ]


def slowest() -> list[Data]:
    """One unbroken line of bags, as late and as far from the exit as can be."""
    line = [(r, c) for r, c in belt_cells(serpentine()) if r < 3 or (r == 3 and c > 1)]
    return [{"belts": serpentine(), "bags": [[50, r + 1, c + 1, 1] for r, c in line]}]
