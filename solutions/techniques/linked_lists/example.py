"""A railway yard: any run of cars changes its place in three links, however long it is."""


class Yard:
    def __init__(self, cars: int, tracks: int) -> None:
        self.cars = cars
        # By id: the cars from 1, then a sentinel for each track. Each starts as a ring of one.
        self.prev = list(range(1 + cars + tracks))
        self.next = list(range(1 + cars + tracks))


def sentinel(yard: Yard, track: int) -> int:
    return yard.cars + track


def link(yard: Yard, left: int, right: int) -> None:
    yard.next[left] = right
    yard.prev[right] = left


def cut(yard: Yard, first: int, last: int) -> None:
    """Close the gap. The links inside the run stay as they are."""
    link(yard, yard.prev[first], yard.next[last])


def splice(yard: Yard, first: int, last: int, spot: int) -> None:
    """Put a run that was cut just in front of `spot`."""
    link(yard, yard.prev[spot], first)
    link(yard, last, spot)


def move(yard: Yard, first: int, last: int, spot: int) -> None:
    cut(yard, first, last)
    splice(yard, first, last, spot)


def join(yard: Yard, source: int, target: int) -> None:
    """All of one track goes to the back of another."""
    end = sentinel(yard, source)
    if yard.next[end] != end:
        move(yard, yard.next[end], yard.prev[end], sentinel(yard, target))


def cars_on(yard: Yard, track: int) -> list[int]:
    end = sentinel(yard, track)
    cars, car = [], yard.next[end]
    while car != end:
        cars.append(car)
        car = yard.next[car]
    return cars


def build(cars: int, tracks: int) -> Yard:
    yard = Yard(cars, tracks)
    for car in range(1, cars + 1):
        splice(yard, car, car, sentinel(yard, 1))
    return yard


def solve(text: str) -> str:
    sizes, *commands = (line.split() for line in text.splitlines() if line.strip())
    yard, shown = build(int(sizes[0]), int(sizes[1])), []
    for name, *words in commands:
        numbers = [int(word) for word in words]
        if name == "move":
            move(yard, numbers[0], numbers[1], numbers[2])
        elif name == "park":
            move(yard, numbers[0], numbers[1], sentinel(yard, numbers[2]))
        elif name == "join":
            join(yard, numbers[0], numbers[1])
        elif name == "show":
            shown.append(" ".join(map(str, cars_on(yard, numbers[0]))) or "empty")
    return "\n".join(shown)


def read_text() -> str:
    """All of the input, line by line until it ends."""
    lines = []
    try:
        while True:
            lines.append(input())
    except EOFError:
        return "\n".join(lines)


if __name__ == "__main__":
    print(solve(read_text()))
