from itertools import takewhile

from solutions.formats.declaring.fields import Data
from solutions.grid import SIDES, UP, Cell, Direction, cells, find, ray, turned
from solutions.language import Text
from solutions.problems.surveillance import looks, narration
from solutions.problems.surveillance.format import EMPTY, STAMPS, WALL
from solutions.replay.frames import Line, Look, Mark, Scene, Stamp, Step, marked
from solutions.replay.rules import Play, Rules

Cells = frozenset[Cell]


class Surveillance(Rules):
    def __init__(self, data: Data) -> None:
        self.board: list[list[int]] = data["board"]
        self.kinds = {cell: value for cell, value in cells(self.board) if value in looks.CAMERAS}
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
        return [turned(heading, angle) for angle in looks.LENSES[self.kinds[camera]]]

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

    def fewest(self, blind: Cells, cameras: list[Cell]) -> int:
        """The fewest cells that stay blind, over all turns of these cameras."""
        if not cameras:
            return len(blind)
        views = self.views[cameras[0]].values()
        return min(self.fewest(blind - view, cameras[1:]) for view in views)

    def play(self) -> Play[int]:
        cameras = list(self.kinds)
        yield Step(narration.opening(len(cameras), len(self.blind)))
        for index, camera in enumerate(cameras):
            views = self.views[camera]
            heading = UP
            if len(views) > 1:
                heading = yield from self.choose(camera, cameras[index + 1 :])
            self.facing[camera] = heading
            self.settled.append(camera)
            gained = self.blind & views[heading]
            self.blind -= gained
            yield self.tell_settled(camera, gained)
        yield Step(narration.ending(len(self.blind)), marked(sorted(self.blind), looks.BLIND))
        return len(self.blind)

    def choose(self, camera: Cell, later: list[Cell]) -> Play[Direction]:
        turns = []
        tried: list[Line] = []
        for heading, view in self.views[camera].items():
            self.facing[camera] = heading
            gained = self.blind & view
            ways = self.directions(camera, heading)
            turns.append(narration.Turn(ways, len(gained), self.fewest(self.blind - view, later)))
            lines = self.lines(camera, looks.TRIAL)
            tried += [line for line in lines if line not in tried]
            say = narration.trial(self.at(camera), turns[-1])
            yield Step(say, self.highlight(camera, gained), lines, camera)
        say, fork = narration.offer(self.at(camera), turns)
        taken = yield Step(say, marked([camera], looks.CURRENT), tried, camera, fork)
        return list(self.views[camera])[taken]

    def scene(self) -> Scene:
        board = [[STAMPS[WALL] if value == WALL else None for value in row] for row in self.board]
        for row, column in self.to_watch() - self.blind:
            board[row][column] = Stamp(looks.SEEN)
        pieces = {
            camera: Mark(camera, STAMPS[kind]._replace(heading=self.facing[camera]))
            for camera, kind in self.kinds.items()
        }
        lines = [line for camera in self.settled for line in self.lines(camera, looks.SIGHT)]
        counters = {Text("unseen", "안 보이는 칸"): len(self.blind)}
        return Scene(board, lambda stamp: stamp, pieces, lines, counters)

    def lines(self, camera: Cell, look: Look) -> list[Line]:
        sights = [self.sight(camera, way) for way in self.directions(camera, self.facing[camera])]
        return [Line([camera, sight[-1]], look) for sight in sights if sight]

    def highlight(self, camera: Cell, gained: Cells) -> list[Mark]:
        return marked([camera], looks.CURRENT) + marked(sorted(gained), looks.GAINED)

    def tell_settled(self, camera: Cell, gained: Cells) -> Step:
        heading = self.facing[camera]
        passed = [self.at(other) for other in self.kinds if other in self.views[camera][heading]]
        ways = self.directions(camera, heading)
        say = narration.settled(self.at(camera), ways, len(gained), passed)
        return Step(say, self.highlight(camera, gained), focus=camera)
