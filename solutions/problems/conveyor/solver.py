"""Conveyor Robots: two lists by position, one for the plates and one for the robots on top."""

from collections.abc import Iterator


def turn(plates: list[int], robots: list[bool]) -> None:
    plates.insert(0, plates.pop())
    robots.pop()
    robots.insert(0, False)
    robots[-1] = False  # carried to position N


def walk(plates: list[int], robots: list[bool]) -> None:
    for here in range(len(robots) - 2, -1, -1):  # the earliest robot is the furthest on
        if robots[here] and not robots[here + 1] and plates[here + 1] > 0:
            robots[here], robots[here + 1] = False, True
            plates[here + 1] -= 1
    robots[-1] = False  # walked to position N


def load(plates: list[int], robots: list[bool]) -> None:
    if plates[0] > 0:
        robots[0] = True
        plates[0] -= 1


def main(words: Iterator[str]) -> str:
    length, limit = int(next(words)), int(next(words))
    plates = [int(next(words)) for _ in range(2 * length)]
    robots = [False] * length
    step = 0
    while plates.count(0) < limit:
        step += 1
        turn(plates, robots)
        walk(plates, robots)
        load(plates, robots)
    return str(step)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
