"""Gift Factory 2: linked lists in arrays, which only `take` and `put` ever change."""

from collections.abc import Iterator

Run = tuple[int, int, int]  # gifts that are off the belts: (first, last, how many)

NONE = -1  # no gift; it is also what the two questions want for one


class Factory:
    def __init__(self, belts: int, gifts: int) -> None:
        # By gift: its neighbours.
        self.prev = [NONE] * (gifts + 1)
        self.next = [NONE] * (gifts + 1)
        # By belt: its two ends and its length.
        self.front = [NONE] * (belts + 1)
        self.back = [NONE] * (belts + 1)
        self.count = [0] * (belts + 1)


def gift_at(factory: Factory, belt: int, place: int) -> int:
    """Places count from 1. The last needs no walk, and that keeps command 200 quick."""
    if place == factory.count[belt]:
        return factory.back[belt]
    gift = factory.front[belt]
    for _ in range(place - 1):
        gift = factory.next[gift]
    return gift


def take(factory: Factory, belt: int, size: int) -> Run:
    if size == 0:
        return NONE, NONE, 0
    first, last = factory.front[belt], gift_at(factory, belt, size)
    rest = factory.next[last]
    if rest == NONE:
        factory.back[belt] = NONE
    else:
        factory.prev[rest] = NONE
    factory.front[belt] = rest
    factory.count[belt] -= size
    return first, last, size


def put(factory: Factory, belt: int, run: Run) -> None:
    first, last, size = run
    if size == 0:
        return
    rest = factory.front[belt]
    factory.next[last] = rest
    if rest == NONE:
        factory.back[belt] = last
    else:
        factory.prev[rest] = last
    factory.front[belt] = first
    factory.count[belt] += size


def build(numbers: Iterator[int]) -> Factory:
    belts, gifts = next(numbers), next(numbers)
    factory = Factory(belts, gifts)
    homes = [next(numbers) for _ in range(gifts)]
    # Each goes to the front, so the largest must go first.
    for gift in range(gifts, 0, -1):
        put(factory, homes[gift - 1], (gift, gift, 1))
    return factory


def move_all(factory: Factory, a: int, b: int) -> int:
    put(factory, b, take(factory, a, factory.count[a]))
    return factory.count[b]


def swap_fronts(factory: Factory, a: int, b: int) -> int:
    """Take both before putting either."""
    from_a = take(factory, a, min(1, factory.count[a]))
    from_b = take(factory, b, min(1, factory.count[b]))
    put(factory, a, from_b)
    put(factory, b, from_a)
    return factory.count[b]


def move_half(factory: Factory, a: int, b: int) -> int:
    put(factory, b, take(factory, a, factory.count[a] // 2))
    return factory.count[b]


def ask_gift(factory: Factory, gift: int) -> int:
    return factory.prev[gift] + 2 * factory.next[gift]


def ask_belt(factory: Factory, belt: int) -> int:
    return factory.front[belt] + 2 * factory.back[belt] + 3 * factory.count[belt]


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    command_count = next(numbers)
    next(numbers)  # the first command is always 100
    factory = build(numbers)
    answers = []
    for _ in range(command_count - 1):
        code = next(numbers)
        if code == 200:
            answers.append(move_all(factory, next(numbers), next(numbers)))
        elif code == 300:
            answers.append(swap_fronts(factory, next(numbers), next(numbers)))
        elif code == 400:
            answers.append(move_half(factory, next(numbers), next(numbers)))
        elif code == 500:
            answers.append(ask_gift(factory, next(numbers)))
        else:
            answers.append(ask_belt(factory, next(numbers)))
    return "\n".join(map(str, answers))


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
