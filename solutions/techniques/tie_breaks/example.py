"""A seat in a reading room: farthest from anyone, then lowest on the map, then leftmost."""

Room = list[str]  # "P" is a person, "." is a free seat


class Seat:
    def __init__(self, row: int, column: int, gap: int) -> None:
        self.row, self.column = row, column
        self.gap = gap  # to the nearest person


def gap_at(room: Room, row: int, column: int) -> int:
    people = [(r, c) for r, line in enumerate(room) for c, it in enumerate(line) if it == "P"]
    return min((abs(r - row) + abs(c - column) for r, c in people), default=0)


def free_seats(room: Room) -> list[Seat]:
    free = [(r, c) for r, line in enumerate(room) for c, it in enumerate(line) if it == "."]
    return [Seat(r, c, gap_at(room, r, c)) for r, c in free]


def priority(seat: Seat) -> tuple[int, int, int]:
    """Largest gap, largest row, smallest column."""
    return -seat.gap, -seat.row, seat.column


def best(seats: list[Seat]) -> Seat:
    return min(seats, key=priority)


def worst(seats: list[Seat]) -> Seat:
    return max(seats, key=priority)


def best_first(seats: list[Seat]) -> list[Seat]:
    return sorted(seats, key=priority)


def best_by_scan(room: Room) -> Seat:
    found = Seat(-1, -1, -1)  # worse than any real seat
    for row in range(len(room) - 1, -1, -1):
        for column in range(len(room[row])):
            gap = gap_at(room, row, column)
            if room[row][column] == "." and gap > found.gap:
                found = Seat(row, column, gap)
    return found


def shown(seats: list[Seat]) -> str:
    return " ".join(f"({seat.row}, {seat.column})" for seat in seats)


def solve(text: str) -> str:
    room = text.split()
    seats = free_seats(room)
    if not seats:
        return "-1"
    lines = [[best(seats), best_by_scan(room)], [worst(seats)], best_first(seats)[:5]]
    return "\n".join(map(shown, lines))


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
