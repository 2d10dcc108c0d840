from collections.abc import Iterator
from itertools import product

from solutions.grid import SIDE_NAMES, Cell, filled
from solutions.language import Text, counted, join, josa, listed
from solutions.problems.maze_runner.rules import MazeRunner, Moves, Square, Stride
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Place, Scene, Shape, Stamp, Step, marked
from solutions.replay.layouts import packed
from solutions.replay.narration import Narration, tie_break

DOOR = Shape(
    '<path class="body" d="M20 92V38A30 30 0 0 1 80 38V92Z"/>'
    '<path class="detail" d="M32 92V40A18 18 0 0 1 68 40V92"/>'
    '<circle class="deep" cx="59" cy="63" r="4"/>'
)

WALL = Look(Text("wall, with its strength", "벽(내구도)"), shapes.CARD, "brown", "#")
RUNNER = Look(Text("runner", "참가자"), shapes.DISC, "blue", "R")
EXIT = Look(Text("exit", "출구"), DOOR, "green", "E")
STRIDE = Look(Text("step", "이동"), shapes.DASHED, "blue")
STUCK = Look(Text("cannot move", "움직이지 못함"), shapes.RING, "red")
CHOSEN = Look(Text("the chosen square", "고른 정사각형"), shapes.FLOOR, "yellow", "+")
BORDER = Look(Text("", ""), shapes.BOLD, "orange")
RIVAL = Look(Text("the next best square", "다음 순위의 정사각형"), shapes.PLAIN, "purple")
SPIN = Look(Text("the way it turned", "회전한 방향"), shapes.ARROW, "orange")
FALLEN = Look(Text("a wall has fallen", "무너진 벽"), shapes.CROSS, "red")


def ground(strength: int) -> Stamp | None:
    return Stamp(WALL, str(strength)) if strength else None


def corners(square: Square) -> dict[Cell, Place]:
    """Each corner cell with its outermost point, in order round the square."""
    top, bottom, left, right = square.top, square.rows[-1], square.left, square.columns[-1]
    return {
        (top, left): (top - 0.5, left - 0.5),
        (top, right): (top - 0.5, right + 0.5),
        (bottom, right): (bottom + 0.5, right + 0.5),
        (bottom, left): (bottom + 0.5, left - 0.5),
    }


def outline(square: Square, look: Look) -> Line:
    points = list(corners(square).values())
    return Line([*points, points[0]], look)


def named(strides: list[Stride], one: str, several: str, korean: str) -> Text:
    """A sentence about these runners, given what follows their names."""
    numbers = [it.runner for it in strides]
    english = (
        f"Runners {listed(numbers)} {several}" if numbers[1:] else f"Runner {numbers[0]} {one}"
    )
    return Text(english, f"{', '.join(map(str, numbers))}번은 {korean}")


