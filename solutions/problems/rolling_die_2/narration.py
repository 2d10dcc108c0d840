from solutions.grid import ARROWS, SIDE_NAMES, Cell, Direction, ahead, cells, placed
from solutions.language import Text, counted, josa
from solutions.problems.rolling_die_2.rules import RollingDie2
from solutions.replay import shapes
from solutions.replay.frames import Look, Mark, Panel, Scene, Shape, Stamp, Step, marked
from solutions.replay.layouts import Sheet, canvas, side_by_side
from solutions.replay.narration import Narration

# Hollow: its label is the number of the cell under it, not one of its faces.
OUTLINE = Shape(
    '<rect class="edge" stroke-width="8" x="14" y="14" width="72" height="72" rx="12"/>'
    '<path class="edge" stroke-width="9" d="M36 11L50 -4L64 11Z"/>',
    turns=True,
)

NUMBER = Look(Text("", ""), shapes.text(), "grey", ".")
DIE = Look(Text("the die and its heading", "주사위와 진행 방향"), OUTLINE, "red", "D")
TOP = Look(Text("top face", "윗면"), shapes.CARD, "white", "t")
SIDE = Look(Text("side face", "옆면"), shapes.plate(), "blue", "s")
BOTTOM = Look(Text("bottom face", "아랫면"), shapes.DISC, "orange", "b")
GROUP = Look(Text("the group that scores", "점수를 내는 묶음"), shapes.FLOOR, "green")
COMPARED = Look(Text("compared with the cell", "칸의 수와 비교하는 면"), shapes.FRAME, "red")

TOP_ON_NET, BOTTOM_ON_NET = (1, 1), (3, 1)


def numbered(value: int) -> Stamp:
    return Stamp(NUMBER, str(value))


class RollingDie2Narration(Narration[RollingDie2]):
    def __init__(self, rules: RollingDie2) -> None:
        super().__init__(rules)
        self.table, self.net = side_by_side(
            Panel(len(rules.board), len(rules.board[0]), axes="both"),
            Panel(4, 3, Text("the die, unfolded", "주사위 전개도"), "none"),
        )

    def faces(self) -> dict[int, Mark]:
        rules = self.rules
        spots = {face: (ahead(TOP_ON_NET, way), SIDE) for way, face in rules.sides.items()}
        spots |= {rules.top: (TOP_ON_NET, TOP), rules.bottom: (BOTTOM_ON_NET, BOTTOM)}
        return {
            face: Mark(self.net.at(spot), Stamp(look, str(face)))
            for face, (spot, look) in sorted(spots.items())
        }

    def scene(self) -> Scene:
        rules = self.rules
        die = Stamp(DIE, str(rules.value(rules.cell)), rules.heading)
        pieces: dict[object, Mark] = {"die": Mark(rules.cell, die)}
        pieces.update(self.faces().items())
        counters = {Text("move", "이동"): rules.move, Text("score", "점수"): rules.score}
        numbers = {
            cell: numbered(value) for cell, value in cells(rules.board) if cell != rules.cell
        }
        sheet = Sheet(self.table, placed(self.table.rows, self.table.columns, None, numbers))
        return canvas(sheet, self.net, pieces=pieces, counters=counters)

    def started(self) -> Step:
        at, top = self.at(self.rules.cell), self.rules.top
        say = Text(
            f"The die stands on {at} with {top} on top, heading right.",
            f"주사위는 윗면이 {top}인 채로 {at}에서 오른쪽을 향하고 있습니다.",
        )
        return Step(say, focus=self.rules.cell)

    def reversed(self, way: Direction) -> Step:
        side = SIDE_NAMES[way]
        say = Text(
            f"There is no cell ahead, so the die will roll {side.en} instead.",
            f"앞에 칸이 없어 반대인 {side.ko}으로 구릅니다.",
        )
        return Step(say, focus=self.rules.cell)

    def rolled(self, way: Direction) -> Step:
        move, side, bottom = self.rules.move, SIDE_NAMES[way], self.rules.bottom
        say = Text(
            f"Move {move}: the die rolls {side.en}, and the {bottom} goes to the bottom.",
            f"{move}번째 이동: {side.ko}으로 굴러 {josa(bottom, '이/가')} 아랫면이 됩니다.",
        )
        return Step(say, focus=self.rules.cell)

    def scored(self, group: list[Cell]) -> Step:
        value, size = self.rules.value(self.rules.cell), len(group)
        say = Text(
            f"This {value} is in a group of {counted(size, 'cell')}, "
            f"which scores {value} × {size} = {value * size}.",
            f"{josa(value, '이/가')} 적힌 묶음이 {size}칸이라 {value} × {size} = "
            f"{value * size}점을 얻습니다.",
        )
        return Step(say, marked(group, GROUP), focus=self.rules.cell)

    def steered(self, face: int, degrees: int) -> Step:
        value, arrow = self.rules.value(self.rules.cell), ARROWS[self.rules.heading]
        which = BOTTOM.name if face == self.rules.bottom else TOP.name  # the top is a misreading
        sign = ">" if face > value else "<" if face < value else "="
        turn = {
            90: Text("turns clockwise to", "시계 방향으로 돌아"),
            0: Text("stays", "그대로"),
            -90: Text("turns counter-clockwise to", "반시계 방향으로 돌아"),
        }[degrees]
        say = Text(
            f"{which.en.capitalize()} {face} {sign} cell {value}, "
            f"so the heading {turn.en} {arrow}.",
            f"{which.ko} {face} {sign} 칸 {value}이므로 진행 방향은 {turn.ko} {arrow}입니다.",
        )
        return Step(say, marked([self.faces()[face].cell], COMPARED), focus=self.rules.cell)
