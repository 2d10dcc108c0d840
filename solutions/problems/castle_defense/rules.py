from collections import Counter
from functools import cache
from itertools import combinations, product

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, distance, filled, find
from solutions.language import Text, counted, join, listed
from solutions.problems.castle_defense import looks
from solutions.replay.frames import Fork, Line, Mark, Option, Scene, Stamp, Step, marked
from solutions.replay.rules import Play, Rules

Enemies = dict[Cell, Cell]  # where each enemy stands, and the cell it started in, which names it
Placement = tuple[int, ...]
Aims = dict[int, Cell]  # by the archer's number


class CastleDefense(Rules):
    def __init__(self, data: Data) -> None:
        self.rows: int = data["N"]
        self.columns: int = data["M"]
        self.reach: int = data["D"]
        self.army = find(data["board"], 1)
        self.ground = [*filled(self.rows, self.columns, False), [True] * self.columns]
        self.known_sight = cache(self.sight)
        self.start(())

    def start(self, placement: Placement) -> None:
        self.archers = {n: (self.rows, column) for n, column in enumerate(placement, 1)}
        self.enemies: Enemies = {cell: cell for cell in self.army}
        self.turn = self.kills = 0

    def in_range(self, archer: Cell, cell: Cell) -> bool:
        return distance(archer, cell) <= self.reach

    def priority(self, archer: Cell, cell: Cell) -> tuple[int, ...]:
        return distance(archer, cell), cell[1]

    def sight(self, archer: Cell) -> list[Cell]:
        """The board's cells in range, the first choice first. It is the same on every turn."""
        board = product(range(self.rows), range(self.columns))
        seen = [cell for cell in board if self.in_range(archer, cell)]
        return sorted(seen, key=lambda cell: self.priority(archer, cell))

    def target(self, archer: Cell, enemies: Enemies) -> Cell | None:
        return next((cell for cell in self.known_sight(archer) if cell in enemies), None)

    def aim(self) -> Aims:
        aims = {n: self.target(archer, self.enemies) for n, archer in self.archers.items()}
        return {n: enemy for n, enemy in aims.items() if enemy}

    def score(self, aims: Aims) -> int:
        return len(set(aims.values()))

    def shoot(self, aims: Aims) -> None:
        self.kills += self.score(aims)
        for enemy in set(aims.values()):
            del self.enemies[enemy]

    def advance(self) -> None:
        self.enemies = {(r + 1, c): e for (r, c), e in self.enemies.items() if r + 1 < self.rows}

    def placements(self) -> list[Placement]:
        return list(combinations(range(self.columns), 3))

    def kills_with(self, placement: Placement) -> int:
        self.start(placement)
        while self.enemies:
            self.shoot(self.aim())
            self.advance()
        return self.kills

    def play(self) -> Play[int]:
        totals = {placement: self.kills_with(placement) for placement in self.placements()}
        self.start(())
        taken = yield self.offer(totals)
        self.start(list(totals)[taken])
        yield self.tell_placement()
        while self.enemies:
            self.turn += 1
            aims = self.aim()
            yield self.tell_aims(aims)
            if aims:
                self.shoot(aims)
                yield self.tell_shots(set(aims.values()), self.score(aims))
            if before := len(self.enemies):
                self.advance()
                yield self.tell_advance(before - len(self.enemies))
        return self.kills

    def scene(self) -> Scene:
        pieces: dict[object, Mark] = {
            enemy: Mark(cell, Stamp(looks.ENEMY)) for cell, enemy in self.enemies.items()
        }
        pieces |= {n: Mark(cell, Stamp(looks.ARCHER, str(n))) for n, cell in self.archers.items()}
        counters = {Text("turn", "턴"): self.turn, Text("kills", "처치"): self.kills}
        return Scene(self.ground, {True: Stamp(looks.CASTLE)}.get, pieces, counters=counters)

    def offer(self, totals: dict[Placement, int]) -> Step:
        options = []
        for placement, total in totals.items():
            columns = ", ".join(str(column + 1) for column in placement)
            label = Text(
                f"columns {columns}: {counted(total, 'kill')}", f"{columns}열: {total}명 처치"
            )
            options.append(Option(columns.replace(" ", ""), label))
        most = max(totals.values())
        say = Text(
            f"The archers can stand in {counted(len(totals), 'way')}; the best kills {most}.",
            f"궁수를 세우는 방법은 {len(totals)}가지이고, 가장 좋은 배치는 {most}명을 처치합니다.",
        )
        best = list(totals.values()).index(most)
        return Step(say, fork=Fork(Text("Placement", "궁수 배치"), options, best))

    def range_marks(self) -> list[Mark]:
        covered = {cell for archer in self.archers.values() for cell in self.known_sight(archer)}
        return marked(sorted(covered), looks.RANGE)

    def tell_placement(self) -> Step:
        columns = [str(column + 1) for _, column in self.archers.values()]
        say = Text(
            f"The archers take columns {listed(columns)} and reach {counted(self.reach, 'cell')}.",
            f"궁수가 {', '.join(columns)}열에 섭니다. 사거리는 {self.reach}칸입니다.",
        )
        return Step(say, self.range_marks())

    def tell_aims(self, aims: Aims) -> Step:
        shooters = Counter(aims.values())
        clauses = [
            self.tell_aim(enemy, [n for n in aims if aims[n] == enemy]) for enemy in shooters
        ]
        picks = (
            join(clauses, "; ")
            if aims
            else Text("no enemy is in range", "사거리 안에 적이 없습니다")
        )
        rings = [
            Mark(enemy, Stamp(looks.TARGET, f"×{count}" if count > 1 else ""))
            for enemy, count in shooters.items()
        ]
        return Step(
            Text(f"Turn {self.turn}: {picks.en}.", f"{self.turn}턴: {picks.ko.replace(';', '.')}."),
            self.range_marks() + rings,
            [Line([self.archers[n], enemy], looks.SHOT) for n, enemy in aims.items()],
        )

    def tell_aim(self, cell: Cell, numbers: list[int]) -> Text:
        archer = self.archers[numbers[0]]
        if len(numbers) > 1:
            together = "both" if len(numbers) == 2 else "all"
            return Text(
                f"archers {listed(numbers)} {together} pick {self.at(cell)}: one kill",
                f"{', '.join(map(str, numbers))}번 궁수가 함께 {self.at(cell)}의 적을 겨눕니다",
            )
        away = distance(archer, cell)
        tied = [other for other in self.enemies if distance(archer, other) == away]
        why = Text(f"at distance {away}", f"거리 {away}")
        if len(tied) > 1 and cell == min(tied, key=lambda other: other[1]):
            why = Text(f"the leftmost at distance {away}", f"거리 {away} 중 가장 왼쪽")
        return Text(
            f"archer {numbers[0]} picks {self.at(cell)}, {why.en}",
            f"{numbers[0]}번 궁수는 {self.at(cell)}의 적({why.ko})을 겨눕니다",
        )

    def tell_shots(self, hit: set[Cell], gained: int) -> Step:
        say = Text(
            f"All shoot at once: {counted(gained, 'kill')}, {self.kills} in all.",
            f"동시에 쏘아 {gained}명을 처치합니다. 지금까지 {self.kills}명입니다.",
        )
        return Step(say, marked(sorted(hit), looks.KILLED))

    def tell_advance(self, gone: int) -> Step:
        if not gone:
            return Step(Text("The survivors step down one row.", "살아남은 적이 한 칸 내려옵니다."))
        return Step(
            Text(
                f"The survivors step down, which takes {gone} off the board.",
                f"살아남은 적이 한 칸 내려오고, 그중 {gone}명은 격자를 벗어나 사라집니다.",
            )
        )
