from typing import NamedTuple

from solutions.grid import SIDE_NAMES, Cell, ahead, filled, inside, turned
from solutions.language import Text, join
from solutions.problems.magic_forest.rules import DROP, Golem, MagicForest, Move, plus
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Panel, Scene, Shape, Stamp, Step, marked
from solutions.replay.narration import Narration

ROOM = 3  # rows drawn above the forest
MOST_NAMED = 5

ARM_PATH = 'd="M10 100V32Q10 8 34 8H66Q90 8 90 32V100"'
CORE_PATH = 'd="M10 0H90V10H100V90H90V100H10V90H0V10H10Z"'
DOOR = '<path class="deep" d="M50 18L78 54H60V84H40V54H22Z"/>'


class Body(NamedTuple):
    core: Look
    arm: Look
    exit: Look


def limb(art: str) -> Shape:
    return Shape(art, covers=True, turns=True)


SOLID_CORE = Shape(f'<path class="body" stroke-width="0" {CORE_PATH}/>', covers=True)
SOLID_ARM = f'<path class="body" {ARM_PATH}/>'
PALE_CORE = Shape(f'<path class="tint" {CORE_PATH}/>', covers=True)
PALE_ARM = f'<path class="tint" {ARM_PATH}/><path class="edge" stroke-width="4" {ARM_PATH}/>'
PALE_DOOR = DOOR.replace("deep", "body")

FALLING = Body(
    Look(Text("falling golem", "내려오는 골렘"), SOLID_CORE, "orange", "G"),
    Look(Text("its arm", "그 골렘의 팔"), limb(SOLID_ARM), "orange", "A"),
    Look(Text("its exit", "그 골렘의 출구"), limb(SOLID_ARM + DOOR), "orange", "E"),
)
RESTING = Body(
    Look(Text("golem at rest", "멈춘 골렘"), PALE_CORE, "green", "g"),
    Look(Text("arm", "팔"), limb(PALE_ARM), "green", "a"),
    Look(Text("exit", "출구"), limb(PALE_ARM + PALE_DOOR), "green", "e"),
)
SKY = Look(Text("room above the forest", "숲 위의 공간"), shapes.FLOOR, "blue", "~")
TRACK = Look(Text("the centre's way", "중심이 움직인 길"), shapes.ARROW, "blue")
OBSTACLE = Look(Text("in the way", "길을 막는 칸"), shapes.CROSS, "red")
OUTSIDE = Look(Text("above row 1", "숲 밖으로 나온 칸"), shapes.FRAME, "red")
WAY = Look(Text("the rider's way", "정령이 가는 길"), shapes.DASHED, "purple")
RIDER = Look(Text("rider", "정령"), shapes.STAR, "purple", "*")
REACHED = Look(Text("a golem within reach", "정령이 갈 수 있는 골렘"), shapes.RING, "purple")


def shown(cell: Cell) -> Cell:
    return cell[0] + ROOM, cell[1]


def parts(golem: Golem, body: Body) -> list[tuple[Cell, Stamp]]:
    """The centre, and then the arms clockwise from the exit, so that each glides round a roll."""
    ways = [turned(golem.exit, degrees) for degrees in range(0, 360, 90)]
    arms = [
        (ahead(golem.centre, way), Stamp(body.exit if way == golem.exit else body.arm, heading=way))
        for way in ways
    ]
    return [(golem.centre, Stamp(body.core, str(golem.number))), *arms]


