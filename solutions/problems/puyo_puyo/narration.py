from collections.abc import Collection, Iterator, Sequence

from solutions.grid import Cell
from solutions.language import Text, counted
from solutions.problems.puyo_puyo.rules import BARE_FIELD, Group, Pieces, PuyoPuyo
from solutions.replay import shapes
from solutions.replay.frames import Look, Mark, Scene, Shape, Stamp, Step, marked
from solutions.replay.narration import Narration


def jelly(outline: str, eye_level: int) -> Shape:
    eyes = (
        f'<ellipse class="white" cx="{x}" cy="{eye_level}" rx="9" ry="11"/>'
        f'<circle class="black" cx="{pupil}" cy="{eye_level + 2}" r="5"/>'
        for x, pupil in ((39, 41), (61, 59))
    )
    return Shape(f'<path class="body" d="{outline}"/>' + "".join(eyes))


BALL = jelly("M9 50a41 41 0 1 1 82 0a41 41 0 1 1-82 0Z", 48)
CUBE = jelly("M24 12H76Q88 12 88 24V76Q88 88 76 88H24Q12 88 12 76V24Q12 12 24 12Z", 46)
DROP = jelly("M50 6C62 26 88 42 88 65Q88 92 50 92Q12 92 12 65C12 42 38 26 50 6Z", 60)
GEM = jelly("M44 9Q50 3 56 9L91 44Q97 50 91 56L56 91Q50 97 44 91L9 56Q3 50 9 44Z", 49)
STAR = jelly("M50 6L67 29L95 39L78 62L78 92L50 83L22 92L22 62L5 39L33 29Z", 52)

PIECES = {
    "R": Look(Text("red", "빨강"), BALL, "red", "R"),
    "G": Look(Text("green", "초록"), CUBE, "green", "G"),
    "B": Look(Text("blue", "파랑"), DROP, "blue", "B"),
    "P": Look(Text("purple", "보라"), GEM, "purple", "P"),
    "Y": Look(Text("yellow", "노랑"), STAR, "yellow", "Y"),
}
GROUP = Look(Text("this group", "지금 보는 그룹"), shapes.FRAME, "grey")
DOOMED = Look(Text("about to pop", "곧 터짐"), shapes.BLOCK, "orange")
POPPED = Look(Text("popped", "터짐"), shapes.BURST, "orange", "*")
LANDED = Look(Text("has fallen", "떨어진 뿌요"), shapes.FLOOR, "teal")


class PuyoNarration(Narration[PuyoPuyo]):
    def scene(self) -> Scene:
        pieces = {
            puyo.key: Mark(cell, Stamp(PIECES[puyo.colour]))
            for cell, puyo in self.rules.pieces.items()
        }
        return Scene(
            BARE_FIELD, lambda _: None, pieces, counters={Text("chain", "연쇄"): self.rules.chain}
        )

    def started(self) -> Step:
        count = len(self.rules.pieces)
        return Step(
            Text(
                f"The field holds {counted(count, 'piece')}. Look for groups of four or more.",
                f"필드에 뿌요가 {count}개 있습니다. 같은 색이 4개 이상 이어진 곳을 찾습니다.",
            )
        )

    def found(self, groups: Sequence[Group]) -> Iterator[Step]:
        for shown in range(1, len(groups) + 1):
            yield self.latest_of(groups[:shown])

    def latest_of(self, found: Sequence[Group]) -> Step:
        group = found[-1]
        size, colour = len(group), PIECES[self.rules.pieces[group[0]].colour].name
        say = Text(
            f"{size} {colour.en} pieces are joined: enough to pop.",
            f"{colour.ko} 뿌요 {size}개가 이어져 있어 터질 수 있습니다.",
        )
        if len(found) > 1:
            say = Text(
                f"A group of {size} {colour.en} pieces will pop in the same round.",
                f"{colour.ko} 뿌요 {size}개도 같은 차례에 함께 터집니다.",
            )
        doomed = marked((cell for each in found for cell in each), DOOMED)
        return Step(say, doomed + marked(group, GROUP))

    def popped(self, gone: Collection[Cell], groups: int) -> Step:
        chain = self.rules.chain
        say = Text(
            f"{len(gone)} pieces pop. The chain count is {chain}.",
            f"뿌요 {len(gone)}개가 터집니다. {chain}연쇄입니다.",
        )
        if groups > 1:
            say = Text(
                f"{groups} groups pop together, in one round. The chain count is {chain}.",
                f"그룹 {groups}개가 한꺼번에 터집니다. {chain}연쇄입니다.",
            )
        return Step(say, marked(gone, POPPED))

    def fell(self, before: Pieces) -> Step | None:
        moved = [cell for cell, puyo in self.rules.pieces.items() if before.get(cell) != puyo]
        if not moved:
            return None
        say = Text(
            f"{counted(len(moved), 'piece falls', 'pieces fall')} straight down.",
            f"받침을 잃은 뿌요 {len(moved)}개가 아래로 떨어집니다.",
        )
        return Step(say, marked(moved, LANDED))

    def ended(self) -> Step:
        if not self.rules.pieces:
            return Step(
                Text("The field is empty: nothing can pop.", "필드가 비어 터질 것이 없습니다.")
            )
        largest = max(self.rules.groups(), key=len)
        say = Text(
            f"The largest group has {counted(len(largest), 'piece')}, and nothing pops.",
            f"가장 큰 그룹은 {len(largest)}개짜리입니다. 아무것도 터지지 않아 끝납니다.",
        )
        return Step(say, marked(largest, GROUP))
