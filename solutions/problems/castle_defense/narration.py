from collections import Counter

from solutions.grid import Cell, distance, filled
from solutions.language import Text, counted, join, listed
from solutions.problems.castle_defense.rules import Aims, CastleDefense, Placement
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

HORNED_HEAD = Shape(
    '<path class="deep" d="M27 42Q10 30 17 9Q25 25 41 27ZM73 42Q90 30 83 9Q75 25 59 27Z"/>'
    '<path class="body" d="M18 56a32 32 0 0 1 64 0v12q0 20-20 20H38q-20 0-20-20Z"/>'
    '<path class="white" d="M28 46L46 54Q44 64 36 63Q27 61 28 46Z'
    "M72 46L54 54Q56 64 64 63Q73 61 72 46Z"
    'M36 72h28l-5 9-4.5-5-4.5 5-4.5-5-4.5 5Z"/>'
    '<circle class="black" cx="38" cy="57" r="3.5"/><circle class="black" cx="62" cy="57" r="3.5"/>'
)
BOW = Shape(
    '<path class="edge" d="M10 50L50 66L90 50M50 62V16"/>'
    '<path class="body" d="M6 52Q50-2 94 52Q50 16 6 52Z"/>'
    '<path class="deep" d="M50 1L61 21H39Z"/>'
    '<circle class="body" cx="50" cy="74" r="22"/>',
    label=(50, 74, 36),
)
BATTLEMENT = Shape('<path class="tint" d="M0 30H18V48H36V30H64V48H82V30H100V100H0Z"/>', covers=True)

ENEMY = Look(Text("enemy", "적"), HORNED_HEAD, "red", "E")
ARCHER = Look(Text("archer", "궁수"), BOW, "blue", "A")
CASTLE = Look(Text("castle", "성"), BATTLEMENT, "brown", "=")
RANGE = Look(Text("in range", "사거리 안"), shapes.FLOOR, "teal")
SHOT = Look(Text("aim", "조준"), shapes.ARROW, "blue")
TARGET = Look(Text("target (and how many aim at it)", "표적(겨눈 궁수 수)"), shapes.RING, "orange")
KILLED = Look(Text("killed", "처치"), shapes.BURST, "yellow", "*")


class CastleNarration(Narration[CastleDefense]):
    def scene(self) -> Scene:
        pieces: dict[object, Mark] = {
            enemy: Mark(cell, Stamp(ENEMY)) for cell, enemy in self.rules.enemies.items()
        }
        pieces |= {n: Mark(cell, Stamp(ARCHER, str(n))) for n, cell in self.rules.archers.items()}
        counters = {Text("turn", "턴"): self.rules.turn, Text("kills", "처치"): self.rules.kills}
        ground = [*filled(self.rules.rows, self.rules.columns, False), [True] * self.rules.columns]
        return Scene(ground, {True: Stamp(CASTLE)}.get, pieces, counters=counters)

    def offered(self, placements: list[Placement], totals: list[int]) -> Step:
        options = []
        for placement, total in zip(placements, totals):
            columns = ", ".join(str(column + 1) for column in placement)
            label = Text(
                f"columns {columns}: {counted(total, 'kill')}", f"{columns}열: {total}명 처치"
            )
            options.append(Option(columns.replace(" ", ""), label))
        most = max(totals)
        say = Text(
            f"The archers can stand in {counted(len(totals), 'way')}; the best kills {most}.",
            f"궁수를 세우는 방법은 {len(totals)}가지이고, 가장 좋은 배치는 {most}명을 처치합니다.",
        )
        return Step(say, fork=Fork(Text("Placement", "궁수 배치"), options))

    def range_marks(self) -> list[Mark]:
        covered = {
            cell
            for archer in self.rules.archers.values()
            for cell in self.rules.known_sight(archer)
        }
        return marked(sorted(covered), RANGE)

    def placed(self) -> Step:
        columns = [str(column + 1) for _, column in self.rules.archers.values()]
        say = Text(
            f"The archers take columns {listed(columns)} "
            f"and reach {counted(self.rules.reach, 'cell')}.",
            f"궁수가 {', '.join(columns)}열에 섭니다. 사거리는 {self.rules.reach}칸입니다.",
        )
        return Step(say, self.range_marks())

    def aimed(self, aims: Aims) -> Step:
        shooters = Counter(aims.values())
        clauses = [self.pick(enemy, [n for n in aims if aims[n] == enemy]) for enemy in shooters]
        picks = (
            join(clauses, "; ")
            if aims
            else Text("no enemy is in range", "사거리 안에 적이 없습니다")
        )
        rings = [
            Mark(enemy, Stamp(TARGET, f"×{count}" if count > 1 else ""))
            for enemy, count in shooters.items()
        ]
        return Step(
            Text(
                f"Turn {self.rules.turn}: {picks.en}.",
                f"{self.rules.turn}턴: {picks.ko.replace(';', '.')}.",
            ),
            self.range_marks() + rings,
            [Line([self.rules.archers[n], enemy], SHOT) for n, enemy in aims.items()],
        )

    def pick(self, cell: Cell, numbers: list[int]) -> Text:
        archer = self.rules.archers[numbers[0]]
        if len(numbers) > 1:
            together = "both" if len(numbers) == 2 else "all"
            return Text(
                f"archers {listed(numbers)} {together} pick {self.at(cell)}: one kill",
                f"{', '.join(map(str, numbers))}번 궁수가 함께 {self.at(cell)}의 적을 겨눕니다",
            )
        away = distance(archer, cell)
        tied = [other for other in self.rules.enemies if distance(archer, other) == away]
        why = Text(f"at distance {away}", f"거리 {away}")
        if len(tied) > 1 and cell == min(tied, key=lambda other: other[1]):
            why = Text(f"the leftmost at distance {away}", f"거리 {away} 중 가장 왼쪽")
        return Text(
            f"archer {numbers[0]} picks {self.at(cell)}, {why.en}",
            f"{numbers[0]}번 궁수는 {self.at(cell)}의 적({why.ko})을 겨눕니다",
        )

    def shot(self, aims: Aims) -> Step | None:
        if not aims:
            return None
        gained = self.rules.score(aims)
        say = Text(
            f"All shoot at once: {counted(gained, 'kill')}, {self.rules.kills} in all.",
            f"동시에 쏘아 {gained}명을 처치합니다. 지금까지 {self.rules.kills}명입니다.",
        )
        return Step(say, marked(sorted(set(aims.values())), KILLED))

    def advanced(self, survivors: int) -> Step | None:
        if not survivors:
            return None
        gone = survivors - len(self.rules.enemies)
        if not gone:
            return Step(Text("The survivors step down one row.", "살아남은 적이 한 칸 내려옵니다."))
        return Step(
            Text(
                f"The survivors step down, which takes {gone} off the board.",
                f"살아남은 적이 한 칸 내려오고, 그중 {gone}명은 격자를 벗어나 사라집니다.",
            )
        )
