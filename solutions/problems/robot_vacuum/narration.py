from solutions.grid import SIDE_NAMES, SIDES, Cell, Direction, ahead, find
from solutions.language import Text, counted
from solutions.problems.robot_vacuum.rules import DIRTY, RobotVacuum
from solutions.replay import shapes
from solutions.replay.frames import Look, Mark, Scene, Shape, Stamp, Step, marked
from solutions.replay.narration import Narration

VACUUM = Shape(
    '<circle class="body" cx="50" cy="52" r="38"/>'
    '<path class="deep" d="M17 33A38 38 0 0 1 83 33Z"/>'
    '<path class="detail" d="M34 78H66"/>'
    '<path class="white" d="M50 38L68 66H32Z"/>',
    turns=True,
)
CRUMBS = Shape(
    '<circle class="body" cx="31" cy="34" r="8"/><circle class="body" cx="68" cy="29" r="5"/>'
    '<circle class="body" cx="62" cy="62" r="9"/><circle class="body" cx="32" cy="71" r="5"/>'
)

ROBOT = Look(Text("robot", "로봇"), VACUUM, "blue", "R")
WALL = Look(Text("wall", "벽"), shapes.WALL, "grey", "#")
DIRT = Look(Text("dirty floor", "청소할 칸"), CRUMBS, "brown", ":")
CLEAN = Look(Text("cleaned (in this order)", "청소한 칸(순서)"), shapes.FLOOR, "teal", "_")
SENSED = Look(Text("dirty neighbour", "주변의 청소할 칸"), shapes.FRAME, "orange")
BLOCKED = Look(Text("wall behind", "뒤쪽의 벽"), shapes.BURST, "red", "X")

# By quarters clockwise. Only the last is by the rules; a misreading is told as it happens.
TURNS = {
    0: Text("keeps facing", "돌지 않고"),
    1: Text("turns clockwise to face", "시계 방향으로 돌아"),
    3: Text("turns counter-clockwise to face", "반시계 방향으로 돌아"),
}


def tile(value: int) -> Stamp:
    if value > DIRTY:
        return Stamp(CLEAN, str(value))
    return Stamp(DIRT if value == DIRTY else WALL)


class VacuumNarration(Narration[RobotVacuum]):
    def scene(self) -> Scene:
        robot = Mark(self.rules.cell, Stamp(ROBOT, heading=self.rules.heading))
        counters = {Text("cleaned", "청소한 칸"): self.rules.cleaned}
        return Scene(self.rules.room, tile, {"robot": robot}, counters=counters)

    def started(self) -> Step:
        cell, side = self.rules.cell, SIDE_NAMES[self.rules.heading]
        say = Text(
            f"The robot starts at {self.at(cell)}, facing {side.en}, and cleans that cell.",
            f"로봇이 {self.at(cell)}에서 {side.ko}을 보고 시작합니다. 이 칸부터 청소합니다.",
        )
        return Step(say, focus=cell)

    def turned(self, dirt: list[Cell], before: Direction) -> Step:
        side, front = SIDE_NAMES[self.rules.heading], ahead(self.rules.cell, self.rules.heading)
        if front in dirt:
            sight = Text("dirt ahead", "앞 칸이 더럽습니다")
        elif self.rules.is_wall(front):
            sight = Text("wall ahead", "앞은 벽입니다")
        else:
            sight = Text("already clean", "앞 칸은 이미 깨끗합니다")
        turns = TURNS[(SIDES.index(self.rules.heading) - SIDES.index(before)) % len(SIDES)]
        say = Text(
            f"Dirt is near, so it {turns.en} {side.en}: {sight.en}.",
            f"주변에 청소할 칸이 있어 {turns.ko} {side.ko}을 봅니다. {sight.ko}.",
        )
        return Step(say, marked(dirt, SENSED), focus=self.rules.cell)

    def advanced(self) -> Step:
        cell, cleaned = self.rules.cell, self.rules.cleaned
        say = Text(
            f"It steps forward to {self.at(cell)} and cleans it: {cleaned:,} so far.",
            f"{self.at(cell)} 칸으로 전진해 청소합니다. 지금까지 {cleaned:,}칸입니다.",
        )
        return Step(say, focus=cell)

    def backed_up(self) -> Step:
        cell, side = self.rules.cell, SIDE_NAMES[self.rules.heading]
        say = Text(
            f"No neighbour is dirty, so it backs up to {self.at(cell)}, still facing {side.en}.",
            f"주변에 청소할 칸이 없어 {side.ko}을 본 채 {self.at(cell)} 칸으로 후진합니다.",
        )
        return Step(say, focus=cell)

    def halted(self, behind: Cell) -> Step:
        left = len(find(self.rules.room, DIRTY))
        rest = Text(
            f", leaving {counted(left, 'dirty cell')}", f" {left:,}칸은 청소하지 못했습니다."
        )
        say = Text(
            f"No neighbour is dirty and it cannot back up, so it halts{rest.en if left else ''}.",
            f"주변에 청소할 칸이 없고 후진도 할 수 없어 멈춥니다.{rest.ko if left else ''}",
        )
        return Step(say, marked([behind], BLOCKED), focus=self.rules.cell)
