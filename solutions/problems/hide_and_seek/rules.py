from collections import Counter
from dataclasses import dataclass

from solutions.formats.declaring.fields import Data
from solutions.grid import DOWN, RIGHT, UP, Cell, Direction, ahead, distance, placed, turned
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

HEADINGS = {1: RIGHT, 2: DOWN}
ALARM, SIGHT = 3, 3


@dataclass
class Runner:
    number: int
    cell: Cell
    heading: Direction


class HideAndSeek(Rules):
    def __init__(self, data: Data) -> None:
        self.size: int = data["N"]
        self.turns: int = data["K"]
        self.runners = [
            Runner(number, (r - 1, c - 1), HEADINGS[d])
            for number, (r, c, d) in enumerate(data["runners"], 1)
        ]
        self.trees = {(r - 1, c - 1) for r, c in data["trees"]}
        self.centre = self.size // 2, self.size // 2
        self.route = self.spiral()  # from the end that the seeker left last
        self.walked = 0  # along that route
        self.seeker, self.facing = self.centre, UP
        self.turn = self.score = 0

    def spiral(self) -> list[Cell]:
        """Turn right whenever the cell on the right is new."""
        route, heading = [self.centre], UP
        visited = {self.centre}
        while route[-1] != (0, 0):
            route.append(cell := ahead(route[-1], heading))
            visited.add(cell)
            if ahead(cell, right := turned(heading, 90)) not in visited:
                heading = right
        return route

    def is_inside(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.size and 0 <= cell[1] < self.size

    def is_alarmed(self, cell: Cell) -> bool:
        return distance(cell, self.seeker) <= ALARM

    def may_step(self, runner: Runner, has_reversed: bool) -> bool:
        return ahead(runner.cell, runner.heading) != self.seeker

    def flee(self) -> Play[None]:
        alarmed = [runner for runner in self.runners if self.is_alarmed(runner.cell)]
        starts = {runner.number: runner.cell for runner in alarmed}
        reversing = []
        for runner in alarmed:
            at_edge = not self.is_inside(ahead(runner.cell, runner.heading))
            if at_edge:
                runner.heading = turned(runner.heading, 180)
                reversing.append(runner)
            if self.may_step(runner, at_edge):
                runner.cell = ahead(runner.cell, runner.heading)
        yield Checkpoint("fled", alarmed, starts, reversing)

    def next_heading(self) -> Direction:
        row, column = self.route[self.walked + 1]
        return row - self.seeker[0], column - self.seeker[1]

    def looks_towards(self, came: Direction) -> Direction:
        return self.next_heading()

    def walk(self) -> Play[None]:
        came = self.next_heading()
        self.seeker = ahead(self.seeker, came)
        self.walked += 1
        if self.seeker == self.route[-1]:
            self.route, self.walked = self.route[::-1], 0
        self.facing = self.looks_towards(came)
        yield Checkpoint("walked", came)

    def sight(self) -> list[Cell]:
        cells = (ahead(self.seeker, self.facing, steps) for steps in range(SIGHT))
        return list(filter(self.is_inside, cells))

    def searched_cells(self) -> list[Cell]:
        return [cell for cell in self.sight() if cell not in self.trees]

    def points(self, found: list[Runner]) -> int:
        return self.turn * len(found)

    def look(self) -> Play[None]:
        searched = self.searched_cells()
        found = [runner for runner in self.runners if runner.cell in searched]
        self.runners = [runner for runner in self.runners if runner.cell not in searched]
        points = self.points(found)
        self.score += points
        yield Checkpoint("looked", found, points)

    def play_turn(self) -> Play[None]:
        yield from self.flee()
        yield from self.walk()
        yield from self.look()

    def play(self) -> Play[int]:
        yield Event("started")
        while self.runners and self.turn < self.turns:
            self.turn += 1
            yield from self.play_turn()
        return self.score

    def state(self) -> State:
        """A program keeps the runners either in a list or cell by cell."""
        crowds = Counter(runner.cell for runner in self.runners)
        return {
            "runners": [[it.cell[0] + 1, it.cell[1] + 1] for it in self.runners],
            "runners_per_cell": placed(self.size, self.size, 0, crowds),
            "seeker": [self.seeker[0] + 1, self.seeker[1] + 1],
            "score": self.score,
        }
