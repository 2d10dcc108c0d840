from fractions import Fraction
from math import ceil

from solutions.grid import Cell, placed
from solutions.language import Text, counted, listed
from solutions.problems.discs.rules import Discs, Pair
from solutions.replay import shapes
from solutions.replay.frames import (
    Line,
    Look,
    Mark,
    Panel,
    Place,
    Scene,
    Shape,
    Stamp,
    Step,
    marked,
)
from solutions.replay.layouts import canvas, ring
from solutions.replay.narration import Narration

# Beyond these, rings are too wide to read, and each disc is unrolled into a row.
MOST_RINGS, MOST_POSITIONS = 4, 12
SEGMENTS = 6  # of a circle, between two positions

PEAK = Shape('<path class="edge" stroke-width="9" d="M28 20L50 4L72 20"/>')
DIP = Shape('<path class="edge" stroke-width="9" d="M28 80L50 96L72 80"/>')

UNNAMED = Text("", "")
NUMBER = Look(Text("number", "수"), shapes.DISC, "white", "o")
TRACK = Look(Text("disc", "원판"), shapes.PLAIN, "grey")
HEADING = Look(UNNAMED, shapes.text()._replace(type_size=36), "grey")
BLANK = Look(Text("erased", "지워진 자리"), shapes.DOT, "grey", "_")
TURN = Look(Text("turn", "회전"), shapes.ARROW, "blue")
MOVED = Look(Text("turned", "회전한 수"), shapes.FRAME, "blue")
EQUAL = Look(Text("has an equal neighbour", "이웃과 같은 수"), shapes.RING, "red")
CHANGES = {
    1: Look(Text("gained 1", "1 커진 수"), PEAK, "green"),
    -1: Look(Text("lost 1", "1 작아진 수"), DIP, "orange"),
}


def written(number: int) -> Stamp | None:
    return Stamp(NUMBER, str(number)) if number else None


def mixed(mean: Fraction) -> str:
    """Exact, and easy to compare with whole numbers: `3 + 1/4`."""
    whole, part = divmod(mean, 1)
    return f"{whole} + {part}" if part else str(whole)


class DiscsNarration(Narration[Discs]):
    def __init__(self, rules: Discs) -> None:
        super().__init__(rules)
        self.as_rings = rules.count <= MOST_RINGS and rules.positions <= MOST_POSITIONS
        self.innermost = ceil(rules.positions / 6)
        self.side = 2 * (self.innermost + rules.count) + 1
        self.shifts = [0] * rules.count  # so that a number keeps its key, and glides

    def circle(self, disc: float, count: int) -> list[Place]:
        return ring((self.side // 2, self.side // 2), self.innermost + disc, count)

    def place(self, cell: Cell) -> Place:
        return self.circle(cell[0], self.rules.positions)[cell[1]] if self.as_rings else cell

    def scene(self) -> Scene:
        rules = self.rules
        counters = {Text("round", "회차"): rules.round, Text("sum", "합"): rules.total()}
        if not self.as_rings:
            board = placed(rules.count, rules.positions, 0, rules.numbers)
            return Scene(board, written, counters=counters)
        headings = enumerate(self.circle(rules.count - 0.1, rules.positions), 1)
        pieces: dict[object, Mark] = {n: Mark(at, Stamp(HEADING, f"#{n}")) for n, at in headings}
        tracks = []
        for disc, shift in enumerate(self.shifts):
            outline = self.circle(disc, rules.positions * SEGMENTS)
            tracks.append(Line([*outline, outline[0]], TRACK))
            for position, at in enumerate(outline[::SEGMENTS]):
                stamp = written(rules.numbers.get((disc, position), 0)) or Stamp(BLANK)
                pieces[disc, (position - shift) % rules.positions] = Mark(at, stamp)
        paper = Panel(self.side, self.side, paper="plain")
        return canvas(paper, pieces=pieces, lines=tracks, counters=counters)

    def started(self) -> Step:
        if self.as_rings:
            say = Text(
                "Disc 1 is the innermost. Positions run clockwise from #1, at the top.",
                "가장 안쪽이 1번 원판입니다. 위치는 맨 위의 #1부터 시계 방향으로 셉니다.",
            )
        else:
            say = Text(
                "Each row is one disc, cut open. Clockwise is to the right, and a row's ends meet.",
                "한 행이 원판 하나입니다. 오른쪽이 시계 방향이고 행의 양 끝은 이어집니다.",
            )
        return Step(say)

    def arc(self, disc: int, shift: int) -> Line:
        """From the first position, just outside the disc so that it crosses no number."""
        outline = self.circle(disc + 0.44, self.rules.positions * SEGMENTS)
        way = 1 if shift > 0 else -1
        return Line([outline[n] for n in range(0, shift * SEGMENTS + way, way)], TURN)

    def turned(self, discs: list[int], shift: int) -> Step:
        for disc in discs:
            self.shifts[disc] += shift
        names = [str(disc + 1) for disc in discs]
        subject = f"discs {listed(names)} turn" if names[1:] else f"disc {names[0]} turns"
        way = Text("clockwise", "시계") if shift > 0 else Text("anticlockwise", "반시계")
        say = Text(
            f"Round {self.rules.round}: {subject} {counted(abs(shift), 'place')} {way.en}.",
            f"{self.rules.round}회차: {', '.join(names)}번 원판이 {way.ko} 방향으로 "
            f"{abs(shift)}칸 돕니다.",
        )
        if self.as_rings:
            return Step(say, lines=[self.arc(disc, shift) for disc in discs])
        return Step(say, marked([(disc, shift % self.rules.positions) for disc in discs], MOVED))

    def compared(self, pairs: set[Pair]) -> Step | None:
        if not self.rules.numbers:
            return None
        if not pairs:
            say = Text(
                "No two neighbours are equal, so nothing is erased.",
                "이웃끼리 같은 수가 없어 아무것도 지우지 않습니다.",
            )
            return Step(say)
        places = [self.place(cell) for cell in sorted({cell for cell, _ in pairs})]
        say = Text(
            f"{len(places)} numbers have an equal neighbour.",
            f"이웃과 같은 수가 {len(places)}개 있습니다.",
        )
        return Step(say, marked(places, EQUAL), focus=places[0])

    def erased(self, pairs: set[Pair]) -> Step | None:
        if not pairs:
            return None
        total = self.rules.total()
        say = Text(
            f"They are erased together, which leaves a sum of {total}.",
            f"한꺼번에 지우면 남은 수의 합은 {total}입니다.",
        )
        return Step(say)

    def levelled(self, mean: Fraction | None, changes: dict[Cell, int]) -> Step | None:
        if mean is None:
            return None
        lowered, raised = (list(changes.values()).count(change) for change in (-1, 1))
        say = Text(
            f"The mean was {mixed(mean)}. Take 1 from {counted(lowered, 'number')}, "
            f"and add 1 to {counted(raised, 'number')}.",
            f"평균은 {mixed(mean)}입니다. "
            f"{lowered}개의 수에서 1을 빼고 {raised}개의 수에 1을 더합니다.",
        )
        changed = sorted(cell for cell, change in changes.items() if change)
        return Step(say, [Mark(self.place(it), Stamp(CHANGES[changes[it]])) for it in changed])
