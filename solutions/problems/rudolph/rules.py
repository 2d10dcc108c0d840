from dataclasses import dataclass

from solutions.formats.declaring.fields import Data
from solutions.grid import COMPASS, DOWN, LEFT, RIGHT, UP, Cell, Direction, ahead, placed, turned
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State


@dataclass(eq=False)
class Santa:
    number: int
    cell: Cell  # off the board once it is out
    score: int = 0
    stunned_until: int = -1  # the last turn that it misses


class Rudolph(Rules):
    preference = (UP, RIGHT, DOWN, LEFT)

    def __init__(self, data: Data) -> None:
        self.size: int = data["N"]
        self.turns: int = data["M"]
        self.rudolph_power: int = data["C"]
        self.santa_power: int = data["D"]
        [[row, column]] = data["rudolph"]
        self.rudolph: Cell = row - 1, column - 1
        self.as_listed = [Santa(number, (r - 1, c - 1)) for number, r, c in data["santas"]]
        self.santas = sorted(self.as_listed, key=lambda it: it.number)
        self.turn = 0

    def is_inside(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.size and 0 <= cell[1] < self.size

    def on_board(self) -> list[Santa]:
        return [it for it in self.santas if self.is_inside(it.cell)]

    def standing_on(self, cell: Cell) -> list[Santa]:
        return [it for it in self.santas if it.cell == cell and self.is_inside(cell)]

    def is_stunned(self, santa: Santa) -> bool:
        return self.turn <= santa.stunned_until

    def distance(self, a: Cell, b: Cell) -> int:
        return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2

    def targets(self) -> list[Santa]:
        return self.on_board()

    def nearest(self) -> list[Santa]:
        distances = {it: self.distance(it.cell, self.rudolph) for it in self.targets()}
        least = min(distances.values())
        return [it for it, distance in distances.items() if distance == least]

    def pick(self, tied: list[Santa]) -> Santa:
        return max(tied, key=lambda it: it.cell)

    def charge(self) -> Play[None]:
        tied = self.nearest()
        target = self.pick(tied)
        yield Event("aimed", target, tied)
        start = self.rudolph
        way = min(COMPASS, key=lambda it: self.distance(ahead(start, it), target.cell))
        self.rudolph = ahead(start, way)
        yield Event("leapt", start, target)
        for santa in self.standing_on(self.rudolph):
            yield from self.throw(santa, way, self.rudolph_power)

    def walkers(self) -> list[Santa]:
        return self.santas

    def is_free(self, cell: Cell) -> bool:
        return self.is_inside(cell) and not self.standing_on(cell)

    def is_nearer(self, cell: Cell, than: Cell) -> bool:
        return self.distance(cell, self.rudolph) < self.distance(than, self.rudolph)

    def best_ways(self, santa: Santa) -> list[Direction]:
        """The allowed steps that end nearest to Rudolph, the preferred one first."""
        distances = {
            way: self.distance(cell, self.rudolph)
            for way in self.preference
            if self.is_free(cell := ahead(santa.cell, way)) and self.is_nearer(cell, santa.cell)
        }
        return [way for way, distance in distances.items() if distance == min(distances.values())]

    def rebound(self, santa: Santa, way: Direction) -> Play[None]:
        yield from self.throw(santa, turned(way, 180), self.santa_power)

    def walk(self, santa: Santa) -> Play[None]:
        if self.is_stunned(santa):
            yield Event("rested", santa)
        elif ways := self.best_ways(santa):
            start, santa.cell = santa.cell, ahead(santa.cell, ways[0])
            yield Event("stepped", santa, start, ways)
            if santa.cell == self.rudolph:
                yield from self.rebound(santa, ways[0])
        else:
            yield Event("stayed", santa)

    def stun(self, santa: Santa) -> None:
        santa.stunned_until = self.turn + 1

    def throw(self, santa: Santa, way: Direction, power: int) -> Play[None]:
        start, santa.cell = santa.cell, ahead(santa.cell, way, power)
        santa.score += power
        self.stun(santa)
        yield Event("thrown", santa, start, power)
        yield from self.make_room(santa, way)

    def shift(self, santa: Santa, way: Direction) -> Play[None]:
        start, santa.cell = santa.cell, ahead(santa.cell, way)
        yield Event("shifted", santa, start)

    def make_room(self, newcomer: Santa, way: Direction) -> Play[None]:
        for other in self.standing_on(newcomer.cell):
            if other is not newcomer:
                yield from self.shift(other, way)
                yield from self.make_room(other, way)

    def rewarded(self) -> list[Santa]:
        return self.on_board()

    def play(self) -> Play[str]:
        yield Event("started")
        while self.turn < self.turns and self.on_board():
            self.turn += 1
            yield from self.charge()
            yield Checkpoint("charged")
            for santa in self.walkers():
                if self.is_inside(santa.cell):
                    yield from self.walk(santa)
            yield Checkpoint("walked")
            rewarded = self.rewarded()
            for santa in rewarded:
                santa.score += 1
            yield Checkpoint("scored", rewarded)
        return " ".join(str(it.score) for it in self.santas)

    def state(self) -> State:
        numbers = {it.cell: it.number for it in self.on_board()}
        return {
            "board": placed(self.size, self.size, 0, numbers),
            "board_with_rudolph": placed(self.size, self.size, 0, numbers | {self.rudolph: -1}),
            "rudolph": [place + 1 for place in self.rudolph],
            "santas": [[place + 1 for place in it.cell] for it in self.santas],
            "scores": [it.score for it in self.santas],
        }
