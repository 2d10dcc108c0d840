from collections.abc import Callable
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.problems.generating import grow
from solutions.problems.tour.rules import Tour

Lines = list[list[int]]

MOST_CITIES, MOST_ROADS, MOST_LENGTH = 2_000, 10_000, 100
MOST_ID, MOST_REVENUE, MOST_MOVES = 30_000, 10_000, 15
SELL = [400]


def _input(cities: int, roads: Lines, commands: Lines) -> Data:
    return {"n": cities, "roads": roads, "commands": commands}


def _any_roads(rng: Random, cities: int, count: int, longest: int) -> Lines:
    return [
        [rng.randrange(cities), rng.randrange(cities), rng.randint(1, longest)]
        for _ in range(count)
    ]


def _chain(rng: Random, cities: int, shortest: int, longest: int) -> Lines:
    """Roads through all the cities in a random order, each written either way round."""
    order = rng.sample(range(cities), cities)
    return [
        [*rng.sample(pair, 2), rng.randint(shortest, longest)] for pair in zip(order, order[1:])
    ]


def _trading(
    rng: Random,
    size: float,
    cities: int,
    roads: Lines,
    margin: Callable[[], int],
    weights: tuple[int, int, int, int] = (6, 1, 3, 1),
) -> Data:
    """Commands 200 to 500 by these weights, and then sales that show what is left.

    A revenue is a `margin` above its city's distance, from this start or from the next.
    """
    count = grow(rng, size, 6, 60)
    now, later = (Tour(_input(cities, roads, [])) for _ in range(2))
    now.move_start(0)
    later.move_start(rng.randrange(cities))
    unused = rng.sample(range(1, rng.choice((count, count, MOST_ID)) + 1), count)
    added: list[int] = []
    commands: Lines = []
    for code in rng.choices((200, 300, 400, 500), weights, k=count):
        if code == 200:
            city = rng.randrange(cities)
            cost = rng.choice((now, now, later)).distance.get(city, rng.choice((0, MOST_REVENUE)))
            added.append(unused.pop())
            commands.append([200, added[-1], min(max(cost + margin(), 1), MOST_REVENUE), city])
        elif code == 300:
            commands.append([300, rng.choice([*added[-3:], *added[:1], unused[-1]])])
        elif code == 500 and sum(it[0] == 500 for it in commands) < MOST_MOVES:
            commands.append([500, later.start])
            now, later = later, now
            later.move_start(rng.randrange(cities))
        else:
            commands.append(SELL)
    return _input(cities, roads, commands + [SELL] * rng.randint(1, len(added) // 2 + 1))


def scattered(rng: Random, size: float) -> Data:
    cities = grow(rng, size, 2, 40)
    roads = _any_roads(rng, cities, rng.randint(1, 2 * cities), MOST_LENGTH)
    return _trading(rng, size, cities, roads, lambda: rng.randint(-30, 100))


def break_even(rng: Random, size: float) -> Data:
    """Profits of -1, 0 and 1: most sales are ties, and a distance that is 1 off shows."""
    cities = grow(rng, size, 2, 12)
    roads = _chain(rng, cities, 1, 4) + _any_roads(rng, cities, cities // 2, 4)
    return _trading(rng, size, cities, roads, lambda: rng.randint(-1, 1))


def detours(rng: Random, size: float) -> Data:
    """Many short roads beat one long road, so the first route found is seldom the best."""
    cities = grow(rng, size, 4, 20)
    roads = _chain(rng, cities, 1, 3) + _any_roads(rng, cities, cities, 4 * cities)
    rng.shuffle(roads)
    return _trading(rng, size, cities, roads, lambda: rng.randint(-1, 2))


def repeated_roads(rng: Random, size: float) -> Data:
    """So few cities that pairs repeat, and roads join a city to itself."""
    cities = rng.randint(1, 4)
    roads = _any_roads(rng, cities, grow(rng, size, 3, 12), 9)
    return _trading(rng, size, cities, roads, lambda: rng.randint(-1, 2))


def islands(rng: Random, size: float) -> Data:
    """The start moves often between parts of the map that no road joins."""
    cities = grow(rng, size, 3, 10)
    roads = _any_roads(rng, cities, cities // 2, 5)
    return _trading(rng, size, cities, roads, lambda: rng.randint(0, 2), (5, 1, 3, 4))


def cancellations(rng: Random, size: float) -> Data:
    """Ids are cancelled in runs, twice, after their sale, and before they are added."""
    cities = grow(rng, size, 2, 5)
    roads = _chain(rng, cities, 1, 3)
    return _trading(rng, size, cities, roads, lambda: rng.randint(0, 5), (7, 7, 2, 1))


GENERATORS = (scattered, break_even, detours, repeated_roads, islands, cancellations)


def edge_cases() -> list[Data]:
    loop, road = [[0, 0, 1]], [[0, 1, MOST_LENGTH]]
    # City 100 is exactly as far as the largest revenue pays for, and city 101 is further.
    highway = [[city, city + 1, MOST_LENGTH] for city in range(101)]
    far_ends = [[200, 1, MOST_REVENUE, 101], [200, 2, MOST_REVENUE, 100], SELL, SELL]
    back_and_forth = [[500, (move + 1) % 2] for move in range(MOST_MOVES)]
    last = MOST_CITIES - 1
    return [
        _input(1, loop, []),
        _input(1, loop, [SELL]),
        _input(1, loop, [[300, MOST_ID], [500, 0], [200, 1, 1, 0]]),
        _input(1, loop, [[200, MOST_ID, MOST_REVENUE, 0], SELL, [300, MOST_ID], SELL]),
        _input(2, loop, [[200, 1, MOST_REVENUE, 1], SELL, [500, 1], SELL]),
        _input(2, road, [[200, 1, 99, 1], [200, 2, 100, 0], *back_and_forth, SELL, SELL, SELL]),
        _input(102, highway, [*far_ends, [500, 1], SELL]),
        _input(MOST_CITIES, [[last, 0, 1]], [[200, 1, 1, last], [500, last], SELL]),
    ]


def slowest() -> list[Data]:
    """The largest map twice: with nearly all the commands allowed, and with few commands.

    In the first, a sale follows each move of 30,000 packages, and a third can never be sold.
    """
    rng = Random(0)
    roads = _chain(rng, MOST_CITIES, 1, MOST_LENGTH)
    roads += _any_roads(rng, MOST_CITIES, MOST_ROADS - len(roads), MOST_LENGTH)
    ids = range(1, MOST_ID + 1)
    adds = [
        [200, id, rng.randint(500, MOST_REVENUE) if id % 3 else 1, rng.randrange(MOST_CITIES)]
        for id in rng.sample(ids, MOST_ID)
    ]
    moves = [[500, rng.randrange(MOST_CITIES)] for _ in range(MOST_MOVES)]
    cancels = [[300, id] for id in rng.choices(ids, k=MOST_ID - MOST_MOVES)]
    ending = [line for change in moves + cancels for line in (change, SELL)]
    few = [line for add, move in zip(adds, moves) for line in (add, move, SELL)]
    return [_input(MOST_CITIES, roads, it) for it in (adds + ending, few)]
