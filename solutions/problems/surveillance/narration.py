from solutions.grid import ARROWS, SIDE_NAMES, SIDES, UP, Cell, Direction
from solutions.language import Text, counted, listed
from solutions.problems.surveillance.rules import LENSES, WALL, Cells, Surveillance, Turn
from solutions.replay import shapes
from solutions.replay.frames import (
    Fork,
    Line,
    Look,
    Mark,
    Option,
    Scene,
    Shape,
    Stamp,
    Step,
    marked,
)
from solutions.replay.narration import Narration

HOODS = {
    0: "M42 32L33 5H67L58 32Z",
    90: "M68 42L95 33V67L68 58Z",
    180: "M42 68L33 95H67L58 68Z",
    -90: "M32 42L5 33V67L32 58Z",
}
# In a corner of the cell, clear of the lines of sight.
PLUS = Shape('<path class="edge" stroke-width="8" d="M24 11V37M11 24H37"/>')


def _camera(kind: int, name: Text) -> Look:
    hoods = "".join(HOODS[angle] for angle in LENSES[kind])
    art = (
        f'<path class="edge" stroke-width="3" d="{hoods}"/><path class="deep" d="{hoods}"/>'
        '<rect class="body" x="25" y="25" width="50" height="50" rx="13"/>'
    )
    return Look(name, Shape(art, turns=True, label=(50, 50, 44)), "blue", str(kind))


CAMERAS = {
    1: _camera(1, Text("camera, one way", "한 방향 CCTV")),
    2: _camera(2, Text("camera, opposite ways", "양방향 CCTV")),
    3: _camera(3, Text("camera, right angle", "직각 CCTV")),
    4: _camera(4, Text("camera, three ways", "세 방향 CCTV")),
    5: _camera(5, Text("camera, four ways", "네 방향 CCTV")),
}
BRICKS = Look(Text("wall", "벽"), shapes.WALL, "grey", "#")
SEEN = Look(Text("seen", "감시 중"), shapes.FLOOR, "yellow", "+")
SIGHT = Look(Text("line of sight", "시선"), shapes.DASHED, "brown")
TRIAL = Look(Text("sight being tried", "시험 중인 시선"), shapes.ARROW, "blue")
GAINED = Look(Text("newly seen", "새로 보이는 칸"), PLUS, "green", "*")
CURRENT = Look(Text("camera being turned", "돌리는 CCTV"), shapes.FRAME, "orange")
BLIND = Look(Text("blind spot", "사각지대"), shapes.HATCH, "red", "x")
STAMPS = {kind: Stamp(look, str(kind), UP) for kind, look in CAMERAS.items()} | {
    WALL: Stamp(BRICKS)
}


def _named(ways: list[Direction]) -> Text:
    if len(ways) == len(SIDES):
        return Text("all four ways", "네 방향")
    names = [SIDE_NAMES[way] for way in ways]
    return Text(listed(name.en for name in names), "·".join(name.ko for name in names))


def _highlight(camera: Cell, gained: Cells) -> list[Mark]:
    return marked([camera], CURRENT) + marked(sorted(gained), GAINED)


