from collections.abc import Iterator

from solutions.grid import Cell, cells, filled
from solutions.language import Text, counted, josa
from solutions.problems.firestorm.rules import Firestorm
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Scene, Stamp, Step, marked
from solutions.replay.narration import Narration

ICE = Look(Text("ice, with its amount", "얼음과 그 양"), shapes.FLOOR, "blue", "*")
CUT = Look(Text("the squares' borders", "부분 격자의 경계"), shapes.BOLD, "grey")
TOP_ROW = Look(
    Text("the first square's top row, followed through the turn", "첫 부분 격자의 맨 위 행이던 칸"),
    shapes.FRAME,
    "purple",
)
MELTING = Look(Text("loses 1", "1 줄어드는 칸"), shapes.RING, "red")
LARGEST = Look(Text("the largest group", "가장 큰 덩어리"), shapes.BLOCK, "green")


def ice(amount: int) -> Stamp | None:
    return Stamp(ICE, str(amount)) if amount else None


class FirestormNarration(Narration[Firestorm]):
    def scene(self) -> Scene:
        rules = self.rules
        counters = {Text("spell", "시전"): rules.spell, Text("ice", "얼음의 합"): rules.total()}
        return Scene(rules.board, ice, counters=counters)

    def started(self) -> Step:
        size, spells = len(self.rules.board), len(self.rules.levels)
        say = Text(
            f"The {size} × {size} board is about to get {counted(spells, 'spell')}.",
            f"{size} × {size} 격자에 파이어스톰을 {spells}번 시전합니다.",
        )
        return Step(say)

    def borders(self, side: int) -> Iterator[Line]:
        size = len(self.rules.board)
        for at in range(side, size, side):
            yield Line([(at - 0.5, -0.5), (at - 0.5, size - 0.5)], CUT)
            yield Line([(-0.5, at - 0.5), (size - 0.5, at - 0.5)], CUT)

    def cut(self, side: int) -> Step:
        level = self.rules.level
        if side == 1:
            say = Text(
                f"Level {level}: each square is a single cell, so turning changes nothing.",
                f"단계 {level}: 부분 격자가 한 칸씩이라 돌려도 그대로입니다.",
            )
            return Step(say)
        say = Text(
            f"Level {level}: the squares are {side} × {side}.",
            f"단계 {level}: 부분 격자의 크기는 {side} × {side}입니다.",
        )
        return Step(say, marked(((0, c) for c in range(side)), TOP_ROW), list(self.borders(side)))

    def top_row_after_turn(self, side: int) -> list[Mark]:
        traced = self.rules.turned([[1] * side, *filled(side - 1, side, 0)])
        return marked((cell for cell, was_on_top in cells(traced) if was_on_top), TOP_ROW)

    def turned(self, side: int) -> Step | None:
        if side == 1:
            return None
        say = Text("Each square turns where it stands.", "부분 격자가 저마다 제자리에서 돕니다.")
        return Step(say, self.top_row_after_turn(side), list(self.borders(side)))

    def exposed(self, melting: list[Cell]) -> Step:
        if not melting:
            return Step(Text("No ice melts.", "녹는 얼음이 없습니다."))
        say = Text(
            f"{counted(len(melting), 'cell has', 'cells have')} too few neighbours with ice.",
            f"얼음이 있는 이웃이 모자란 칸은 {len(melting)}개입니다.",
        )
        return Step(say, marked(melting, MELTING), focus=melting[0])

    def melted(self, melting: list[Cell]) -> Step | None:
        if not melting:
            return None
        total = self.rules.total()
        say = Text(
            f"Each loses 1, which leaves {total:,} in all.",
            f"이 칸들의 얼음이 1씩 줄어 모두 {josa(f'{total:,}', '이/가')} 남습니다.",
        )
        return Step(say, marked(melting, MELTING), focus=melting[0])

    def measured(self, largest: list[Cell]) -> Step:
        if not largest:
            return Step(
                Text("No ice is left, so there is no group.", "얼음이 없어 덩어리도 없습니다.")
            )
        size = self.rules.size_of(largest)
        say = Text(
            f"The largest group's size is {size:,}.", f"가장 큰 덩어리의 크기는 {size:,}입니다."
        )
        return Step(say, marked(largest, LARGEST), focus=largest[0])
