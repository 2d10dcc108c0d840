from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from random import Random

from solutions.formats.declaring.fields import Data
from solutions.problems.generating import grow

Border = tuple[int, ...]


def city(people: Sequence[int], borders: Iterable[Border]) -> Data:
    """The borders count areas from 0."""
    neighbours: list[list[int]] = [[] for _ in people]
    for a, b in borders:
        neighbours[a].append(b + 1)
        neighbours[b].append(a + 1)
    return {"people": [list(people)], "neighbours": neighbours}


def shuffled_city(rng: Random, count: int, borders: Iterable[Border]) -> Data:
    """Neither the areas' numbers nor the order of a list may give the shape away."""
    names = rng.sample(range(count), count)
    renamed = [(names[a], names[b]) for a, b in borders]
    rng.shuffle(renamed)
    most = rng.choice((5, 30, 100, 100))
    return city([rng.randint(1, most) for _ in range(count)], renamed)


def branches(rng: Random, areas: range) -> list[Border]:
    return [(area, rng.randrange(areas.start, area)) for area in areas[1:]]


def scattered(rng: Random, size: float) -> Data:
    count, density = grow(rng, size, 3, 10), rng.uniform(0.2, 0.8)
    pairs = combinations(range(count), 2)
    return shuffled_city(rng, count, [pair for pair in pairs if rng.random() < density])


def tree(rng: Random, size: float) -> Data:
    """Only N - 1 splits are legal, so the most even one seldom is."""
    count = grow(rng, size, 4, 10)
    return shuffled_city(rng, count, branches(rng, range(count)))


def loop_or_chain(rng: Random, size: float) -> Data:
    """A district's far end is many steps away."""
    count = grow(rng, size, 4, 10)
    return shuffled_city(rng, count, pairwise([*range(count), *[0] * rng.randint(0, 1)]))


def islands(rng: Random, size: float) -> Data:
    """Two islands force the split and three forbid it. Some are a single area."""
    count = grow(rng, size, 3, 10)
    shores = [0, *sorted(rng.sample(range(1, count), rng.choice((1, 1, 2)))), count]
    borders = [it for ends in pairwise(shores) for it in branches(rng, range(*ends))]
    return shuffled_city(rng, count, borders)


def cliques_on_a_hub(rng: Random, size: float) -> Data:
    """Without the hub, a district falls into pieces in which every area still has a neighbour."""
    count = grow(rng, size, 5, 10)
    clique = {area: rng.randrange(3) for area in range(1, count)}
    pairs = combinations(range(count), 2)
    return shuffled_city(rng, count, [(a, b) for a, b in pairs if a == 0 or clique[a] == clique[b]])


GENERATORS = (scattered, tree, loop_or_chain, islands, cliques_on_a_hub)


def edge_cases() -> list[Data]:
    return [
        city([1, 100], []),
        city([100, 1], [(0, 1)]),
        city([7, 7], []),
        city([1, 2, 3], []),
        city([100] * 10, []),
        # The largest answer, with the lone area last and first.
        city([100] * 9 + [1], pairwise(range(9))),
        city([1] + [100] * 9, pairwise(range(1, 10))),
        city([100] * 10, [(0, leaf) for leaf in range(1, 10)]),
        city([1] * 10, pairwise(range(10))),
    ]


def slowest() -> list[Data]:
    """Every split is legal, and none is even, so no search can stop early."""
    return [city([100] * 9 + [99], combinations(range(10), 2))]
