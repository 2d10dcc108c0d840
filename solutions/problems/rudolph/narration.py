from math import ceil

from solutions.grid import SIDE_NAMES, SIDES, Cell, Direction, ahead
from solutions.language import Text, join, josa, listed
from solutions.problems.rudolph.rules import Rudolph, Santa
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Panel, Scene, Shape, Stamp, Step, marked
from solutions.replay.layouts import Sheet, canvas, shifted, side_by_side, table
from solutions.replay.narration import Narration

ANTLERS = Shape(
    '<path class="edge" d="M38 38L24 8M31 24L10 22M62 38L76 8M69 24L90 22"/>'
    '<path class="body" d="M24 42Q50 22 76 42Q74 92 50 94Q26 92 24 42Z"/>'
    '<circle class="black" cx="39" cy="53" r="4"/><circle class="black" cx="61" cy="53" r="4"/>'
    '<circle class="deep" cx="50" cy="78" r="11"/>'
)
_FACE = '<circle class="body" cx="50" cy="62" r="32"/>'
HATTED = Shape(
    f'{_FACE}<path class="deep" d="M22 38L58 6L78 38Z"/>'
    '<rect class="white" x="22" y="31" width="56" height="9" rx="4"/>',
    label=(50, 66, 52),
)
DIZZY = HATTED._replace(
    art=f'{_FACE}<path class="edge" stroke-width="5" d="M18 12H36L18 28H36M58 6H82L58 26H82"/>'
)
FALLEN = Shape('<circle class="edge" opacity=".6" cx="50" cy="50" r="34"/>')
SCORE_WIDTH = 2

RUDOLPH = Look(Text("Rudolph", "루돌프"), ANTLERS, "brown", "R")
SANTA = Look(Text("Santa", "산타"), HATTED, "red", "S")
STUNNED = Look(Text("stunned", "기절한 산타"), DIZZY, "purple", "z")
OUT = Look(Text("out", "탈락한 산타"), FALLEN, "grey", "x")
SCORE = Look(Text("", ""), shapes.plate(SCORE_WIDTH), "grey", "=")
TARGET = Look(Text("Rudolph's target", "루돌프의 목표"), shapes.TARGET, "orange")
EXPLAINED = Look(Text("the Santa in the caption", "설명하는 산타"), shapes.FRAME, "blue")
MOVE = Look(Text("step or shift", "한 칸 이동"), shapes.ARROW, "teal")
FLIGHT = Look(Text("throw", "날아간 길"), shapes.DASHED, "red")
TAKEN = Look(Text("nearer, but taken", "더 가깝지만 막힌 칸"), shapes.HATCH, "grey")

SCORES = Text("scores", "점수")


