from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, placed
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

Meetings = dict[Cell, list[int]]  # the sizes that share a cell

HEADINGS = {1: UP, 2: DOWN, 3: RIGHT, 4: LEFT}


class Shark(NamedTuple):
    cell: Cell
    heading: Direction
    speed: int
    size: int


class Swim(NamedTuple):
    shark: Shark  # as it ends up
    start: Cell
    turns: int
    walls: list[Cell]  # where it made its last two turns, or fewer


@lru_cache(maxsize=1 << 15)  # the same few moves come back second after second
def along_line(place: int, step: int, cells: int, length: int) -> tuple[int, int, int, list[int]]:
    """Cell by cell. Gives the new place and step, the number of turns, and where the last were."""
    walls = []
    for _ in range(cells):
        if not 0 <= place + step < length:
            step = -step
            walls.append(place)
        place += step
    return place, step, len(walls), walls[-2:]


class FishingKing(Rules):
    def __init__(self, data: Data) -> None:
        self.rows: int = data["R"]
        self.columns: int = data["C"]
        self.sharks = {
            size: Shark((r - 1, c - 1), self.heading(direction), speed, size)
            for r, c, speed, direction, size in data["sharks"]
        }
        self.column = self.caught = 0

    def heading(self, direction: int) -> Direction:
        return HEADINGS[direction]

    def under_angler(self) -> list[Shark]:
        below = (shark for shark in self.sharks.values() if shark.cell[1] == self.column)
        return sorted(below, key=lambda shark: (shark.cell[0], -shark.size))

    def hooked(self) -> list[Shark]:
        return self.under_angler()[:1]

    def land(self, shark: Shark) -> None:
        self.caught += shark.size
        del self.sharks[shark.size]

    def line_length(self, shark: Shark) -> int:
        return self.rows if shark.heading[0] else self.columns

    def cells_to_swim(self, shark: Shark) -> int:
        return shark.speed

    def move(self, shark: Shark) -> Swim:
        (r, c), (dr, dc) = shark.cell, shark.heading
        cells, length = self.cells_to_swim(shark), self.line_length(shark)
        if dr:
            r, dr, turns, rows = along_line(r, dr, cells, length)
            walls = [(row, c) for row in rows]
        else:
            c, dc, turns, columns = along_line(c, dc, cells, length)
            walls = [(r, column) for column in columns]
        return Swim(Shark((r, c), (dr, dc), shark.speed, shark.size), shark.cell, turns, walls)

    def move_all(self) -> list[Swim]:
        swims = [self.move(shark) for shark in self.sharks.values()]
        self.sharks = {it.shark.size: it.shark for it in swims}
        return swims

    def meetings(self) -> Meetings:
        sizes = defaultdict(list)
        for shark in self.sharks.values():
            sizes[shark.cell].append(shark.size)
        return {cell: sorted(here) for cell, here in sizes.items() if len(here) > 1}

    def eat(self, sizes: list[int]) -> None:
        for size in sizes[:-1]:
            del self.sharks[size]

    def play(self) -> Play[int]:
        yield Event("started")
        for column in range(self.columns):
            self.column = column
            hooked = self.hooked()
            yield Event("cast", hooked)
            for shark in hooked:
                self.land(shark)
            yield Checkpoint("fished")
            swims = self.move_all()
            meetings = self.meetings()
            yield Event("swam", swims, meetings)
            for sizes in meetings.values():
                self.eat(sizes)
            yield Checkpoint("ate", meetings)
        return self.caught

    def state(self) -> State:
        sizes = {shark.cell: shark.size for shark in self.sharks.values()}
        return {"sizes": placed(self.rows, self.columns, 0, sizes), "caught": self.caught}
