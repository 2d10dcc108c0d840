from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

Road = tuple[int, int, int]  # from a city, to a city, and its length


class Package(NamedTuple):
    id: int
    revenue: int
    city: int


class Tour(Rules):
    origin = 0

    def __init__(self, data: Data) -> None:
        self.cities = range(data["n"])
        self.roads: list[Road] = [(u, v, w) for u, v, w in data["roads"]]
        self.commands: list[list[int]] = data["commands"]
        self.start = 0
        self.distance: dict[int, int] = {}  # of the cities that can be reached
        self.came_from: dict[int, int] = {}  # the city before each on a shortest route
        self.packages: dict[int, Package] = {}
        self.printed: list[int] = []
        self.command_number = 1

    def ways(self) -> Iterator[Road]:
        for u, v, length in self.roads:
            yield u, v, length
            yield v, u, length

    def measure(self) -> None:
        """Take any road that shortens a route, until none does."""
        leaving: dict[int, list[Road]] = {city: [] for city in self.cities}
        for way in self.ways():
            leaving[way[0]].append(way)
        self.distance, self.came_from = {self.start: 0}, {}
        shortened = {self.start}
        while shortened:
            ways = [way for city in sorted(shortened) for way in leaving[city]]
            shortened = set()
            for u, v, length in ways:
                if self.distance[u] + length < self.distance.get(v, inf):
                    self.distance[v], self.came_from[v] = self.distance[u] + length, u
                    shortened.add(v)

    def cost(self, package: Package) -> float:
        return self.distance.get(package.city, inf)

    def profit(self, package: Package) -> float:
        return package.revenue - self.cost(package)

    def can_sell(self, package: Package) -> bool:
        return self.profit(package) >= 0

    def rank(self, package: Package) -> tuple[float, int]:
        return -self.profit(package), package.id

    def best(self) -> Package | None:
        return min(filter(self.can_sell, self.packages.values()), key=self.rank, default=None)

    def add(self, package: Package) -> None:
        self.packages[package.id] = package

    def cancel(self, id: int) -> Package | None:
        return self.packages.pop(id, None)

    def sell(self, package: Package | None) -> None:
        self.printed.append(package.id if package else -1)
        if package:
            del self.packages[package.id]

    def move_start(self, city: int) -> None:
        self.start = city
        self.measure()

    def obey(self, command: list[int]) -> Play[None]:
        match command:
            case [200, id, revenue, city]:
                package = Package(id, revenue, city)
                self.add(package)
                yield Checkpoint("added", package)
            case [300, id]:
                yield Checkpoint("cancelled", id, self.cancel(id))
            case [400]:
                best = self.best()
                yield Event("chose", best)
                self.sell(best)
                yield Checkpoint("sold", best)
            case [500, city]:
                on_sale = set(filter(self.can_sell, self.packages.values()))
                self.move_start(city)
                yield Checkpoint("measured", on_sale)

    def play(self) -> Play[str]:
        self.measure()
        yield Checkpoint("measured", set())
        for command in self.commands:
            self.command_number += 1
            yield from self.obey(command)
        return "\n".join(map(str, self.printed))

    def state(self) -> State:
        """Each program has its own number for a city that cannot be reached; here it is -1."""
        return {
            "distance": [self.distance.get(city, -1) for city in self.cities],
            "packages": sorted(self.packages),
            "start": self.start,
            "printed": list(self.printed),
        }
