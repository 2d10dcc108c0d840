from collections.abc import Iterator

from solutions.formats.declaring.fields import Data
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.tour.rules import Package, Road, Tour


class NeedsAPositiveProfit(Tour):
    def can_sell(self, package: Package) -> bool:
        return self.profit(package) > 0


class TiesToTheLargerId(Tour):
    def rank(self, package: Package) -> tuple[float, int]:
        return -self.profit(package), -package.id


class OneWayRoads(Tour):
    def ways(self) -> Iterator[Road]:
        return iter(self.roads)


class LastRoadWins(Tour):
    def ways(self) -> Iterator[Road]:
        lengths = {(u, v): length for u, v, length in super().ways()}
        return ((u, v, length) for (u, v), length in lengths.items())


class ForgetsUnsellablePackages(Tour):
    def add(self, package: Package) -> None:
        if self.can_sell(package):
            super().add(package)


class CancelBarsTheId(Tour):
    def __init__(self, data: Data) -> None:
        super().__init__(data)
        self.barred: set[int] = set()

    def cancel(self, id: int) -> Package | None:
        self.barred.add(id)
        return super().cancel(id)

    def add(self, package: Package) -> None:
        if package.id not in self.barred:
            super().add(package)


DIJKSTRA = """    distance[start] = 0
    waiting = [(0, start)]
    while waiting:
        so_far, city = heappop(waiting)
        if so_far > distance[city]:
            continue  # a shorter route was found after this one was pushed
        for neighbour, length in roads[city]:
            if so_far + length < distance[neighbour]:
                distance[neighbour] = so_far + length
                heappush(waiting, (so_far + length, neighbour))
"""
SALE = """    while agency.offers:
        _, package_id = heappop(agency.offers)
        if package_id in agency.packages:
            del agency.packages[package_id]
            return package_id
    return -1
"""
REBUILDING = """    for package_id in agency.packages:
        offer(agency, package_id)
"""

MISTAKES: dict[str, Wrong] = {
    "needs-a-positive-profit": NeedsAPositiveProfit,
    "zero-profit-lost-in-a-move": Slip(
        "wrong_answer",
        (
            REBUILDING,
            """    for package_id, (revenue, city) in agency.packages.items():
        if revenue > agency.distance[city]:
            offer(agency, package_id)
""",
        ),
    ),
    "ties-to-the-larger-id": TiesToTheLargerId,
    "forgets-unsellable-packages": ForgetsUnsellablePackages,
    "cancel-bars-the-id": CancelBarsTheId,
    "skips-one-offer-only": Slip(
        "wrong_answer", ("    while agency.offers:", "    if agency.offers:")
    ),
    "old-offers-kept": Slip("wrong_answer", ("    agency.offers.clear()\n", "")),
    "sold-package-returns": Slip(
        "wrong_answer", ("            del agency.packages[package_id]\n", "")
    ),
    "id-in-place-of-city": Slip(
        "runtime_error", ("] = (revenue, city)\n", "] = (revenue, package_id)\n"), raises=IndexError
    ),
    "one-way-roads": OneWayRoads,
    "last-road-wins": LastRoadWins,
    "first-route-wins": Slip(
        "wrong_answer",
        ("if so_far + length < distance[neighbour]:", "if distance[neighbour] == UNREACHABLE:"),
    ),
    "scans-every-package": Slip(
        "time_limit",
        (
            SALE,
            """    best = (1, -1)
    for package_id, (revenue, city) in agency.packages.items():
        best = min(best, (agency.distance[city] - revenue, package_id))
    agency.packages.pop(best[1], None)
    return best[1]
""",
        ),
    ),
    "all-pairs": Slip(
        "time_limit",
        (
            f"    distance = [UNREACHABLE] * len(roads)\n{DIJKSTRA}    return distance\n",
            """    cities = range(len(roads))
    between = [[0 if u == v else UNREACHABLE for v in cities] for u in cities]
    for u in cities:
        for v, length in roads[u]:
            between[u][v] = min(between[u][v], length)
    for via in cities:
        for u in cities:
            for v in cities:
                between[u][v] = min(between[u][v], between[u][via] + between[via][v])
    return between[start]
""",
        ),
    ),
    "tries-every-route": Slip(
        "time_limit",
        (
            DIJKSTRA,
            """    routes = [(0, [start])]
    while routes:
        so_far, route = routes.pop()
        distance[route[-1]] = min(distance[route[-1]], so_far)
        for neighbour, length in roads[route[-1]]:
            if neighbour not in route:
                routes.append((so_far + length, route + [neighbour]))
""",
        ),
    ),
}
