from functools import cache
from itertools import count
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import ARROWS, SIDE_NAMES, SIDES, Cell, Direction, ahead, find
from solutions.language import Text, counted, join, josa
from solutions.problems.marble_escape import looks
from solutions.replay.frames import Fork, Line, Mark, Option, Scene, Step, marked
from solutions.replay.rules import Play, Rules

NAMES = (Text("red", "빨간 구슬"), Text("blue", "파란 구슬"))
GIVE_UP = Option("stop", Text("give up", "포기"))


class Position(NamedTuple):
    """A marble that has dropped stays on the hole's cell."""

    red: Cell
    blue: Cell


class MarbleEscape(Rules):
    def __init__(self, data: Data) -> None:
        self.board: list[list[str]] = data["board"]
        [self.hole] = find(self.board, "O")
        self.position = Position(*find(self.board, "R"), *find(self.board, "B"))
        self.visited = {self.position}
        self.tilts = 0
        self.dropped = False
        self.results = cache(lambda position: [self.tilt(position, side) for side in SIDES])

    def blocks(self, other: Cell, cell: Cell) -> bool:
        return cell == other and other != self.hole

    def nudge(self, marble: Cell, other: Cell, side: Direction) -> Cell:
        r, c = cell = ahead(marble, side)
        stays = marble == self.hole or self.board[r][c] == "#" or self.blocks(other, cell)
        return marble if stays else cell

    def tilt(self, position: Position, side: Direction) -> Position:
        while True:
            red = self.nudge(position.red, position.blue, side)
            blue = self.nudge(position.blue, red, side)
            if (red, blue) == position:
                return position
            position = Position(red, blue)

    def won(self, position: Position) -> bool:
        return position.red == self.hole and position.blue != self.hole

    def allows(self, tilts: int) -> bool:
        return tilts <= 10

    def reachable(self) -> list[Position]:
        found, seen = [self.position], {self.position}
        for position in found:
            for after in () if self.hole in position else self.results(position):
                if after not in seen:
                    seen.add(after)
                    found.append(after)
        return found

    def tilts_to_win(self, positions: list[Position]) -> dict[Position, int]:
        """For each position that can be won at all, however long it takes."""
        needed = {position: 0 for position in positions if self.won(position)}
        waiting = [position for position in positions if self.hole not in position]
        for tilts in count(1):
            ring = [p for p in waiting if any(after in needed for after in self.results(p))]
            if not ring:
                break
            needed |= dict.fromkeys(ring, tilts)
            waiting = [position for position in waiting if position not in needed]
        return needed

    def play(self) -> Play[int]:
        yield Step(Text("Red must drop, and blue must not.", "빨간 구슬만 구멍에 넣어야 합니다."))
        positions = self.reachable()
        needed = self.tilts_to_win(positions)
        while self.hole not in self.position:
            if not self.allows(self.tilts + 1):
                yield self.tell_out_of_tilts()
                return -1
            taken = yield self.offer(needed, sum(self.hole not in p for p in positions))
            if taken == len(SIDES):
                return -1
            before, self.position = self.position, self.results(self.position)[taken]
            self.visited.add(self.position)
            self.tilts += 1
            yield self.tell_tilt(before, SIDES[taken])
        self.dropped = True
        yield self.tell_drop()
        return self.tilts if self.won(self.position) else -1

    def scene(self) -> Scene:
        pieces = {
            name: Mark(cell, stamp)
            for (name, stamp), cell in zip(looks.MARBLES.items(), self.position)
            if not (self.dropped and cell == self.hole)
        }
        counters = {Text("tilts", "기울인 횟수"): self.tilts}
        return Scene(self.board, looks.GROUND.get, pieces, counters=counters)

    def offer(self, needed: dict[Position, int], positions: int) -> Step:
        results = self.results(self.position)
        options = [self.option(side, after, needed) for side, after in zip(SIDES, results)]
        if left := needed.get(self.position):
            best = [needed.get(after) for after in results].index(left - 1)
            say = Text(
                f"The shortest win from here takes {counted(left, 'tilt')}.",
                f"여기서 가장 빨리 성공하려면 {left}번 기울여야 합니다.",
            )
        else:
            # With nothing to win, show somewhere new, and blue's drop only when nothing else is.
            new = [index for index, after in enumerate(results) if after not in self.visited]
            best = min(new, key=lambda index: self.hole in results[index], default=len(SIDES))
            say = Text(
                "No sequence of tilts wins from here.",
                "여기서는 어떻게 기울여도 성공할 수 없습니다.",
            )
        if not self.tilts:
            searched = Text(
                f"The search finds {counted(positions, 'position')} for the pair.",
                f"탐색해 보면 두 구슬이 놓일 수 있는 상태는 {positions:,}가지입니다.",
            )
            say = join([searched, say])
        return Step(say, fork=Fork(Text("Tilt", "기울일 방향"), [*options, GIVE_UP], best))

    def option(self, side: Direction, after: Position, needed: dict[Position, int]) -> Option:
        badge = "×"
        cell: Cell | None = ahead(self.position.red, side)
        if after == self.position:
            cell, outlook = None, Text("nothing moves", "움직이지 않음")
        elif after in needed:
            total = self.tilts + 1 + needed[after]
            badge, outlook = str(total), Text(f"red drops on tilt {total}", f"{total}번째에 탈출")
            if not self.allows(total):
                outlook = join([outlook, Text("too late", "횟수 초과")], ", ")
        elif after.blue == self.hole:
            outlook = Text("blue drops", "파란 구슬이 빠짐")
        else:
            outlook = Text("no win after it", "성공할 수 없음")
        name = SIDE_NAMES[side]
        label = Text(
            f"{ARROWS[side]} {name.en}: {outlook.en}", f"{ARROWS[side]} {name.ko}: {outlook.ko}"
        )
        return Option(name.en, label, cell, badge)

    def tell_tilt(self, before: Position, side: Direction) -> Step:
        after = self.position
        blocked = [
            cell
            for cell, other in (after, after[::-1])
            if cell != self.hole and self.blocks(other, ahead(cell, side))
        ]
        red, blue = (
            self.tell_roll(name, other, start, end, end in blocked)
            for name, other, start, end in zip(NAMES, NAMES[::-1], before, after)
        )
        rolls = Text(f"{red.en}; {blue.en}", f"{red.ko}. {blue.ko}")
        if after.red == after.blue == self.hole:
            rolls = Text("both marbles reach the hole", "두 구슬이 모두 구멍에 닿습니다")
        way = SIDE_NAMES[side]
        say = Text(
            f"Tilt {self.tilts}, {way.en}: {rolls.en}.",
            f"{self.tilts}회차: {way.ko}으로 기울입니다. {rolls.ko}.",
        )
        trails = zip(before, after, (looks.RED_TRAIL, looks.BLUE_TRAIL))
        shown = blocked or after  # the front marble's trail would run across the one behind it
        lines = [Line([a, b], look) for a, b, look in trails if a != b and b in shown]
        return Step(say, marked(blocked, looks.BLOCKED), lines)

    def tell_roll(self, name: Text, other: Text, start: Cell, end: Cell, blocked: bool) -> Text:
        marble = josa(name.ko, "은/는")
        if end == self.hole:
            return Text(f"{name.en} reaches the hole", f"{marble} 구멍에 닿습니다")
        if blocked:
            return Text(
                f"{name.en} is stopped by {other.en} at {self.at(end)}",
                f"{marble} {other.ko}에 막혀 {self.at(end)}에 섭니다",
            )
        if start == end:
            return Text(f"{name.en} cannot move", f"{marble} 움직이지 못합니다")
        return Text(f"{name.en} rolls to {self.at(end)}", f"{marble} {self.at(end)}까지 구릅니다")

    def tell_drop(self) -> Step:
        if self.won(self.position):
            say = Text(
                f"Red drops: the game is won in {counted(self.tilts, 'tilt')}.",
                f"빨간 구슬이 빠져 {self.tilts}번 만에 성공합니다.",
            )
            return Step(say, marked([self.hole], looks.WON))
        say = Text("Blue drops: the game is lost.", "파란 구슬이 빠져 실패합니다.")
        if self.position.red == self.hole:
            say = Text(
                "Both drop in the same tilt: the game is lost.", "두 구슬이 함께 빠져 실패합니다."
            )
        return Step(say, marked([self.hole], looks.LOST))

    def tell_out_of_tilts(self) -> Step:
        say = Text(
            f"All {self.tilts} tilts are used, and red is still on the board.",
            f"{self.tilts}번을 모두 기울였지만 빨간 구슬이 아직 보드에 있습니다.",
        )
        return Step(say, marked([self.position.red], looks.LOST))
