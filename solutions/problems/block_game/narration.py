from solutions.grid import Cell, filled
from solutions.language import Text, counted, join, josa
from solutions.problems.block_game.rules import BLACK, RAINBOW, BlockGame, Group
from solutions.replay import shapes
from solutions.replay.frames import Colour, Look, Mark, Scene, Shape, Stamp, Step, marked
from solutions.replay.narration import Narration

TILE = Shape('<rect class="body" x="17" y="17" width="66" height="66" rx="12"/>')
ARCS = Shape(
    '<rect class="body" x="17" y="17" width="66" height="66" rx="12"/>'
    '<path class="detail" d="M25 64a25 25 0 0 1 50 0M33 64a17 17 0 0 1 34 0M41 64a9 9 0 0 1 18 0"/>'
)
PAINTS: tuple[Colour, ...] = ("red", "blue", "green", "orange", "purple")

BLOCKS = {
    BLACK: Look(Text("black block", "검은색 블록"), shapes.WALL, "grey", "#"),
    RAINBOW: Look(Text("rainbow block", "무지개 블록"), ARCS, "white", "*"),
} | {
    n: Look(Text(f"colour {n}", f"{n}번 색"), shapes.lettered(TILE, str(n)), paint, str(n))
    for n, paint in enumerate(PAINTS, 1)
}
CHOSEN = Look(Text("the group to remove", "없앨 그룹"), shapes.BLOCK, "yellow")
RIVAL = Look(Text("the next best group", "그다음 그룹"), shapes.FRAME, "blue")
ANCHOR = Look(Text("anchor", "기준 블록"), shapes.RING, "red")
REMOVED = Look(Text("removed", "없어진 블록"), shapes.CROSS, "orange", "x")
LANDED = Look(Text("has fallen", "떨어진 블록"), shapes.FLOOR, "teal")
OLD_FLOOR = Look(Text("was the bottom row", "맨 아래 행이던 칸"), shapes.HATCH, "brown")


def block(value: int) -> Stamp:
    return Stamp(BLOCKS[value])


class BlockNarration(Narration[BlockGame]):
    def scene(self) -> Scene:
        rules = self.rules
        pieces = {it.first_cell: Mark(cell, block(it.value)) for cell, it in rules.blocks.items()}
        counters = {Text("score", "점수"): rules.score}
        return Scene(filled(rules.size, rules.size, 0), lambda _: None, pieces, counters=counters)

    def started(self) -> Step:
        say = Text(
            "A group is two or more joined blocks: one colour, and any rainbows.",
            "한 가지 색 블록과 무지개 블록이 2개 이상 이어지면 그룹입니다.",
        )
        return Step(say)

    def compared(self, ranked: list[Group]) -> Step:
        best, size = ranked[0], len(ranked[0].members)
        say = Text(
            f"The group of colour {best.colour} at {self.at(best.anchor)} has "
            f"{counted(size, 'block')}.",
            f"{self.at(best.anchor)}에 있는 {best.colour}번 색 그룹은 블록이 {size}개입니다.",
        )
        marks = marked(best.members, CHOSEN)
        reason = Text("It is the only group.", "다른 그룹은 없습니다.")
        if len(ranked) > 1:
            marks += marked(ranked[1].members, RIVAL)
            reason = self.advantage(best, ranked[1])
        marks += marked((group.anchor for group in ranked[:2]), ANCHOR)
        return Step(join([say, reason]), marks, focus=best.anchor)

    def advantage(self, best: Group, rival: Group) -> Text:
        if len(best.members) != len(rival.members):
            size = len(rival.members)
            return Text(f"The next best has {size}.", f"그다음 그룹은 {size}개입니다.")
        if best.rainbows != rival.rainbows:
            return Text(
                f"So has another, but this has {counted(best.rainbows, 'rainbow')} "
                f"against {rival.rainbows}.",
                f"크기가 같은 그룹이 있지만, 무지개 블록이 {best.rainbows}개 대 "
                f"{rival.rainbows}개입니다.",
            )
        mine, other = self.at(best.anchor), self.at(rival.anchor)
        return Text(
            f"So has another, with as many rainbows. The anchor {mine} beats {other}.",
            f"크기와 무지개 블록 수가 같은 그룹이 있지만, 기준 블록 {josa(mine, '이/가')} "
            f"{other}보다 우선합니다.",
        )

    def removed(self, group: Group) -> Step:
        size = len(group.members)
        say = Text(
            f"The group goes, and scores {size} × {size} = {size**2}.",
            f"그룹을 없애고 {size} × {size} = {size**2}점을 얻습니다.",
        )
        return Step(say, marked(group.members, REMOVED), focus=group.anchor)

    def fell(self, landed: list[Cell]) -> Step:
        if not landed:
            return Step(Text("No block can fall.", "떨어질 블록이 없습니다."))
        say = Text(
            f"{counted(len(landed), 'block falls', 'blocks fall')}.",
            f"블록 {len(landed)}개가 떨어집니다.",
        )
        return Step(say, marked(landed, LANDED))

    def turned(self) -> Step:
        last = self.rules.size - 1
        floor = [self.rules.after_turn((last, column)) for column in range(last + 1)]
        side = Text("right", "오른쪽") if floor[0][1] == last else Text("left", "왼쪽")
        say = Text(
            f"The whole board turns: the bottom row becomes the {side.en} column.",
            f"격자 전체가 돌아, 맨 아래 행이 맨 {side.ko} 열이 됩니다.",
        )
        return Step(say, marked(floor, OLD_FLOOR))

    def fell_again(self, landed: list[Cell]) -> Step:
        return self.fell(landed)

    def ended(self) -> Step:
        return Step(Text("There is no group, so the game ends.", "그룹이 없어 게임이 끝납니다."))