class SurveillanceNarration(Narration[Surveillance]):
    def scene(self) -> Scene:
        rules = self.rules
        board = [[STAMPS[WALL] if value == WALL else None for value in row] for row in rules.board]
        for row, column in rules.to_watch() - rules.blind:
            board[row][column] = Stamp(SEEN)
        pieces = {
            camera: Mark(camera, STAMPS[kind]._replace(heading=rules.facing[camera]))
            for camera, kind in rules.kinds.items()
        }
        lines = [
            line
            for camera in rules.settled
            for line in self.lines(camera, rules.facing[camera], SIGHT)
        ]
        counters = {Text("unseen", "안 보이는 칸"): len(rules.blind)}
        return Scene(board, lambda stamp: stamp, pieces, lines, counters)

    def lines(self, camera: Cell, heading: Direction, look: Look) -> list[Line]:
        sights = [self.rules.sight(camera, way) for way in self.rules.directions(camera, heading)]
        return [Line([camera, sight[-1]], look) for sight in sights if sight]

    def opened(self) -> Step:
        cameras, empty = len(self.rules.kinds), len(self.rules.blind)
        say = Text(
            f"The office has {counted(cameras, 'camera')} and {counted(empty, 'cell')} to watch.",
            f"사무실에 CCTV가 {cameras}대, 감시할 칸이 {empty}개 있습니다.",
        )
        return Step(say)

    def tried(self, camera: Cell, turn: Turn) -> Step:
        place, gained = self.at(camera), len(turn.gained)
        ways = _named(self.rules.directions(camera, turn.heading))
        say = Text(
            f"Looking {ways.en}, the camera at {place} would see {counted(gained, 'new cell')}.",
            f"{place}의 CCTV가 {ways.ko}을 보면 새로 보이는 칸은 {gained}개입니다.",
        )
        lines = self.lines(camera, turn.heading, TRIAL)
        return Step(say, _highlight(camera, turn.gained), lines, camera)

    def option(self, camera: Cell, turn: Turn) -> Option:
        ways = self.rules.directions(camera, turn.heading)
        arrows = "".join(ARROWS[way] for way in ways)
        label = Text(
            f"{arrows} sees {len(turn.gained)} new, at best {turn.fewest} blind",
            f"{arrows} 새로 {len(turn.gained)}칸, 사각지대 최소 {turn.fewest}칸",
        )
        return Option("".join(SIDE_NAMES[way].en[0] for way in ways), label)

    def offered(self, camera: Cell, turns: list[Turn], best: Turn) -> Step:
        ways = _named(self.rules.directions(camera, best.heading))
        spots = counted(best.fewest, "blind spot")
        say = Text(
            f"Looking {ways.en} is best: it leads to {spots}.",
            f"{ways.ko}을 보는 것이 가장 좋습니다. "
            f"사각지대를 {best.fewest}칸까지 줄일 수 있습니다.",
        )
        if any(len(turn.gained) > len(best.gained) for turn in turns):
            say = Text(
                f"Another turn sees more now, but looking {ways.en} is best: it leads to {spots}.",
                f"당장은 덜 보이지만 {ways.ko}을 보아야 사각지대가 {best.fewest}칸까지 줄어듭니다.",
            )
        lines: list[Line] = []
        for turn in turns:
            lines += [it for it in self.lines(camera, turn.heading, TRIAL) if it not in lines]
        question = Text(f"Camera at {self.at(camera)}", f"{self.at(camera)}의 CCTV")
        fork = Fork(question, [self.option(camera, turn) for turn in turns])
        return Step(say, marked([camera], CURRENT), lines, camera, fork)

    def passing(self, camera: Cell) -> Text:
        passed = [self.at(it) for it in self.rules.kinds if it in self.rules.in_view(camera)]
        if not passed:
            return Text("", "")
        cameras = "camera" if len(passed) == 1 else "cameras"
        return Text(
            f" Its sight passes through the {cameras} at {listed(passed)}.",
            f" 시선은 {', '.join(passed)}의 CCTV를 그대로 통과합니다.",
        )

    def settled(self, camera: Cell, gained: Cells) -> Step:
        place, through = self.at(camera), self.passing(camera)
        ways = _named(self.rules.directions(camera, self.rules.facing[camera]))
        say = Text(
            f"The camera at {place} is set to look {ways.en}, "
            f"and sees {counted(len(gained), 'new cell')}.{through.en}",
            f"{place}의 CCTV가 {ways.ko}을 보도록 고정합니다. "
            f"새로 보이는 칸은 {len(gained)}개입니다.{through.ko}",
        )
        return Step(say, _highlight(camera, gained), focus=camera)

    def ended(self) -> Step:
        blind = self.rules.blind
        if not blind:
            return Step(Text("No blind spot is left.", "사각지대가 하나도 없습니다."))
        say = Text(
            f"That leaves {counted(len(blind), 'cell')} that no camera sees.",
            f"어느 CCTV에도 보이지 않는 칸이 {len(blind)}개 남습니다.",
        )
        return Step(say, marked(sorted(blind), BLIND))
