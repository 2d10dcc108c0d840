from collections.abc import Iterable
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, distance
from solutions.problems.generating import grow

# In 100 turns, nothing farther from the centre's row or column is alarmed or seen.
REACHED = 8


def case(side: int, turns: int, runners: dict[Cell, int], trees: Iterable[Cell]) -> Data:
    """Cells count from 0 here."""
    return {
        "N": side,
        "K": turns,
        "runners": [[r + 1, c + 1, heading] for (r, c), heading in runners.items()],
        "trees": [[r + 1, c + 1] for r, c in trees],
    }


def square(side: int, radius: int = REACHED) -> list[Cell]:
    span = [it for it in range(side) if abs(it - side // 2) <= radius]
    return [(r, c) for r in span for c in span]


def some_runners(rng: Random, side: int, cells: list[Cell], count: int) -> dict[Cell, int]:
    free = [cell for cell in cells if cell != (side // 2, side // 2)]
    return {cell: rng.randint(1, 2) for cell in rng.sample(free, min(count, len(free)))}


def scattered(rng: Random, size: float) -> Data:
    side = 2 * grow(rng, size, 2, 7) + 1
    cells = square(side)
    runners = some_runners(rng, side, cells, grow(rng, size, 3, 40))
    trees = rng.sample(cells, grow(rng, size, 1, 2 * side))
    return case(side, rng.randint(1, 30 + round(70 * size)), runners, trees)


def crowded(rng: Random, size: float) -> Data:
    """Runners share cells, bump into the seeker and are found several at a time."""
    side = 2 * grow(rng, size, 2, 3) + 1
    cells = square(side)
    runners = some_runners(rng, side, cells, rng.randint(side * 2, side * side))
    return case(side, rng.randint(2, 60), runners, rng.sample(cells, rng.randint(1, side * 2)))


def clearing_at_an_end(rng: Random, size: float) -> Data:
    """Trees keep the runners in the game until the seeker turns round, in the only open ground."""
    side = 2 * grow(rng, size, 2, 4) + 1
    cells, way = square(side), side * side - 1
    trips = rng.randint(1, 100 // way)
    end = (0, 0) if trips % 2 else (side // 2, side // 2)
    trees = [cell for cell in cells if distance(cell, end) > 2 or rng.random() < 0.4]
    runners = some_runners(rng, side, cells, rng.randint(side, side * 3))
    return case(side, min(100, trips * way + rng.choice((0, 0, 1, 5, 20))), runners, trees)


def long_chase(rng: Random, size: float) -> Data:
    """A thick wood and many turns: runners bounce off all four edges before they are found."""
    side = 2 * grow(rng, size, 2, 4) + 1
    cells = square(side)
    trees = rng.sample(cells, len(cells) - rng.randint(2, side + 2))
    return case(side, rng.randint(60, 100), some_runners(rng, side, cells, 2 * side), trees)


def wide_field(rng: Random, size: float) -> Data:
    """The game ends before the spiral does, and the edge may be out of reach."""
    side = 2 * grow(rng, size, 4, 49) + 1
    cells = square(side, rng.randint(3, REACHED))
    runners = some_runners(rng, side, cells, grow(rng, size, 10, 60))
    return case(side, rng.randint(20, 100), runners, rng.sample(cells, rng.randint(1, 15)))


GENERATORS = (scattered, crowded, clearing_at_an_end, long_chase, wide_field)


def full(side: int, turns: int, trees: Iterable[Cell]) -> Data:
    """A runner on every cell that may have one."""
    cells = [cell for cell in square(side, side) if cell != (side // 2, side // 2)]
    return case(side, turns, {(r, c): 1 + (r + c) % 2 for r, c in cells}, trees)


def edge_cases() -> list[Data]:
    corners = [(0, 0), (0, 4), (4, 0), (4, 4)]
    return [
        *(case(5, 100, dict.fromkeys(corners, heading), [(2, 2)]) for heading in (1, 2)),
        *(full(5, turns, [(0, 0)]) for turns in (1, 24, 100)),
        full(5, 100, square(5)),
        # Only the first column, or only the middle one, is open.
        *(full(5, 100, [it for it in square(5) if it[1] != column]) for column in (0, 2)),
        # Found by the look back from the corner, which only boards up to 9 leave time for.
        case(7, 48, {(1, 0): 2}, [(1, 0)]),
        case(9, 80, {(2, 0): 2}, [(1, 0)]),
        case(99, 100, {(0, 0): 1, (98, 98): 2, (48, 48): 1}, [(98, 98)]),
    ]


def slowest() -> list[Data]:
    """The largest board, full of runners, with trees that hide nearly all of them."""
    return [full(99, 100, [cell for cell in square(99, 99) if cell[0] != 46])]
