from collections.abc import Iterator

from solutions.grid import SIDE_NAMES, ahead, filled, inside
from solutions.language import Text, josa
from solutions.problems.tornado.rules import Share, Tornado
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Panel, Scene, Shape, Stamp, Step
from solutions.replay.narration import Narration

MARGIN = 2  # sand flies this far beyond the board

# Open in the middle, for the amount of sand that it has lifted.
WHIRL = Shape(
    '<path class="edge" d="M70 11A44 44 0 0 1 92 63M74 87A44 44 0 0 1 26 87'
    'M8 63A44 44 0 0 1 30 11"/><path class="deep" d="M50 -8L68 20H32Z"/>',
    turns=True,
)

SAND = Look(Text("sand", "모래"), shapes.FLOOR, "orange", ":")
TORNADO = Look(Text("tornado", "토네이도"), WHIRL, "blue", "T")
ROUTE = Look(Text("its route", "이동 경로"), shapes.ARROW, "blue")
SHARE = Look(Text("share that flies here", "이 칸으로 가는 비율"), shapes.plate(), "blue", "%")
REST = Look(Text("all the rest", "남은 모래 전부"), shapes.CARD, "yellow", "=")
LANDED = Look(Text("sand landed here", "모래가 쌓인 칸"), shapes.FRAME, "green", "+")
LOST = Look(Text("left the board", "격자 밖으로 나간 모래"), shapes.DISC, "red", "!")


def stamp(sand: int) -> Stamp | None:
    return Stamp(SAND, str(sand)) if sand else None


class TornadoNarration(Narration[Tornado]):
    def __init__(self, rules: Tornado) -> None:
        super().__init__(rules)
        size = len(rules.board)
        self.field = Panel(size, size, axes="both", corner=(MARGIN, MARGIN))
        self.surroundings = Panel(size + 2 * MARGIN, size + 2 * MARGIN, paper="none")

    def scene(self) -> Scene:
        board = filled(self.surroundings.rows, self.surroundings.columns, 0)
        for line, sand in zip(board[MARGIN:], self.rules.board):
            line[MARGIN:-MARGIN] = sand
        r, c = self.field.at(self.rules.cell)
        lifted, board[r][c] = board[r][c], 0
        tornado = Mark((r, c), Stamp(TORNADO, str(lifted or ""), self.rules.heading))
        counters = {Text("sand lost", "나간 모래"): self.rules.lost}
        return Scene(
            board, stamp, {"tornado": tornado}, (), counters, [self.surroundings, self.field]
        )

    def started(self) -> Step:
        # One arrow a run: from where the last run ended to the last cell with this heading.
        corners, before = [self.field.at(self.rules.cell)], None
        for cell, heading in self.rules.route():
            if heading == before:
                corners.pop()
            corners.append(self.field.at(cell))
            before = heading
        say = Text(
            "The tornado starts at the centre and will spiral outwards.",
            "토네이도가 가운데 칸에서 출발해 나선을 그리며 바깥으로 나아갑니다.",
        )
        return Step(say, lines=[Line(run, ROUTE) for run in zip(corners, corners[1:])])

    def entered(self, sand: int) -> Step:
        cell, side = self.rules.cell, SIDE_NAMES[self.rules.heading]
        found = Text("is empty", "모래가 없습니다")
        if sand:
            found = Text(f"holds {sand:,}", f"모래가 {sand:,}만큼 있습니다")
        say = Text(
            f"It moves {side.en} to {self.at(cell)}, which {found.en}.",
            f"{side.ko}으로 움직여 {self.at(cell)} 칸에 들어갑니다. {found.ko}.",
        )
        return Step(say, list(self.pattern()) if sand else (), focus=self.field.at(cell))

    def pattern(self) -> Iterator[Mark]:
        for cell, percent in self.rules.percentages().items():
            yield Mark(self.field.at(cell), Stamp(SHARE, f"{percent}%"))
        front = ahead(self.rules.cell, self.rules.facing())
        yield Mark(self.field.at(front), Stamp(REST, Text("rest", "나머지")))

    def scattered(self, sand: int, shares: list[Share], rest: Share, lost: int) -> Step | None:
        if not sand:
            return None
        flown = sum(it.amount for it in shares)
        say = Text(
            f"Of {sand:,}, the shares take {flown:,}. The rest, {rest.amount:,}, goes one cell "
            f"ahead. Sand that leaves the board: {lost:,}.",
            f"{sand:,} 중 {josa(f'{flown:,}', '이/가')} 비율대로 흩날리고 "
            f"{josa(f'{rest.amount:,}', '은/는')} 바로 앞 칸으로 갑니다. "
            f"격자 밖으로 나간 모래는 {lost:,}입니다.",
        )
        marks = [self.landing(it) for it in (*shares, rest) if it.amount]
        return Step(say, marks, focus=self.field.at(self.rules.cell))

    def landing(self, share: Share) -> Mark:
        stays = inside(self.rules.board, share.cell)
        look = Stamp(LANDED) if stays else Stamp(LOST, str(share.amount))
        return Mark(self.field.at(share.cell), look)
