from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import ahead
from solutions.problems.blizzard.format import laid
from solutions.problems.blizzard.rules import WAYS, track
from solutions.problems.generating import grow

NUMBERS = (1, 2, 3)
MOST_WORK = 4000  # cells times spells


def any_side(rng: Random, size: float, least: int = 5) -> int:
    return 2 * grow(rng, size**3, least // 2, 24) + 1


def any_spells(rng: Random, side: int, count: int) -> list[list[int]]:
    return [[rng.choice(list(WAYS)), rng.randint(1, side // 2)] for _ in range(count)]


def struck_places(side: int, direction: int, reach: int) -> list[int]:
    path, centre = track(side), (side // 2, side // 2)
    return [path.index(ahead(centre, WAYS[direction], steps)) for steps in range(1, reach + 1)]


def game(rng: Random, size: float, side: int, line: list[int]) -> Data:
    count = min(grow(rng, size, 2, 30), max(2, MOST_WORK // side**2))
    return {"board": laid(side, line), "spells": any_spells(rng, side, count)}


def full_track(rng: Random, size: float) -> Data:
    """Short runs, so that the rewriting overflows."""
    side = any_side(rng, size)
    return game(rng, size, side, rng.choices(NUMBERS, k=2 * side**2))


def long_runs(rng: Random, size: float) -> Data:
    """Two numbers take turns, so that one break sets off a chain."""
    side, numbers = any_side(rng, size), rng.sample(NUMBERS, 2)
    runs = rng.randint(3, side**2 // 2)
    line = [it for run in range(runs) for it in [numbers[run % 2]] * rng.randint(1, 3)]
    return game(rng, size, side, line)


def few_marbles(rng: Random, size: float) -> Data:
    """Ice falls on empty cells, and the track may empty."""
    line = rng.choices(NUMBERS, k=rng.randint(1, 10))
    return game(rng, size, any_side(rng, size / 2, least=3), line)


def meeting_chains(rng: Random, size: float) -> Data:
    """The first spell breaks a marble in the middle of each of several runs."""
    side, direction = any_side(rng, size), rng.choice(list(WAYS))
    number, other, breaker = rng.sample(NUMBERS, 3)
    line: list[int] = []
    for place in [*struck_places(side, direction, side // 2), side**2]:
        while len(line) < place:
            number, other = other, number
            line += [number] * rng.choice((2, 3, 3))
        line[place:] = [breaker]
        number, other = other, number
    data = game(rng, size / 4, side, line)
    data["spells"][0] = [direction, side // 2]
    return data


GENERATORS = (full_track, long_runs, few_marbles, meeting_chains)


def longest_chain(side: int, reach: int) -> list[list[int]]:
    """Pairs mirrored round the last cell that an upward spell strikes: each wave takes four."""
    struck = struck_places(side, 1, reach)
    half = [1 + place // 2 % 2 for place in range(struck[-1] + 1 - reach)]
    line = half[::-1] + half
    for place in struck:
        line.insert(place, 3)
    return laid(side, line + [3, 1, 2] * side**2)


def edge_cases() -> list[Data]:
    rng = Random(0)
    # Two chains close in on the same three 1s, and the outer one gets there first.
    meeting = [1, 2, 3, 3, 1, 3, 3, 3, 2, 2, 2, 1, 1, 1, 2, 2, 2, 3, 2, 1, 1]
    return [
        {"board": laid(5, meeting), "spells": [[4, 2]]},
        {"board": laid(3, []), "spells": [[1, 1]]},
        {"board": laid(3, [1]), "spells": [[3, 1], [3, 1]]},
        {"board": laid(3, [2, 2, 3, 2, 2]), "spells": [[2, 1], [4, 1]]},
        {"board": laid(5, NUMBERS * 8), "spells": any_spells(rng, 5, 100)},
        {"board": longest_chain(7, 2), "spells": [[1, 2]]},
        {"board": laid(49, NUMBERS * 800), "spells": [[way, 24] for way in WAYS]},
    ]


def slowest() -> list[Data]:
    """Hundreds of waves in one spell; and a track that is full for every spell."""
    rng = Random(0)
    return [
        {"board": longest_chain(49, 17), "spells": [[1, 17], *any_spells(rng, 49, 99)]},
        {"board": laid(49, rng.choices(NUMBERS, k=3000)), "spells": any_spells(rng, 49, 100)},
    ]
