from solutions.grid import SIDES, Cell, neighbours
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.shark_school.rules import Appeal, SharkSchool


class EmptySeatsIgnored(SharkSchool):
    def priority(self, seat: Cell, appeal: Appeal) -> tuple[int, ...]:
        return -appeal.liked, *seat


class OutsideIsEmpty(SharkSchool):
    def empty_around(self, seat: Cell) -> int:
        return super().empty_around(seat) + len(SIDES) - len(neighbours(self.room, seat))


class ScoresOnSitting(SharkSchool):
    def scoring_neighbours(self, student: int) -> list[Cell]:
        in_order = list(self.seats.values())
        earlier = in_order[: in_order.index(self.seats[student])]
        return [seat for seat in super().scoring_neighbours(student) if seat in earlier]


class NoFriendScoresOne(SharkSchool):
    def points(self, liked: int) -> int:
        return super().points(max(liked, 1))


MISTAKES: dict[str, Wrong] = {
    "best-starts-at-zero": Slip(
        "wrong_answer",
        ("(-1, -1)  # worse than any seat, even one with nothing round it", "(0, 0)"),
    ),
    "empty-seats-ignored": EmptySeatsIgnored,
    "outside-is-empty": OutsideIsEmpty,
    "scores-on-sitting": ScoresOnSitting,
    "no-friend-scores-one": NoFriendScoresOne,
    "likes-by-line": Slip(
        "wrong_answer",
        ("for _ in range(n * n):", "for line in range(1, n * n + 1):"),
        ("likes[student] = ", "likes[line] = "),
        ("choose_seat(room, likes[student])", "choose_seat(room, likes[line])"),
    ),
}
