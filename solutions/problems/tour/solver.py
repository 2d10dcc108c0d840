"""Tour Packages: Dijkstra's algorithm for each start, and a heap with lazy deletion."""

from collections.abc import Iterator
from heapq import heappop, heappush

Roads = list[list[tuple[int, int]]]  # for each city: (neighbour, length)
Package = tuple[int, int]  # (revenue, city)
Offer = tuple[int, int]  # (-profit, id), so that the best is the smallest

UNREACHABLE = 10**9  # more than any revenue, so such a trip is simply a loss


class Agency:
    def __init__(self, roads: Roads, distance: list[int]) -> None:
        self.roads = roads
        self.distance = distance
        self.packages: dict[int, Package] = {}  # by id: all that exist, even at a loss
        self.offers: list[Offer] = []  # a heap: those with no loss, and some that are gone


def distances_from(roads: Roads, start: int) -> list[int]:
    distance = [UNREACHABLE] * len(roads)
    distance[start] = 0
    waiting = [(0, start)]
    while waiting:
        so_far, city = heappop(waiting)
        if so_far > distance[city]:
            continue  # a shorter route was found after this one was pushed
        for neighbour, length in roads[city]:
            if so_far + length < distance[neighbour]:
                distance[neighbour] = so_far + length
                heappush(waiting, (so_far + length, neighbour))
    return distance


def build(numbers: Iterator[int]) -> Agency:
    city_count, road_count = next(numbers), next(numbers)
    roads: Roads = [[] for _ in range(city_count)]
    for _ in range(road_count):
        u, v, length = next(numbers), next(numbers), next(numbers)
        roads[u].append((v, length))
        roads[v].append((u, length))
    return Agency(roads, distances_from(roads, 0))


def offer(agency: Agency, package_id: int) -> None:
    revenue, city = agency.packages[package_id]
    profit = revenue - agency.distance[city]
    if profit >= 0:
        heappush(agency.offers, (-profit, package_id))


def add(agency: Agency, package_id: int, revenue: int, city: int) -> None:
    agency.packages[package_id] = (revenue, city)
    offer(agency, package_id)


def cancel(agency: Agency, package_id: int) -> None:
    """Its offer stays in the heap, and is thrown away when it comes to the top."""
    agency.packages.pop(package_id, None)


def sell(agency: Agency) -> int:
    while agency.offers:
        _, package_id = heappop(agency.offers)
        if package_id in agency.packages:
            del agency.packages[package_id]
            return package_id
    return -1


def move_start(agency: Agency, start: int) -> None:
    """Any profit may have changed, so the heap is made anew."""
    agency.distance = distances_from(agency.roads, start)
    agency.offers.clear()
    for package_id in agency.packages:
        offer(agency, package_id)


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    command_count = next(numbers)
    next(numbers)  # the first command is always 100
    agency = build(numbers)
    sold = []
    for _ in range(command_count - 1):
        code = next(numbers)
        if code == 200:
            add(agency, next(numbers), next(numbers), next(numbers))
        elif code == 300:
            cancel(agency, next(numbers))
        elif code == 400:
            sold.append(sell(agency))
        else:
            move_start(agency, next(numbers))
    return "\n".join(map(str, sold))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