class ForestNarration(Narration[MagicForest]):
    def __init__(self, rules: MagicForest) -> None:
        super().__init__(rules)
        numbers = range(1 - ROOM, rules.rows + 1)
        self.panel = Panel(len(numbers), rules.columns, axes="both", row_numbers=numbers)
        self.board = self.empty_board()  # kept between steps, since most change none of it
        self.is_falling = False
        self.facing = rules.golem.exit  # before the next roll
        self.dropped = 0  # rows of a straight drop, which is told as one step

    def empty_board(self) -> list[list[Stamp | None]]:
        board: list[list[Stamp | None]] = filled(self.panel.rows, self.panel.columns, None)
        for row in board[:ROOM]:
            row[:] = [Stamp(SKY)] * len(row)
        return board

    def scene(self) -> Scene:
        golem = self.rules.golem
        falling = parts(golem, FALLING) if self.is_falling else []
        pieces = {(golem.number, n): Mark(shown(at), it) for n, (at, it) in enumerate(falling)}
        counters = {Text("golem", "골렘"): golem.number, Text("total", "합계"): self.rules.total}
        return Scene(self.board, lambda it: it, pieces, counters=counters, panels=[self.panel])

    def step(self, say: Text, marks: list[Mark], lines: list[Line]) -> Step:
        return Step(say, marks, lines, shown(self.rules.golem.centre))

    def entered(self) -> Step:
        golem = self.rules.golem
        self.is_falling, self.facing = True, golem.exit
        way = SIDE_NAMES[golem.exit]
        say = Text(
            f"Golem {golem.number} starts at {self.at(golem.centre)}, its exit facing {way.en}.",
            f"{golem.number}번 골렘이 {self.at(golem.centre)}에서 출발합니다. "
            f"출구는 {way.ko}입니다.",
        )
        return self.step(say, [], [])

    def moved(self, start: Cell, move: Move) -> Step | None:
        return self.drop() if move == DROP else self.roll(start, move)

    def drop(self) -> Step | None:
        golem = self.rules.golem
        self.dropped += 1
        if self.rules.next_move(golem) == DROP:
            return None
        (row, column), rows, self.dropped = golem.centre, self.dropped, 0
        say = Text(
            f"It moves down until its centre is in row {row + 1}.",
            f"중심이 {row + 1}행에 올 때까지 곧게 내려갑니다.",
        )
        return self.step(say, [], [Line([shown((row - rows, column)), shown(golem.centre)], TRACK)])

    def roll(self, start: Cell, move: Move) -> Step:
        rules = self.rules
        refused = rules.moves[: rules.moves.index(move)]
        side, facing = SIDE_NAMES[move.steps[0]], SIDE_NAMES[rules.golem.exit]
        why = Text("Down is blocked", "아래가 막혀")
        if refused[1:]:
            other = SIDE_NAMES[refused[1].steps[0]]
            why = Text(f"Down and {other.en} are blocked", f"아래와 {other.ko}이 막혀")
        sense = Text("clockwise", "시계")
        if turned(self.facing, -90) == rules.golem.exit:
            sense = Text("counter-clockwise", "반시계")
        self.facing = rules.golem.exit
        say = Text(
            f"{why.en}, so it rolls {side.en}. The exit turns {sense.en} to face {facing.en}.",
            f"{why.ko} {side.ko}으로 구릅니다. "
            f"출구는 {sense.ko} 방향으로 돌아 {facing.ko}이 됩니다.",
        )
        track = [shown(cell) for cell in (start, *rules.track(start, move))]
        return self.step(say, self.crosses(start, refused), [Line(track, TRACK)])

    def crosses(self, centre: Cell, moves: tuple[Move, ...]) -> list[Mark]:
        """A wall or the floor needs no mark."""
        cells = {shown(cell) for move in moves for cell in self.rules.obstacles(centre, move)}
        stamp = Stamp(OBSTACLE, size=0.7)
        return [Mark(cell, stamp) for cell in sorted(cells) if inside(self.board, cell)]

    def fallen(self) -> Step:
        golem = self.rules.golem
        say = Text(
            f"It can neither go down nor roll, and stops at {self.at(golem.centre)}.",
            f"내려갈 수도 구를 수도 없어 {self.at(golem.centre)}에서 멈춥니다.",
        )
        outside = [shown(cell) for cell in plus(golem.centre) if cell[0] < 0]
        if outside:
            say = join([say, Text("It is not wholly in the forest.", "몸이 숲 밖에 남았습니다.")])
        marks = self.crosses(golem.centre, self.rules.moves) + marked(outside, OUTSIDE)
        return self.step(say, marks, [])

    def landed(self, stays: bool) -> Step | None:
        self.is_falling = False
        if stays:
            for cell, stamp in parts(self.rules.golem, RESTING):
                row, column = shown(cell)
                is_exit = stamp.heading and cell in self.rules.exits
                self.board[row][column] = stamp._replace(look=RESTING.exit) if is_exit else stamp
            return None
        self.board = self.empty_board()
        say = Text(
            "The forest is emptied, that golem included. Nothing is scored.",
            "이 골렘까지 모두 치워 숲을 비웁니다. 점수는 없습니다.",
        )
        return self.step(say, [], [])

    def ridden(self, lowest: Cell, came_from: dict[Cell, Cell]) -> Step:
        rules, way = self.rules, [lowest]
        while came_from[way[-1]] != way[-1]:
            way.append(came_from[way[-1]])
        numbers = [str(it) for it in dict.fromkeys(rules.owners[cell] for cell in reversed(way))]
        if len(numbers) > MOST_NAMED:
            numbers[2:-2] = ["…"]
        row, chain = lowest[0] + 1, " → ".join(numbers)
        say = Text(
            f"The rider gets no lower than its own golem's foot, and scores {row}.",
            f"정령은 자기 골렘의 맨 아래 칸보다 더 내려갈 수 없어 {row}점을 얻습니다.",
        )
        if numbers[1:]:
            say = Text(
                f"The rider goes through golems {chain} down to row {row}, and scores {row}.",
                f"정령이 {chain}번 골렘을 거쳐 {row}행까지 내려가 {row}점을 얻습니다.",
            )
        reached = dict.fromkeys(rules.owners[cell] for cell in came_from)
        centres = (rules.golems[number - 1].centre for number in reached)
        marks = [*marked(map(shown, centres), REACHED), Mark(shown(lowest), Stamp(RIDER, size=0.8))]
        return Step(say, marks, [Line([shown(it) for it in reversed(way)], WAY)], shown(lowest))
