from solutions.formats.declaring.fields import Data
from solutions.grid import SIDES, Cell, Direction, ahead, neighbours, turned
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

WALL, DIRTY = -1, 0  # a cleaned cell holds its place in the order of cleaning


class RobotVacuum(Rules):
    origin = 0

    def __init__(self, data: Data) -> None:
        [[row, column, code]] = data["robot"]
        self.room = [[WALL if wall else DIRTY for wall in line] for line in data["room"]]
        self.cell: Cell = row, column
        self.heading = self.heading_of(code)
        self.cleaned = 0

    def heading_of(self, code: int) -> Direction:
        return SIDES[code]

    def is_wall(self, cell: Cell) -> bool:
        return self.room[cell[0]][cell[1]] == WALL

    def is_dirty(self, cell: Cell) -> bool:
        return self.room[cell[0]][cell[1]] == DIRTY

    def clean(self) -> None:
        if self.is_dirty(self.cell):
            self.cleaned += 1
            self.room[self.cell[0]][self.cell[1]] = self.cleaned

    def dirt_nearby(self) -> list[Cell]:
        return [near for near in neighbours(self.room, self.cell) if self.is_dirty(near)]

    def turn(self) -> None:
        self.heading = turned(self.heading, -90)

    def stops_reversing(self, cell: Cell) -> bool:
        return self.is_wall(cell)

    def play(self) -> Play[int]:
        self.clean()
        yield Event("started")
        while True:
            behind = ahead(self.cell, self.heading, -1)
            if dirt := self.dirt_nearby():
                before = self.heading
                self.turn()
                yield Checkpoint("turned", dirt, before)
                if self.is_dirty(front := ahead(self.cell, self.heading)):
                    self.cell = front
                    self.clean()
                    yield Checkpoint("advanced")
            elif self.stops_reversing(behind):
                yield Event("halted", behind)
                return self.cleaned
            else:
                self.cell = behind
                self.clean()
                yield Checkpoint("backed_up")

    def state(self) -> State:
        """The room is in the input's numbers, with 2 for a cleaned cell."""
        numbers = {DIRTY: 0, WALL: 1}
        return {
            "room": [[numbers.get(value, 2) for value in line] for line in self.room],
            "robot": self.cell,
            "heading": SIDES.index(self.heading),
            "cleaned": self.cleaned,
        }
