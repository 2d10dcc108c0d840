from itertools import takewhile
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import SIDES, UP, Cell, Direction, cells, copied, filled, find, ray, turned
from solutions.replay.rules import Checkpoint, Decision, Event, Play, Rules, State

Cells = frozenset[Cell]
EMPTY, WALL = 0, 6
SEEN = 7  # no input has it, so a program can mark its board with it
# Where each type of camera has its lenses, in degrees clockwise from its heading.
LENSES = {1: (0,), 2: (0, 180), 3: (0, 90), 4: (-90, 0, 90), 5: (0, 90, 180, -90)}


class Turn(NamedTuple):
    heading: Direction
    gained: Cells  # those that no earlier camera sees
    fewest: int  # blind spots, if the later cameras do their best


class Surveillance(Rules):
    def __init__(self, data: Data) -> None:
        self.board: list[list[int]] = data["board"]
        self.kinds = {cell: value for cell, value in cells(self.board) if value in LENSES}
        self.facing = dict.fromkeys(self.kinds, UP)
        self.views = {
            camera: {heading: self.view(camera, heading) for heading in self.headings(camera)}
            for camera in self.kinds
        }
        self.settled: list[Cell] = []
        self.blind = self.to_watch()

    def to_watch(self) -> Cells:
        return frozenset(find(self.board, EMPTY))

    def directions(self, camera: Cell, heading: Direction) -> list[Direction]:
        return [turned(heading, angle) for angle in LENSES[self.kinds[camera]]]

    def headings(self, camera: Cell) -> list[Direction]:
        """The quarter turns, without those that look the same ways as an earlier one."""
        first: dict[frozenset[Direction], Direction] = {}
        for heading in SIDES:
            first.setdefault(frozenset(self.directions(camera, heading)), heading)
        return list(first.values())

    def lets_through(self, cell: Cell) -> bool:
        return self.board[cell[0]][cell[1]] != WALL

    def sight(self, camera: Cell, direction: Direction) -> list[Cell]:
        return list(takewhile(self.lets_through, ray(self.board, camera, direction)))

    def view(self, camera: Cell, heading: Direction) -> Cells:
        ways = self.directions(camera, heading)
        return frozenset(cell for way in ways for cell in self.sight(camera, way))

    def in_view(self, camera: Cell) -> Cells:
        return self.views[camera][self.facing[camera]]

    def fewest(self, blind: Cells, cameras: list[Cell]) -> int:
        """The fewest cells that stay blind, over all turns of these cameras."""
        if not cameras:
            return len(blind)
        views = self.views[cameras[0]].values()
        return min(self.fewest(blind - view, cameras[1:]) for view in views)

    def choose(self, camera: Cell, later: list[Cell]) -> Play[Direction]:
        turns = []
        for heading, view in self.views[camera].items():
            self.facing[camera] = heading
            turns.append(Turn(heading, self.blind & view, self.fewest(self.blind - view, later)))
            yield Event("tried", camera, turns[-1])
        best = min(turns, key=lambda turn: (turn.fewest, -len(turn.gained)))
        taken = yield Decision("offered", camera, turns, best, best=turns.index(best))
        return turns[taken].heading

    def play(self) -> Play[int]:
        cameras = list(self.kinds)
        yield Event("opened")
        for index, camera in enumerate(cameras):
            if len(self.views[camera]) > 1:
                self.facing[camera] = yield from self.choose(camera, cameras[index + 1 :])
            gained = self.blind & self.in_view(camera)
            self.blind -= gained
            self.settled.append(camera)
            yield Checkpoint("settled", camera, gained)
        yield Event("ended")
        return len(self.blind)

    def state(self) -> State:
        """A program either marks the board, or counts each cell's watchers."""
        board, watchers = copied(self.board), filled(len(self.board), len(self.board[0]), 0)
        for camera in self.settled:
            for row, column in self.in_view(camera) & self.to_watch():
                board[row][column] = SEEN
                watchers[row][column] += 1
        return {"board": board, "watchers": watchers, "blind": len(self.blind)}
