from solutions.grid import ARROWS, SIDE_NAMES, SIDES, Cell, Direction, ahead
from solutions.language import Text, counted, join, josa
from solutions.problems.marble_escape.rules import MarbleEscape, Position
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

_SHINE = '<ellipse class="white" cx="33" cy="28" rx="9" ry="5" transform="rotate(-38 33 28)"/>'
_BALL = '<circle class="body" cx="50" cy="50" r="37"/>'
PLAIN_MARBLE = Shape(_BALL + _SHINE, label=(50, 53, 46))
BANDED_MARBLE = Shape(
    _BALL + '<circle class="detail" cx="50" cy="50" r="28"/>' + _SHINE, label=(50, 53, 46)
)
PIT = Shape(
    '<circle class="black" cx="50" cy="50" r="42"/><circle class="edge" cx="50" cy="50" r="43"/>'
)

WALL = Look(Text("wall", "벽"), shapes.WALL, "grey", "#")
HOLE = Look(Text("hole", "구멍"), PIT, "green", "O")
RED = Look(Text("red marble", "빨간 구슬"), PLAIN_MARBLE, "red", "R")
BLUE = Look(Text("blue marble", "파란 구슬"), BANDED_MARBLE, "blue", "B")
RED_TRAIL = Look(Text("red's way", "빨간 구슬이 구른 길"), shapes.ARROW, "red")
BLUE_TRAIL = Look(Text("blue's way", "파란 구슬이 구른 길"), shapes.DASHED, "blue")
BLOCKED = Look(Text("stopped by the other marble", "다른 구슬에 막힘"), shapes.FRAME, "orange")
WON = Look(Text("won", "성공"), shapes.STAR, "yellow", "*")
LOST = Look(Text("lost", "실패"), shapes.CROSS, "red", "X")

GROUND = {"#": Stamp(WALL), "O": Stamp(HOLE)}
MARBLES = {"R": Stamp(RED, "R"), "B": Stamp(BLUE, "B")}
NAMES = (Text("red", "빨간 구슬"), Text("blue", "파란 구슬"))
GIVE_UP = Option("stop", Text("give up", "포기"))


class MarbleNarration(Narration[MarbleEscape]):
    def scene(self) -> Scene:
        pieces = {
            name: Mark(cell, stamp)
            for (name, stamp), cell in zip(MARBLES.items(), self.rules.position)
            if not (self.rules.dropped and cell == self.rules.hole)
        }
        counters = {Text("tilts", "기울인 횟수"): self.rules.tilts}
        return Scene(self.rules.board, GROUND.get, pieces, counters=counters)

    def started(self) -> Step:
        return Step(Text("Red must drop, and blue must not.", "빨간 구슬만 구멍에 넣어야 합니다."))

    def offered(self, needed: dict[Position, int]) -> Step:
        results = self.rules.results(self.rules.position)
        options = [self.option(side, after, needed) for side, after in zip(SIDES, results)]
        if left := needed.get(self.rules.position):
            say = Text(
                f"The shortest win from here takes {counted(left, 'tilt')}.",
                f"여기서 가장 빨리 성공하려면 {left}번 기울여야 합니다.",
            )
        else:
            say = Text(
                "No sequence of tilts wins from here.",
                "여기서는 어떻게 기울여도 성공할 수 없습니다.",
            )
        return Step(say, fork=Fork(Text("Tilt", "기울일 방향"), [*options, GIVE_UP]))

    def option(self, side: Direction, after: Position, needed: dict[Position, int]) -> Option:
        badge = "×"
        cell: Cell | None = ahead(self.rules.position.red, side)
        if after == self.rules.position:
            cell, outlook = None, Text("nothing moves", "움직이지 않음")
        elif after in needed:
            total = self.rules.tilts + 1 + needed[after]
            badge, outlook = str(total), Text(f"red drops on tilt {total}", f"{total}번째에 탈출")
            if not self.rules.allows(total):
                outlook = join([outlook, Text("too late", "횟수 초과")], ", ")
        elif after.blue == self.rules.hole:
            outlook = Text("blue drops", "파란 구슬이 빠짐")
        else:
            outlook = Text("no win after it", "성공할 수 없음")
        name = SIDE_NAMES[side]
        label = Text(
            f"{ARROWS[side]} {name.en}: {outlook.en}", f"{ARROWS[side]} {name.ko}: {outlook.ko}"
        )
        return Option(name.en, label, cell, badge)

    def tilted(self, before: Position, side: Direction) -> Step:
        after = self.rules.position
        blocked = [
            cell
            for cell, other in (after, after[::-1])
            if cell != self.rules.hole and self.rules.blocks(other, ahead(cell, side))
        ]
        red, blue = (
            self.roll(name, other, start, end, end in blocked)
            for name, other, start, end in zip(NAMES, NAMES[::-1], before, after)
        )
        rolls = Text(f"{red.en}; {blue.en}", f"{red.ko}. {blue.ko}")
        if after.red == after.blue == self.rules.hole:
            rolls = Text("both marbles reach the hole", "두 구슬이 모두 구멍에 닿습니다")
        way = SIDE_NAMES[side]
        say = Text(
            f"Tilt {self.rules.tilts}, {way.en}: {rolls.en}.",
            f"{self.rules.tilts}회차: {way.ko}으로 기울입니다. {rolls.ko}.",
        )
        trails = zip(before, after, (RED_TRAIL, BLUE_TRAIL))
        shown = blocked or after  # the front marble's trail would run across the one behind it
        lines = [Line([a, b], look) for a, b, look in trails if a != b and b in shown]
        return Step(say, marked(blocked, BLOCKED), lines)

    def roll(self, name: Text, other: Text, start: Cell, end: Cell, blocked: bool) -> Text:
        marble = josa(name.ko, "은/는")
        if end == self.rules.hole:
            return Text(f"{name.en} reaches the hole", f"{marble} 구멍에 닿습니다")
        if blocked:
            return Text(
                f"{name.en} is stopped by {other.en} at {self.at(end)}",
                f"{marble} {other.ko}에 막혀 {self.at(end)}에 섭니다",
            )
        if start == end:
            return Text(f"{name.en} cannot move", f"{marble} 움직이지 못합니다")
        return Text(f"{name.en} rolls to {self.at(end)}", f"{marble} {self.at(end)}까지 구릅니다")

    def dropped(self) -> Step:
        if self.rules.won(self.rules.position):
            say = Text(
                f"Red drops: the game is won in {counted(self.rules.tilts, 'tilt')}.",
                f"빨간 구슬이 빠져 {self.rules.tilts}번 만에 성공합니다.",
            )
            return Step(say, marked([self.rules.hole], WON))
        say = Text("Blue drops: the game is lost.", "파란 구슬이 빠져 실패합니다.")
        if self.rules.position.red == self.rules.hole:
            say = Text(
                "Both drop in the same tilt: the game is lost.", "두 구슬이 함께 빠져 실패합니다."
            )
        return Step(say, marked([self.rules.hole], LOST))

    def ran_out(self) -> Step:
        say = Text(
            f"All {self.rules.tilts} tilts are used, and red is still on the board.",
            f"{self.rules.tilts}번을 모두 기울였지만 빨간 구슬이 아직 보드에 있습니다.",
        )
        return Step(say, marked([self.rules.position.red], LOST))
