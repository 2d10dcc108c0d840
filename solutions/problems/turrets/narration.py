from collections.abc import Iterator
from itertools import pairwise

from solutions.grid import ARROWS, SIDES, Cell, Direction, distance, placed
from solutions.language import Text, counted, join, josa
from solutions.problems.turrets.rules import Turrets
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Place, Scene, Shape, Stamp, Step, marked
from solutions.replay.layouts import shifted
from solutions.replay.narration import Narration

TOWER = Shape(
    '<path class="body" d="M14 88V20H29V30H42V20H58V30H71V20H86V88Z"/>', label=(50, 56, 64)
)
RUBBLE = Shape('<path class="deep" opacity=".35" d="M18 86L28 68L40 78L54 62L68 78L76 72L84 86Z"/>')
BADGE = Shape('<circle class="body" cx="50" cy="50" r="46"/>', label=(50, 50, 78), type_size=70)

TURRET = Look(Text("turret and its power", "포탑과 공격력"), TOWER, "teal", "T")
BROKEN = Look(Text("broken", "부서진 포탑"), RUBBLE, "grey", "x")
LAST_SHOT = Look(Text("turn of its last shot", "마지막으로 공격한 턴"), BADGE, "white")
SHOOTER = Look(Text("shooter", "공격자"), shapes.FRAME, "blue", "S")
TARGET = Look(Text("target", "표적"), shapes.TARGET, "red", "X")
GRAZED = Look(Text("grazed", "여파를 받는 포탑"), shapes.FLOOR, "orange", "~")
LASER = Look(Text("laser", "레이저"), shapes.ARROW, "red")
SHELL = Look(Text("shell", "포탄"), shapes.DASHED, "orange")
MENDED = Look(Text("repaired", "정비한 포탑"), shapes.RING, "green", "+")

# What settled a tie, by the first part of the ranks that differs.
WEAKEST = (
    Text("is the weakest", "공격력이 가장 낮은"),
    Text("fired last of the weakest", "공격력이 가장 낮은 포탑 중 가장 최근에 공격한"),
    Text("wins a tie by the larger row + column", "동점인 포탑 중 행과 열의 합이 가장 큰"),
    Text("wins a tie by the larger column", "행과 열의 합까지 같은 포탑 중 열이 가장 큰"),
)
STRONGEST = (
    Text("is the strongest", "공격력이 가장 높은"),
    Text("has been idle longest of the strongest", "공격력이 가장 높은 포탑 중 가장 오래 쉰"),
    Text("wins a tie by the smaller row + column", "동점인 포탑 중 행과 열의 합이 가장 작은"),
    Text("wins a tie by the smaller column", "행과 열의 합까지 같은 포탑 중 열이 가장 작은"),
)


def turret(power: int) -> Stamp:
    return Stamp(TURRET, str(power)) if power > 0 else Stamp(BROKEN)


