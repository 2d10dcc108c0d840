from solutions.grid import ARROWS, SIDE_NAMES, Cell, inside
from solutions.language import Text, join, listed
from solutions.problems.stacking_game.rules import BLUE, HEADINGS, RED, Stack, StackingGame
from solutions.replay import shapes
from solutions.replay.frames import Look, Scene, Stamp, Step, marked
from solutions.replay.layouts import stacked
from solutions.replay.narration import Narration

BARRED = shapes.FLOOR._replace(art=shapes.FLOOR.art + shapes.HATCH.art)
POINTED_SLAB = shapes.SLAB._replace(
    art='<path class="body" stroke-width="2.5" d="M5 50L17 36H83L95 50L83 64H17Z"/>'
)
TILES = {
    RED: Stamp(Look(Text("red cell", "빨간색 칸"), shapes.FLOOR, "red", "r")),
    BLUE: Stamp(Look(Text("blue cell", "파란색 칸"), BARRED, "blue", "#")),
}
PIECE = Look(Text("piece", "말"), shapes.SLAB, "yellow", "o")
MOVER = Look(Text("the piece to move", "차례인 말"), POINTED_SLAB, "green", "@")
LEFT_CELL = Look(Text("where it came from", "떠난 칸"), shapes.FRAME, "grey")
OBSTACLE = Look(Text("blocked", "막힌 곳"), shapes.CROSS, "red")
TOWER = Look(Text("four or more", "4개 이상"), shapes.RING, "purple")


def tile(colour: int) -> Stamp | None:
    return TILES.get(colour)


def spelled(stack: Stack) -> str:
    return ", ".join(map(str, stack))


class StackingNarration(Narration[StackingGame]):
    mover = 0

    def stamp(self, piece: int) -> Stamp:
        arrow = ARROWS[HEADINGS[self.rules.directions[piece]]]
        return Stamp(MOVER if piece == self.mover else PIECE, f"{piece}{arrow}")

    def scene(self) -> Scene:
        rules = self.rules
        pieces = {
            piece: mark
            for cell, stack in rules.stacks.items()
            for piece, mark in zip(stack, stacked(cell, list(map(self.stamp, stack))))
        }
        counters = {
            Text("turn", "턴"): rules.turn,
            Text("tallest stack", "최고 높이"): rules.tallest(),
        }
        return Scene(rules.board, tile, pieces, counters=counters)

    def started(self) -> Step:
        return Step(
            Text(
                "Each piece shows its number and direction.", "말마다 번호와 방향이 적혀 있습니다."
            )
        )

    def turned(self, piece: int, obstacle: Cell) -> Step:
        self.mover = piece
        side = SIDE_NAMES[HEADINGS[self.rules.directions[piece]]]
        cause, marks = Text("the edge", "판의 끝"), []
        if inside(self.rules.board, obstacle):
            cause, marks = Text("a blue cell", "파란색 칸"), marked([obstacle], OBSTACLE)
        say = Text(
            f"Piece {piece} meets {cause.en}, and turns to face {side.en}.",
            f"{piece}번 말은 앞이 {cause.ko}이라 {side.ko}으로 방향을 바꿉니다.",
        )
        return Step(say, marks, focus=self.rules.cell_of(piece))

    def stayed(self, piece: int) -> Step:
        say = Text(
            f"That way is blocked too, so piece {piece} stays.",
            f"그쪽도 막혀 있어 {piece}번 말은 제자리에 있습니다.",
        )
        return Step(say, focus=self.rules.cell_of(piece))

    def advanced(self, piece: int, load: Stack, start: Cell, end: Cell) -> Step:
        self.mover = piece
        riders = tuple(it for it in load if it != piece)
        who = Text(f"Piece {piece} moves", f"{piece}번 말이")
        if riders:
            who = Text(
                f"Piece {piece} carries {listed(riders)}",
                f"{piece}번 말이 {spelled(riders)}번을 업고",
            )
        where = Text(self.at(end), f"{self.at(end)} 칸")
        if self.rules.colour(end) == RED:
            where = Text(f"the red cell {where.en}", f"빨간색인 {where.ko}")
        sentences = [Text(f"{who.en} to {where.en}.", f"{who.ko} {where.ko}으로 갑니다.")]
        if len(stack := self.rules.stacks[end]) > 1:
            order = spelled(stack)
            sentences.append(Text(f"From the bottom: {order}.", f"아래부터 {order}번 순서입니다."))
        return Step(join(sentences), marked([start], LEFT_CELL), focus=end)

    def ended(self) -> Step:
        rules = self.rules
        cell = max(rules.stacks, key=lambda it: len(rules.stacks[it]))
        say = Text(
            f"{self.at(cell)} holds {rules.tallest()} pieces: the game ends in turn {rules.turn}.",
            f"{self.at(cell)}에 말이 {rules.tallest()}개 쌓여 {rules.turn}번째 턴에 끝납니다.",
        )
        return Step(say, marked([cell], TOWER), focus=cell)

    def abandoned(self, same_as: int | None) -> Step:
        if same_as is None:
            return Step(
                Text("1,000 turns have not ended it.", "1,000턴이 지나도 끝나지 않았습니다.")
            )
        return Step(
            Text(
                f"All is as it was before turn {same_as + 1}, so the game will never end.",
                f"{same_as + 1}번째 턴을 시작할 때와 똑같아졌으므로 게임은 끝나지 않습니다.",
            )
        )
