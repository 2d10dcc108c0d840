"""Districts by brute force: make every split, and flood each district to see that it is whole."""

from collections.abc import Iterator

Graph = list[list[int]]  # each area's neighbours
Split = list[int]  # each area's district, 0 or 1

NO_SPLIT = 10**9


def flood(graph: Graph, split: Split, seen: list[bool], area: int) -> None:
    seen[area] = True
    for neighbour in graph[area]:
        if not seen[neighbour] and split[neighbour] == split[area]:
            flood(graph, split, seen, neighbour)


def is_legal(graph: Graph, split: Split) -> bool:
    """Each district must be one piece: an empty one has none, and a broken one has more."""
    seen = [False] * len(graph)
    pieces = [0, 0]
    for area in range(len(graph)):
        if not seen[area]:
            flood(graph, split, seen, area)
            pieces[split[area]] += 1
    return pieces[0] == 1 and pieces[1] == 1


def difference(people: list[int], split: Split) -> int:
    totals = [0, 0]
    for area in range(len(people)):
        totals[split[area]] += people[area]
    return abs(totals[0] - totals[1])


def assign(graph: Graph, people: list[int], split: Split, area: int) -> int:
    """The smallest difference over all ways to assign the areas from this one on."""
    if area == len(graph):
        return difference(people, split) if is_legal(graph, split) else NO_SPLIT
    best = NO_SPLIT
    for district in range(2):
        split[area] = district
        best = min(best, assign(graph, people, split, area + 1))
    return best


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    areas = next(numbers)
    people = [next(numbers) for _ in range(areas)]
    graph = []
    for _ in range(areas):
        count = next(numbers)
        graph.append([next(numbers) - 1 for _ in range(count)])
    # Swapping the districts changes nothing, so the first area stays in district 0.
    best = assign(graph, people, [0] * areas, 1)
    return str(-1 if best == NO_SPLIT else best)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