class MazeNarration(Narration[MazeRunner]):
    def __init__(self, rules: MazeRunner) -> None:
        super().__init__(rules)
        # A wall is known by the cell that it started on, so that it glides when it is turned.
        self.first_cell = {cell: cell for cell in rules.walls}
        self.shaded: Square | None = None

    def scene(self) -> Scene:
        rules = self.rules
        floor: list[list[Stamp | None]] = filled(rules.size, rules.size, None)
        if self.shaded:
            for r, c in product(self.shaded.rows, self.shaded.columns):
                floor[r][c] = Stamp(CHOSEN)
        pieces: dict[object, Mark] = {"exit": Mark(rules.exit, Stamp(EXIT))}
        for cell, strength in rules.walls.items():
            pieces[self.first_cell[cell]] = Mark(cell, Stamp(WALL, str(strength)))
        for cell in dict.fromkeys(rules.runners.values()):
            here = [runner for runner, at in rules.runners.items() if at == cell]
            pieces.update(zip(here, packed(cell, [Stamp(RUNNER, str(it)) for it in here])))
        counters = {Text("second", "초"): rules.second, Text("steps", "이동"): rules.steps}
        return Scene(floor, lambda stamp: stamp, pieces, counters=counters)

    def started(self) -> Step:
        say = Text(
            f"The exit is at {self.at(self.rules.exit)}. Runners are numbered in input order.",
            f"출구는 {self.at(self.rules.exit)}입니다. 참가자의 번호는 입력 순서입니다.",
        )
        return Step(say)

    def remarks(self, strides: list[Stride]) -> Iterator[Text]:
        if torn := next((it for it in strides if len(it.open_ways) > 1), None):
            taken, other = (SIDE_NAMES[way] for way in torn.open_ways)
            yield Text(
                f"Runner {torn.runner} goes {taken.en} rather than {other.en}.",
                f"{torn.runner}번은 {other.ko}보다 {josa(taken.ko, '을/를')} 먼저 고릅니다.",
            )
        if stuck := [it for it in strides if not it.open_ways]:
            yield named(stuck, "is blocked.", "are blocked.", "길이 막혔습니다.")
        if out := [it for it in strides if it.end == self.rules.exit]:
            yield named(out, "gets out.", "get out.", "탈출합니다.")

    def moved(self, strides: list[Stride]) -> Step:
        self.shaded = None
        second, moving = self.rules.second, [it for it in strides if it.open_ways]
        opening = Text(
            f"Second {second}: {counted(len(moving), 'step')}.",
            f"{second}초: {len(moving)}명이 움직입니다."
            if moving
            else f"{second}초: 이동이 없습니다.",
        )
        return Step(
            join([opening, *self.remarks(strides)]),
            marked({it.start: None for it in strides if not it.open_ways}, STUCK),
            [Line([it.start, it.end], STRIDE) for it in moving],
        )

    def chosen(self, squares: list[Square]) -> Step:
        self.shaded = square = squares[0]
        corner, side = (square.top, square.left), square.side
        say = Text(
            f"The smallest square with the exit and a runner has side {side}.",
            f"출구와 참가자를 담는 가장 작은 정사각형은 한 변이 {side}칸입니다.",
        )
        which = Text("There is only one.", "그런 정사각형은 이것뿐입니다.")
        if len(squares) > 1:
            why = tie_break(corner, sorted((it.top, it.left) for it in squares))
            which = Text(
                f"This is one of {len(squares)}{why.en}.",
                f"{len(squares)}개 중 {why.ko}이것을 고릅니다.",
            )
        lines = [*(outline(it, RIVAL) for it in squares[1:2]), outline(square, BORDER)]
        return Step(join([say, which]), lines=lines, focus=corner)

    def spun(self, moves: Moves, exit_before: Cell) -> Step:
        self.first_cell = {moves.get(cell, cell): first for cell, first in self.first_cell.items()}
        before, after = self.at(exit_before), self.at(self.rules.exit)
        if before == after:
            exit_goes = Text(f"The exit stays at {after}.", f"출구는 {after} 그대로입니다.")
        else:
            exit_goes = Text(
                f"The exit goes from {before} to {after}.",
                f"출구는 {before}에서 {josa(after, '으로/로')} 갑니다.",
            )
        turns = Text("The square turns.", "정사각형이 회전합니다.")
        points = corners(self.rules.square)
        arrows = [Line([point, points[moves[cell]]], SPIN) for cell, point in points.items()]
        return Step(join([turns, exit_goes]), lines=arrows)

    def turned(self, worn: list[Cell]) -> Step | None:
        if not worn:
            return None
        say = Text(
            "Each wall in the square loses 1.", "정사각형 안의 벽은 내구도가 1씩 줄어듭니다."
        )
        if fallen := [cell for cell in worn if cell not in self.rules.walls]:
            gone = Text(
                f"That opens {counted(len(fallen), 'cell')}.", f"{len(fallen)}칸이 빈칸이 됩니다."
            )
            say = join([say, gone])
        return Step(say, marked(fallen, FALLEN), [outline(self.rules.square, BORDER)])

    def ended(self, row: int, column: int) -> Step:
        self.shaded = None
        why = Text("Time is up.", "시간이 다 되었습니다.")
        if not self.rules.runners:
            why = Text("All are out, so nothing turns.", "모두 탈출했으므로 회전 없이 끝납니다.")
        steps = self.rules.steps
        result = Text(
            f"After {counted(steps, 'step')}, the exit is in row {row}, column {column}.",
            f"이동은 모두 {steps}번이고, 출구는 {row}행 {column}열입니다.",
        )
        return Step(join([why, result]))