class RudolphNarration(Narration[Rudolph]):
    def scene(self) -> Scene:
        rules = self.rules
        size, santas = rules.size, rules.santas
        board, scores = side_by_side(
            Panel(size, size, axes="both"),
            Panel(size, (1 + SCORE_WIDTH) * ceil(len(santas) / size), SCORES, "none"),
            gap=2,  # a Santa that goes out on the right is drawn in between
        )
        entries = [(self.stamp(it), Stamp(SCORE, str(it.score))) for it in santas]
        rows = ([stamp for it in entries[row::size] for stamp in it] for row in range(size))
        counters: dict[Text, int | str] = {Text("turn", "턴"): f"{rules.turn} / {rules.turns}"}
        return canvas(board, Sheet(scores, table(rows)), pieces=self.pieces(), counters=counters)

    def stamp(self, santa: Santa) -> Stamp:
        look = STUNNED if self.rules.is_stunned(santa) else SANTA
        return Stamp(look if self.rules.is_inside(santa.cell) else OUT, str(santa.number))

    def pieces(self) -> dict[int, Mark]:
        """Two share a cell for a moment, between a collision and the throw or shift."""
        rules = self.rules
        whole = {0: Mark(rules.rudolph, Stamp(RUDOLPH))}
        whole |= {it.number: Mark(it.cell, self.stamp(it)) for it in rules.on_board()}
        pieces = {}
        for key, (cell, stamp) in whole.items():
            sharing = [other for other, mark in whole.items() if mark.cell == cell]
            if len(sharing) > 1:
                offset = -0.2 if key == sharing[0] else 0.2
                cell, stamp = shifted(cell, offset, offset), stamp._replace(size=0.66)
            pieces[key] = Mark(cell, stamp)
        return pieces

    def in_view(self, start: Cell, end: Cell) -> Cell:
        """Where a straight move ends, or the first cell of it that is off the board."""
        down, right = ((b > a) - (b < a) for a, b in zip(start, end))
        while start != end and self.rules.is_inside(start):
            start = ahead(start, (down, right))
        return start

    def started(self) -> Step:
        c, d = self.rules.rudolph_power, self.rules.santa_power
        say = Text(
            f"A Santa flies C = {c} if Rudolph hits it, and D = {d} if it runs into him.",
            f"루돌프에게 받힌 산타는 C = {c}칸, 루돌프에게 부딪힌 산타는 D = {d}칸 날아갑니다.",
        )
        return Step(say)

    def aimed(self, target: Santa, tied: list[Santa]) -> Step:
        rules = self.rules
        far = rules.distance(target.cell, rules.rudolph)
        say = Text(
            f"Turn {rules.turn}: Rudolph picks Santa {target.number}, at distance {far}.",
            f"{rules.turn}턴: 루돌프가 거리가 {far}인 {target.number}번 산타를 고릅니다.",
        )
        others = [it for it in tied if it is not target]
        if others:
            say = join([say, self.tie(target, others)])
        marks = [*marked([target.cell], TARGET), *marked((it.cell for it in others), EXPLAINED)]
        return Step(say, marks, focus=rules.rudolph)

    def tie(self, target: Santa, others: list[Santa]) -> Text:
        numbers = [it.number for it in others]
        english = f"It ties with {'Santas' if others[1:] else 'Santa'} {listed(numbers)}"
        korean = f"{', '.join(map(str, numbers))}번과 거리가 "
        rival = max(it.cell for it in others)
        if rival > target.cell:  # a misreading chose otherwise
            return Text(f"{english}.", f"{korean}같습니다.")
        if rival[0] < target.cell[0]:
            return Text(f"{english}, and the larger row wins.", f"{korean}같지만 행이 더 큽니다.")
        return Text(
            f"{english}: the larger row wins, then the larger column.",
            f"{korean}같아 행이 큰 쪽, 그다음 열이 큰 쪽을 골랐습니다.",
        )

    def leapt(self, start: Cell, target: Santa) -> Step:
        cell, number = self.rules.rudolph, target.number
        at = self.at(cell)
        if cell == target.cell:
            say = Text(
                f"Rudolph steps to {at} and hits Santa {number}.",
                f"루돌프가 {at} 칸으로 돌진해 {number}번 산타를 들이받습니다.",
            )
        else:
            say = Text(
                f"Rudolph steps to {at}, the nearest of his eight cells to Santa {number}.",
                f"루돌프가 여덟 칸 중 {number}번 산타와 가장 가까운 {at} 칸으로 돌진합니다.",
            )
        return Step(say, lines=[Line([start, cell], MOVE)], focus=cell)

    def rested(self, santa: Santa) -> Step:
        say = Text(
            f"Santa {santa.number} is stunned until the end of turn {santa.stunned_until}.",
            f"{santa.number}번 산타는 {santa.stunned_until}턴이 끝날 때까지 기절해 있습니다.",
        )
        return Step(say, marked([santa.cell], EXPLAINED), focus=santa.cell)

    def taken(self, santa: Santa, start: Cell) -> list[Mark]:
        """The neighbours that are nearer to Rudolph but hold another Santa."""
        rules = self.rules
        nearer = (near for way in SIDES if rules.is_nearer(near := ahead(start, way), start))
        return marked((it for it in nearer if it != santa.cell and rules.standing_on(it)), TAKEN)

    def stayed(self, santa: Santa) -> Step:
        say = Text(
            f"Santa {santa.number} stays: another Santa is in the way.",
            f"{santa.number}번 산타는 다른 산타에 막혀 제자리에 있습니다.",
        )
        marks = [*self.taken(santa, santa.cell), *marked([santa.cell], EXPLAINED)]
        return Step(say, marks, focus=santa.cell)

    def stepped(self, santa: Santa, start: Cell, ways: list[Direction]) -> Step:
        rules, number = self.rules, santa.number
        side, *others = (SIDE_NAMES[way] for way in ways)
        before, after = (rules.distance(it, rules.rudolph) for it in (start, santa.cell))
        if santa.cell == rules.rudolph:
            say = Text(
                f"Santa {number} steps {side.en} and runs into Rudolph.",
                f"{number}번 산타가 {side.ko}으로 가다 루돌프와 부딪힙니다.",
            )
        else:
            say = Text(
                f"Santa {number} steps {side.en}, from distance {before} to {after}.",
                f"{number}번 산타가 {side.ko}으로 가서 거리가 {before}에서 "
                f"{josa(after, '이/가')} 됩니다.",
            )
        if others:
            tie = Text(
                f"Going {others[0].en} is as good, but comes later in the order.",
                f"{others[0].ko}도 거리는 같지만 순서가 뒤입니다.",
            )
            say = join([say, tie])
        return Step(say, self.taken(santa, start), [Line([start, santa.cell], MOVE)], santa.cell)

    def thrown(self, santa: Santa, start: Cell, power: int) -> Step:
        at, last = self.at(santa.cell), santa.stunned_until
        fate = Text("off the board. It is out", "격자 밖으로 날아가 탈락합니다")
        if self.rules.is_inside(santa.cell):
            fate = Text(
                f"to {at}, stunned until the end of turn {last}",
                f"{at} 칸으로 날아가 {last}턴까지 기절합니다",
            )
        say = Text(
            f"Santa {santa.number} scores {power} and is thrown {fate.en}.",
            f"{santa.number}번 산타가 {power}점을 얻고 {fate.ko}.",
        )
        return self.moved(say, santa, start, FLIGHT)

    def shifted(self, santa: Santa, start: Cell) -> Step:
        at = self.at(santa.cell)
        fate = Text("off the board. It is out", "격자 밖으로 밀려나 탈락합니다")
        if self.rules.is_inside(santa.cell):
            fate = Text(f"to {at}", f"{at} 칸으로 밀려납니다")
        say = Text(
            f"That shifts Santa {santa.number} one cell, {fate.en}.",
            f"그 바람에 {santa.number}번 산타가 {fate.ko}.",
        )
        return self.moved(say, santa, start, MOVE)

    def moved(self, say: Text, santa: Santa, start: Cell, look: Look) -> Step:
        end = self.in_view(start, santa.cell)
        gone = [] if self.rules.is_inside(end) else [Mark(end, self.stamp(santa))]
        return Step(say, gone, [Line([start, end], look)], focus=start if gone else end)

    def scored(self, rewarded: list[Santa]) -> Step:
        turn, count = self.rules.turn, len(rewarded)
        if not self.rules.on_board():
            return Step(
                Text("No Santa is left, so the game is over.", "남은 산타가 없어 게임이 끝납니다.")
            )
        who = "1 Santa scores 1" if count == 1 else f"{count} Santas score 1 each"
        say = Text(
            f"Turn {turn} ends: {who} for staying on the board.",
            f"{turn}턴이 끝나고, 격자에 남은 산타 {count}명이 1점씩 얻습니다.",
        )
        return Step(say, marked((it.cell for it in rewarded), EXPLAINED))
