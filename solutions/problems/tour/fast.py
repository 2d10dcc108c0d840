"""Tour Packages with each heap entry packed into one integer, and the heap built in one go."""

from heapq import heapify, heappop, heappush

Roads = list[list[tuple[int, int]]]  # for each city: (neighbour, length)

UNREACHABLE = 20_000  # more than any revenue, so such a trip is simply a loss
BASE = 30_001  # more than any id or city: the pair (a, b) is a * BASE + b


def distances_from(roads: Roads, start: int) -> list[int]:
    distance = [UNREACHABLE] * len(roads)
    distance[start] = 0
    waiting = [start]
    while waiting:
        so_far, city = divmod(heappop(waiting), BASE)
        if so_far == distance[city]:
            for neighbour, length in roads[city]:
                if so_far + length < distance[neighbour]:
                    distance[neighbour] = so_far + length
                    heappush(waiting, (so_far + length) * BASE + neighbour)
    return distance


def offers_of(packages: dict[int, tuple[int, int]], distance: list[int]) -> list[int]:
    offers = [
        (distance[city] - revenue) * BASE + package_id
        for package_id, (revenue, city) in packages.items()
        if revenue >= distance[city]
    ]
    heapify(offers)
    return offers


def solve(text: str) -> str:
    numbers = map(int, text.split())
    _, _, city_count, road_count = (next(numbers) for _ in range(4))
    roads: Roads = [[] for _ in range(city_count)]
    for _, u, v, length in zip(range(road_count), numbers, numbers, numbers):
        roads[u].append((v, length))
        roads[v].append((u, length))
    distance = distances_from(roads, 0)
    packages: dict[int, tuple[int, int]] = {}
    offers: list[int] = []
    sold = []
    for code in numbers:
        if code == 200:
            package_id, revenue, city = next(numbers), next(numbers), next(numbers)
            packages[package_id] = (revenue, city)
            if revenue >= distance[city]:
                heappush(offers, (distance[city] - revenue) * BASE + package_id)
        elif code == 300:
            packages.pop(next(numbers), None)
        elif code == 400:
            while offers and offers[0] % BASE not in packages:
                heappop(offers)
            sold.append(heappop(offers) % BASE if offers else -1)
            packages.pop(sold[-1], None)
        else:
            distance = distances_from(roads, next(numbers))
            offers = offers_of(packages, distance)
    return "\n".join(map(str, sold))


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
