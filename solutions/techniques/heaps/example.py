"""A waiting room: the most urgent patient goes next, while others leave or are rated anew."""

from heapq import heappop, heappush

Entry = tuple[int, int]  # (-urgency, ticket), so the next patient is smallest


class Room:
    def __init__(self) -> None:
        self.urgency: dict[int, int] = {}  # by ticket: who is really waiting
        self.heap: list[Entry] = []  # all of those, and entries that are out of date


def rate(room: Room, ticket: int, urgency: int) -> None:
    """For a new patient, and for a change of urgency too."""
    room.urgency[ticket] = urgency
    heappush(room.heap, (-urgency, ticket))


def leave(room: Room, ticket: int) -> None:
    room.urgency.pop(ticket, None)


def is_current(room: Room, entry: Entry) -> bool:
    negated, ticket = entry
    return room.urgency.get(ticket) == -negated


def call_next(room: Room) -> int:
    while room.heap and not is_current(room, room.heap[0]):
        heappop(room.heap)
    if not room.heap:
        return -1
    _, ticket = heappop(room.heap)
    leave(room, ticket)
    return ticket


def solve(text: str) -> str:
    room, called = Room(), []
    for line in text.splitlines():
        words = line.split()
        if "rate" in words:
            rate(room, int(words[1]), int(words[2]))
        elif "leave" in words:
            leave(room, int(words[1]))
        elif "next" in words:
            called.append(call_next(room))
    return "\n".join(map(str, called))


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