class TurretNarration(Narration[Turrets]):
    def scene(self) -> Scene:
        rules = self.rules
        badges = {
            cell: Mark(shifted(cell, -0.31, 0.31), Stamp(LAST_SHOT, str(turn), size=0.36))
            for cell, turn in rules.last_shot.items()
            if turn and rules.is_unbroken(cell)
        }
        board = placed(rules.rows, rules.columns, 0, rules.power)
        return Scene(board, turret, badges, counters={Text("turn", "턴"): rules.turn})

    def duel(self, grazed: list[Cell]) -> list[Mark]:
        ends = [Mark(self.rules.shooter, Stamp(SHOOTER)), Mark(self.rules.target, Stamp(TARGET))]
        return [*marked(grazed, GRAZED), *ends]

    def started(self) -> Step:
        count = len(self.rules.unbroken())
        say = Text(
            f"{count} turrets are unbroken, and none has fired yet.",
            f"부서지지 않은 포탑은 {count}개이고, 아직 아무도 공격하지 않았습니다.",
        )
        return Step(say)

    def choice(self, role: Text, cell: Cell, order: list[Cell], reasons: tuple[Text, ...]) -> Text:
        """With its reason, unless a misreading chose another turret than the first."""
        because = Text("", "")
        if cell == order[0] and len(order) > 1:
            parts = zip(reasons, *(Turrets.rank(self.rules, it) for it in order[:2]))
            reason = next(reason for reason, first, second in parts if first != second)
            because = Text(f", which {reason.en}", f"{reason.ko} ")
        return Text(
            f"The {role.en} is {self.at(cell)}{because.en}.",
            f"{josa(role.ko, '은/는')} {because.ko}{self.at(cell)}입니다.",
        )

    def ranked(self) -> Step:
        rules = self.rules
        order = sorted(rules.unbroken(), key=lambda cell: Turrets.rank(rules, cell))
        sentences = [
            Text(f"Turn {rules.turn}.", f"{rules.turn}턴."),
            self.choice(SHOOTER.name, rules.shooter, order, WEAKEST),
            self.choice(TARGET.name, rules.target, order[::-1], STRONGEST),
        ]
        return Step(join(sentences), self.duel([]), focus=rules.shooter)

    def armed(self) -> Step:
        rules = self.rules
        gain, power = rules.gain(), rules.power[rules.shooter]
        say = Text(
            f"The shooter gains {gain}, so P = {power}.",
            f"공격자의 공격력이 {gain} 올라 P = {josa(power, '이/가')} 됩니다.",
        )
        return Step(say, self.duel([]), focus=rules.shooter)

    def way(self, start: Cell, end: Cell) -> Direction:
        return next(way for way in SIDES if self.rules.beside(start, way) == end)

    def beams(self, path: list[Cell]) -> Iterator[Line]:
        """An arrow a step. One that wraps is drawn at both edges."""
        for start, end in pairwise(path):
            down, right = self.way(start, end)
            spans: list[tuple[Place, Place]] = [(start, end)]
            if distance(start, end) > 1:
                spans = [(start, shifted(start, down, right)), (shifted(end, -down, -right), end)]
            yield from (Line(span, LASER) for span in spans)

    def lasered(self, path: list[Cell]) -> Step:
        arrows = " ".join(ARROWS[self.way(*step)] for step in pairwise(path))
        grazed = path[1:-1]
        say = Text(
            f"The laser goes {arrows or 'nowhere'}, and grazes {counted(len(grazed), 'turret')}.",
            f"레이저의 경로는 {arrows or '제자리'}이고, 사이에 있는 포탑은 {len(grazed)}개입니다.",
        )
        return Step(say, self.duel(grazed), list(self.beams(path)), self.rules.target)

    def shelled(self, grazed: list[Cell]) -> Step:
        rules = self.rules
        sentences = [
            Text(
                "No path leads to the target, so a shell is fired. "
                f"It grazes {counted(len(grazed), 'turret')} round the target.",
                "표적까지 가는 경로가 없어 포탄을 쏩니다. "
                f"표적 주위에서 여파를 받는 포탑은 {len(grazed)}개입니다.",
            )
        ]
        if rules.shooter in rules.round_target() and rules.shooter not in grazed:
            sentences.append(Text("The shooter is spared.", "공격자는 피해를 입지 않습니다."))
        flight = Line([rules.shooter, rules.target], SHELL)
        return Step(join(sentences), self.duel(grazed), [flight], rules.target)

    def fired(self, losses: dict[Cell, int]) -> Step:
        rules = self.rules
        grazed, full = [cell for cell in losses if cell != rules.target], losses[rules.target]
        say = Text(f"The target loses {full}.", f"표적의 공격력이 {full} 줄어듭니다.")
        if grazed:
            half = losses[grazed[0]]
            say = Text(
                f"The target loses {full}, and each grazed turret {half}.",
                f"표적은 공격력이 {full} 줄고, 여파를 받은 포탑은 {half}씩 줄어듭니다.",
            )
        if lost := sum(not rules.is_unbroken(cell) for cell in losses):
            breaking = Text(
                f"That breaks {counted(lost, 'turret')}.", f"포탑 {lost}개가 부서집니다."
            )
            say = join([say, breaking])
        return Step(say, self.duel(grazed), focus=rules.target)

    def repaired(self, mended: list[Cell]) -> Step:
        if not mended:
            return Step(Text("No turret is left to repair.", "정비할 포탑이 없습니다."))
        say = Text(
            f"Repair adds 1 to {counted(len(mended), 'turret')}.",
            f"포탑 {len(mended)}개를 정비해 공격력을 1씩 올립니다.",
        )
        return Step(say, marked(mended, MENDED))

    def ended(self, largest: int) -> Step:
        rules = self.rules
        why = Text(f"Turn {rules.turn} was the last.", f"{rules.turn}턴이 마지막 턴입니다.")
        if rules.turn < rules.turns:
            why = Text("Only one turret is left.", "포탑이 하나만 남아 여기서 끝납니다.")
        result = Text(f"The largest power is {largest}.", f"가장 높은 공격력은 {largest}입니다.")
        return Step(join([why, result]))
