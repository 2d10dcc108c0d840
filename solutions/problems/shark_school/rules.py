from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, filled, find, neighbours
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

EMPTY = 0
POINTS = {0: 0, 1: 1, 2: 10, 3: 100, 4: 1000}


class Appeal(NamedTuple):
    """How many of a seat's neighbours hold a liked student, and how many are empty."""

    liked: int
    empty: int


class SharkSchool(Rules):
    def __init__(self, data: Data) -> None:
        self.room = filled(data["N"], data["N"], EMPTY)
        self.likes: dict[int, list[int]] = {line[0]: line[1:] for line in data["students"]}
        self.seats: dict[int, Cell] = {}
        self.total = 0

    def liked_around(self, student: int, seat: Cell) -> list[Cell]:
        around = neighbours(self.room, seat)
        return [self.seats[it] for it in self.likes[student] if self.seats.get(it) in around]

    def empty_around(self, seat: Cell) -> int:
        return sum(self.room[r][c] == EMPTY for r, c in neighbours(self.room, seat))

    def appeal(self, student: int, seat: Cell) -> Appeal:
        return Appeal(len(self.liked_around(student, seat)), self.empty_around(seat))

    def priority(self, seat: Cell, appeal: Appeal) -> tuple[int, ...]:
        return -appeal.liked, -appeal.empty, *seat

    def take_seat(self, student: int) -> Play[None]:
        appeals = {seat: self.appeal(student, seat) for seat in find(self.room, EMPTY)}
        row, column = seat = min(appeals, key=lambda it: self.priority(it, appeals[it]))
        yield Event("compared", student, appeals, seat)
        self.room[row][column], self.seats[student] = student, seat
        yield Checkpoint("seated", student)

    def scoring_neighbours(self, student: int) -> list[Cell]:
        return self.liked_around(student, self.seats[student])

    def points(self, liked: int) -> int:
        return POINTS[liked]

    def play(self) -> Play[int]:
        for student in self.likes:
            yield from self.take_seat(student)
        for student in sorted(self.seats, key=self.seats.__getitem__):
            liked = self.scoring_neighbours(student)
            points = self.points(len(liked))
            self.total += points
            yield Event("scored", student, liked, points)
        yield Checkpoint("totalled")
        return self.total

    def state(self) -> State:
        return {"room": self.room, "total": self.total}
