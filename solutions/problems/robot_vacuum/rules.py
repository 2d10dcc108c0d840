from solutions.formats.declaring.fields import Data
from solutions.grid import SIDE_NAMES, SIDES, Cell, Direction, ahead, cells, neighbours, turned
from solutions.language import Text, counted
from solutions.problems.robot_vacuum import looks
from solutions.replay.frames import Mark, Scene, Stamp, Step, marked
from solutions.replay.rules import Play, Rules

WALL, DIRTY = -1, 0  # a cleaned cell holds its place in the order of cleaning
# By quarters clockwise. Only the last is by the rules; a misreading is told as it happens.
TURNS = {
    0: Text("keeps facing", "돌지 않고"),
    1: Text("turns clockwise to face", "시계 방향으로 돌아"),
    3: Text("turns counter-clockwise to face", "반시계 방향으로 돌아"),
}


def tile(value: int) -> Stamp:
    if value > DIRTY:
        return Stamp(looks.CLEAN, str(value))
    return Stamp(looks.WALL if value == WALL else looks.DIRT)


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
        return self.room[cell[0]][cell[1]] == WALL

    def play(self) -> Play[int]:
        self.clean()
        yield self.tell_start()
        while True:
            behind = ahead(self.cell, self.heading, -1)
            if dirt := self.dirt_nearby():
                before = self.heading
                self.turn()
                yield self.tell_turn(dirt, before)
                if self.is_dirty(front := ahead(self.cell, self.heading)):
                    self.cell = front
                    self.clean()
                    yield self.tell_advance()
            elif self.stops_reversing(behind):
                yield self.tell_halt(behind)
                return self.cleaned
            else:
                self.cell = behind
                self.clean()
                yield self.tell_reverse()

    def scene(self) -> Scene:
        robot = Mark(self.cell, Stamp(looks.ROBOT, heading=self.heading))
        counters = {Text("cleaned", "청소한 칸"): self.cleaned}
        return Scene(self.room, tile, {"robot": robot}, counters=counters)

    def tell_start(self) -> Step:
        side = SIDE_NAMES[self.heading]
        say = Text(
            f"The robot starts at {self.at(self.cell)}, facing {side.en}, and cleans that cell.",
            f"로봇이 {self.at(self.cell)}에서 {side.ko}을 보고 시작합니다. 이 칸부터 청소합니다.",
        )
        return Step(say, focus=self.cell)

    def tell_turn(self, dirt: list[Cell], before: Direction) -> Step:
        side, front = SIDE_NAMES[self.heading], ahead(self.cell, self.heading)
        if front in dirt:
            sight = Text("dirt ahead", "앞 칸이 더럽습니다")
        elif self.room[front[0]][front[1]] == WALL:
            sight = Text("wall ahead", "앞은 벽입니다")
        else:
            sight = Text("already clean", "앞 칸은 이미 깨끗합니다")
        turns = TURNS[(SIDES.index(self.heading) - SIDES.index(before)) % len(SIDES)]
        say = Text(
            f"Dirt is near, so it {turns.en} {side.en}: {sight.en}.",
            f"주변에 청소할 칸이 있어 {turns.ko} {side.ko}을 봅니다. {sight.ko}.",
        )
        return Step(say, marked(dirt, looks.SENSED), focus=self.cell)

    def tell_advance(self) -> Step:
        say = Text(
            f"It steps forward to {self.at(self.cell)} and cleans it: {self.cleaned:,} so far.",
            f"{self.at(self.cell)} 칸으로 전진해 청소합니다. 지금까지 {self.cleaned:,}칸입니다.",
        )
        return Step(say, focus=self.cell)

    def tell_reverse(self) -> Step:
        side = SIDE_NAMES[self.heading]
        say = Text(
            f"No neighbour is dirty, so it backs up to {self.at(self.cell)}, "
            f"still facing {side.en}.",
            f"주변에 청소할 칸이 없어 {side.ko}을 본 채 {self.at(self.cell)} 칸으로 후진합니다.",
        )
        return Step(say, focus=self.cell)

    def tell_halt(self, behind: Cell) -> Step:
        left = sum(value == DIRTY for _, value in cells(self.room))
        rest = Text(
            f", leaving {counted(left, 'dirty cell')}", f" {left:,}칸은 청소하지 못했습니다."
        )
        say = Text(
            f"No neighbour is dirty and it cannot back up, so it halts{rest.en if left else ''}.",
            f"주변에 청소할 칸이 없고 후진도 할 수 없어 멈춥니다.{rest.ko if left else ''}",
        )
        return Step(say, marked([behind], looks.BLOCKED), focus=self.cell)
