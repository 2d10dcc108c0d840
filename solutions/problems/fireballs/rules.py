from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import COMPASS, Cell, ahead
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

STRAIGHT, DIAGONAL = (0, 2, 4, 6), (1, 3, 5, 7)


class Ball(NamedTuple):
    cell: Cell
    mass: int
    speed: int
    direction: int


class Meeting(NamedTuple):
    met: list[Ball]
    made: list[Ball]


class Fireballs(Rules):
    def __init__(self, data: Data) -> None:
        self.size: int = data["N"]
        self.turns: int = data["K"]
        self.balls = [Ball((r - 1, c - 1), m, s, d) for r, c, m, s, d in data["balls"]]
        self.turn = 0

    def wrapped(self, index: int) -> int:
        return index % self.size

    def moved(self, ball: Ball) -> Ball:
        r, c = ahead(ball.cell, COMPASS[ball.direction], ball.speed)
        return ball._replace(cell=(self.wrapped(r), self.wrapped(c)))

    def by_cell(self) -> dict[Cell, list[Ball]]:
        groups: dict[Cell, list[Ball]] = {}
        for ball in self.balls:
            groups.setdefault(ball.cell, []).append(ball)
        return groups

    def new_mass(self, met: list[Ball]) -> int:
        return sum(ball.mass for ball in met) // 5

    def new_speed(self, met: list[Ball]) -> int:
        return sum(ball.speed for ball in met) // len(met)

    def alike(self, met: list[Ball]) -> bool:
        directions = {ball.direction for ball in met}
        return directions.issubset(STRAIGHT) or directions.issubset(DIAGONAL)

    def vanishes(self, mass: int) -> bool:
        return mass == 0

    def split(self, met: list[Ball]) -> list[Ball]:
        mass, speed = self.new_mass(met), self.new_speed(met)
        if self.vanishes(mass):
            return []
        directions = STRAIGHT if self.alike(met) else DIAGONAL
        return [Ball(met[0].cell, mass, speed, direction) for direction in directions]

    def merge(self) -> list[Meeting]:
        groups = self.by_cell().values()
        meetings = [Meeting(met, self.split(met)) for met in groups if len(met) >= 2]
        self.balls = [group[0] for group in groups if len(group) == 1]
        self.balls += [ball for meeting in meetings for ball in meeting.made]
        return meetings

    def total(self) -> int:
        return sum(ball.mass for ball in self.balls)

    def play(self) -> Play[int]:
        yield Event("started")
        while self.turn < self.turns:
            self.turn += 1
            before, self.balls = self.balls, [self.moved(ball) for ball in self.balls]
            yield Checkpoint("moved", before)
            yield Checkpoint("merged", self.merge())
        return self.total()

    def state(self) -> State:
        return {"balls": sorted([r + 1, c + 1, m, s, d] for (r, c), m, s, d in self.balls)}
