"""Nothing walks the map here: areas start apart, and each border in use merges two pieces."""

from itertools import combinations

from solutions.formats.declaring.fields import Data
from solutions.replay.rules import Checkpoint, Decision, Event, Play, Rules, State, unwatched

Areas = frozenset[int]
Split = tuple[Areas, Areas]  # area 1 is in the first
Border = tuple[int, int]

IMPOSSIBLE = -1


class Districts(Rules):
    def __init__(self, data: Data) -> None:
        self.people: dict[int, int] = dict(enumerate(data["people"][0], 1))
        self.areas = frozenset(self.people)
        lines = enumerate(data["neighbours"], 1)
        self.borders = sorted((a, b) for a, neighbours in lines for b in neighbours if a < b)
        self.start((frozenset(), frozenset()))

    def start(self, split: Split) -> None:
        self.split = split
        self.piece_of = {area: frozenset([area]) for area in self.areas}
        self.joining: list[Border] = []
        self.result: int | None = None

    def splits(self) -> list[Split]:
        """Area 1 takes any of the others with it, but not all."""
        others = sorted(self.areas - {1})
        companies = (it for size in range(len(others)) for it in combinations(others, size))
        firsts = (frozenset([1, *company]) for company in companies)
        return [(first, self.areas - first) for first in firsts]

    def usable_borders(self, district: Areas) -> list[Border]:
        return [(a, b) for a, b in self.borders if a in district and b in district]

    def merge(self, a: int, b: int) -> None:
        piece = self.piece_of[a] | self.piece_of[b]
        self.piece_of |= dict.fromkeys(piece, piece)
        self.joining.append((a, b))

    def is_connected(self, district: Areas) -> bool:
        return all(district <= self.piece_of[area] for area in district)

    def is_legal(self) -> bool:
        return all(map(self.is_connected, self.split))

    def population(self, district: Areas) -> int:
        return sum(self.people[area] for area in district)

    def difference(self, split: Split) -> int:
        return abs(self.population(split[0]) - self.population(split[1]))

    def trial(self, split: Split) -> Play[int]:
        self.start(split)
        yield Event("divided")
        for side, district in enumerate(split):
            for a, b in self.usable_borders(district):
                if b not in self.piece_of[a]:
                    self.merge(a, b)
                    yield Event("merged", a, b)
            yield Checkpoint("traced", side)
        self.result = self.difference(split) if self.is_legal() else IMPOSSIBLE
        yield Checkpoint("weighed")
        return self.result

    def play(self) -> Play[int]:
        splits = self.splits()
        results = [unwatched(self.trial(split)) for split in splits]
        ranks = [(it == IMPOSSIBLE, self.difference(split)) for split, it in zip(splits, results)]
        self.start((frozenset(), frozenset()))
        taken = yield Decision("offered", splits, results, best=ranks.index(min(ranks)))
        return (yield from self.trial(splits[taken]))

    def state(self) -> State:
        """`seen` is what a search from each district's first area reaches."""
        seen = {area for it in self.split if it for area in self.piece_of[min(it)]}
        return {
            "district": [int(area in self.split[1]) for area in self.people],
            "seen": [int(area in seen) for area in self.people],
            "difference": IMPOSSIBLE if self.result is None else self.result,
        }
