from itertools import count, groupby
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, ahead, placed, turned
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

WAYS = {1: UP, 2: DOWN, 3: LEFT, 4: RIGHT}
EXPLOSIVE = 4

Run = list[Cell]


class Marble(NamedTuple):
    number: int
    serial: int  # tells it from the others as it rolls


def track(size: int) -> list[Cell]:
    """Every cell but the centre, outwards: turn left whenever the cell that way is new."""
    cell, heading = (size // 2, size // 2), UP
    walked = {cell: None}
    while len(walked) < size * size:
        if ahead(cell, turned(heading, -90)) not in walked:
            heading = turned(heading, -90)
        cell = ahead(cell, heading)
        walked[cell] = None
    return list(walked)[1:]


class Blizzard(Rules):
    def __init__(self, data: Data) -> None:
        board = data["board"]
        self.size = len(board)
        self.centre = self.size // 2, self.size // 2
        self.track = track(self.size)
        self.spells = [(WAYS[d], s) for d, s in data["spells"]]
        self.serials = count()
        self.lay([board[r][c] for r, c in self.track if board[r][c]])
        self.cast = self.score = 0

    def lay(self, numbers: list[int]) -> None:
        self.marbles = {
            cell: Marble(number, next(self.serials)) for cell, number in zip(self.track, numbers)
        }

    def strike(self, struck: list[Cell]) -> list[Marble]:
        return [self.marbles.pop(cell) for cell in struck if cell in self.marbles]

    def close_up(self) -> bool:
        """Returns whether any marble rolled."""
        before = self.marbles
        self.marbles = dict(zip(self.track, before.values()))
        return self.marbles != before

    def runs(self) -> list[Run]:
        return [list(run) for _, run in groupby(self.marbles, lambda it: self.marbles[it].number)]

    def explosive(self, wave: int) -> list[Run]:
        return [run for run in self.runs() if len(run) >= EXPLOSIVE]

    def explode(self, runs: list[Run]) -> None:
        self.score += sum(self.marbles.pop(cell).number for run in runs for cell in run)

    def pair(self, run: Run) -> tuple[int, int]:
        return len(run), self.marbles[run[0]].number

    def pairs(self) -> list[tuple[int, int]]:
        return [self.pair(run) for run in self.runs()]

    def play(self) -> Play[int]:
        yield Event("started")
        for way, reach in self.spells:
            self.cast += 1
            struck = [ahead(self.centre, way, steps) for steps in range(1, reach + 1)]
            yield Event("hit", way, struck, self.strike(struck))
            yield Event("closed_up", self.close_up())
            yield Checkpoint("struck")
            wave = 1
            while runs := self.explosive(wave):
                yield Event("primed", runs)
                before = self.score
                self.explode(runs)
                self.close_up()
                yield Event("burst", self.score - before)
                wave += 1
            yield Checkpoint("exploded")
            pairs = self.pairs()
            yield Event("grouped", self.runs())
            self.lay([number for pair in pairs for number in pair])
            yield Checkpoint("rewritten", pairs)
        return self.score

    def state(self) -> State:
        numbers = {cell: marble.number for cell, marble in self.marbles.items()}
        return {
            "board": placed(self.size, self.size, 0, numbers),
            "line": list(numbers.values()),
            "score": self.score,
        }
