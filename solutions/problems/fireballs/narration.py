from collections.abc import Iterator

from solutions.grid import ARROWS, COMPASS, Cell, ahead, filled
from solutions.language import Text, counted, join
from solutions.problems.fireballs.rules import Ball, Fireballs, Meeting
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Place, Scene, Stamp, Step, marked
from solutions.replay.layouts import between, packed
from solutions.replay.narration import Narration

MOST_TRACED = 12  # with more balls than this, their trails would hide the board
MOST_TOLD = 2  # meetings in one step

BALL = Look(Text("fireball (and its mass)", "파이어볼(질량)"), shapes.DISC, "orange", "o")
TRAIL = Look(Text("way flown", "날아간 길"), shapes.ARROW, "teal")
MEETING = Look(Text("balls meet here", "파이어볼이 만난 칸"), shapes.FRAME, "red", "*")


def stamp(mass: int, direction: int) -> Stamp:
    return Stamp(BALL, str(mass), COMPASS[direction])


def arrows(balls: list[Ball]) -> str:
    return " ".join(ARROWS[COMPASS[it]] for it in sorted({ball.direction for ball in balls}))


class FireballNarration(Narration[Fireballs]):
    def __init__(self, rules: Fireballs) -> None:
        super().__init__(rules)
        self.ground = filled(rules.size, rules.size, None)
        self.merges = 0  # a merge renumbers the balls, so none may glide across it

    def scene(self) -> Scene:
        sharing: dict[Cell, dict[int, Stamp]] = {}
        for number, ball in enumerate(self.rules.balls):
            sharing.setdefault(ball.cell, {})[number] = stamp(ball.mass, ball.direction)
        pieces = {
            (self.merges, number): mark
            for cell, stamps in sharing.items()
            for number, mark in zip(stamps, packed(cell, list(stamps.values())))
        }
        counters = {
            Text("turn", "턴"): self.rules.turn,
            Text("total mass", "질량 합계"): self.rules.total(),
        }
        return Scene(self.ground, lambda _: None, pieces, counters=counters)

    def started(self) -> Step:
        count = len(self.rules.balls)
        return Step(
            Text(
                f"The board holds {counted(count, 'fireball')}.",
                f"격자에 파이어볼이 {count:,}개 있습니다.",
            )
        )

    def moved(self, before: list[Ball]) -> Step | None:
        if not before:
            return None
        start, end = max(zip(before, self.rules.balls), key=lambda pair: pair[0].speed)
        turn, arrow = self.rules.turn, arrows([start])
        say = Text(
            f"Turn {turn}: every ball moves. The one at {self.at(start.cell)} flies "
            f"{counted(start.speed, 'cell')} {arrow} to {self.at(end.cell)}.",
            f"{turn}턴: 파이어볼이 모두 이동합니다. {self.at(start.cell)}에 있던 것은 "
            f"{arrow} 방향으로 {start.speed:,}칸 날아 {self.at(end.cell)}에 도착합니다.",
        )
        crowded = [cell for cell, balls in self.rules.by_cell().items() if len(balls) > 1]
        traced = before if len(before) <= MOST_TRACED else []
        trails = [line for ball in traced for line in self.trail(ball)]
        return Step(say, marked(crowded, MEETING), trails)

    def trail(self, ball: Ball) -> Iterator[Line]:
        """Whole laps are left out, and the rest is cut where it crosses an edge."""
        size, heading = self.rules.size, COMPASS[ball.direction]
        cell = ball.cell
        start: Place = cell
        for _ in range(ball.speed % size):
            beyond = ahead(cell, heading)
            following = beyond[0] % size, beyond[1] % size
            if following != beyond:
                yield Line([start, between(cell, beyond, 0.9)], TRAIL)
                start = between(following, ahead(following, heading, -1), 0.9)
            cell = following
        if start != cell:
            yield Line([start, cell], TRAIL)

    def merged(self, meetings: list[Meeting]) -> Step | None:
        if not meetings:
            return None
        self.merges += 1
        told = [self.outcome(*meeting) for meeting in meetings[:MOST_TOLD]]
        if more := len(meetings) - len(told):
            told.append(
                Text(
                    f"Balls meet in {counted(more, 'more cell')}.",
                    f"다른 {more:,}칸에서도 파이어볼이 합쳐집니다.",
                )
            )
        return Step(join(told), marked((it.met[0].cell for it in meetings), MEETING))

    def outcome(self, met: list[Ball], made: list[Ball]) -> Text:
        place, mass = self.at(met[0].cell), sum(ball.mass for ball in met)
        result = Text("vanish", "사라집니다")
        if made:
            new = made[0]
            result = Text(
                f"become four of mass {new.mass:,} and speed {new.speed:,} ({arrows(made)})",
                f"질량 {new.mass:,}, 속력 {new.speed:,}인 4개({arrows(made)})가 됩니다",
            )
        return Text(
            f"At {place}, {len(met)} balls ({arrows(met)}) of total mass {mass:,} {result.en}.",
            f"{place}에서 질량의 합이 {mass:,}인 {len(met)}개({arrows(met)})가 만나 {result.ko}.",
        )
