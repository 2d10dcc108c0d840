from collections.abc import Iterator

from solutions.grid import Cell
from solutions.language import Text, counted, join, josa
from solutions.problems.ancient_ruins.rules import ANGLES, CELLS, SIDE, AncientRuins, Choice
from solutions.replay import shapes
from solutions.replay.frames import (
    Colour,
    Line,
    Look,
    Mark,
    Panel,
    Scene,
    Shape,
    Stamp,
    Step,
    marked,
)
from solutions.replay.layouts import Sheet, boxed, canvas, row
from solutions.replay.narration import Narration

Worths = dict[Choice, int]

UNNAMED = Text("", "")
COLOURS: tuple[Colour, ...] = ("red", "orange", "yellow", "green", "teal", "blue", "purple")
# Over a piece, a mark's label is written in this corner.
CORNER = Shape('<circle class="body" cx="83" cy="82" r="17"/>', label=(83, 82, 28), type_size=26)

STONES = {
    value: Look(UNNAMED, shapes.lettered(shapes.DISC, str(value)), colour, str(value))
    for value, colour in enumerate(COLOURS, 1)
}
WORTH = Look(UNNAMED, shapes.text(), "grey", "=")
MATCH = Look(Text("in a match", "유물"), shapes.FRAME, "red", "*")
EMPTIED = Look(Text("emptied", "비운 칸"), shapes.HATCH, "grey")
ORDER = Look(Text("order of refilling", "채우는 순서"), CORNER, "white")
SQUARE = Look(Text("the square that turns", "돌리는 정사각형"), shapes.BOLD, "blue")
CHOSEN = Look(Text("chosen", "고른 방법"), shapes.RING, "red")
RIVAL = Look(Text("as many cells", "칸 수가 같은 방법"), shapes.FLOOR, "yellow")

BOARD = Panel(SIDE, SIDE, axes="both")
SPARES = Panel(2, SIDE, Text("next spares", "다음 예비 조각"), "plain", corner=(SIDE + 1, 0))
# While the choices are compared, a table for each angle has a cell for each square.
TABLES = {
    angle: Panel(3, 3, Text(f"{angle}°", f"{angle}°"), corner=(SIDE + 1, 4 * place))
    for place, angle in enumerate(ANGLES)
}
BOARD_OVER_TABLES = BOARD._replace(corner=(0, 3))


def stone(value: int) -> Stamp | None:
    return Stamp(STONES[value]) if value else None


def entry(choice: Choice) -> Cell:
    (r, c), angle = choice
    return TABLES[angle].at((r - 1, c - 1))


def outline(centre: Cell) -> Line:
    return boxed(centre, centre, 1.5, SQUARE)


def why(choice: Choice, rivals: list[Choice]) -> Text:
    """The rule that decides a tie; none does if a misreading has chosen."""
    keys = [(it.angle, it.centre[1], it.centre[0]) for it in (choice, *rivals)]
    if not rivals or keys[0] != min(keys):
        return Text("", "")
    runner_up = min(keys[1:])
    if keys[0][0] != runner_up[0]:
        return Text(" The smallest angle wins.", " 각도가 가장 작은 것을 고릅니다.")
    if keys[0][1] != runner_up[1]:
        return Text(
            " At the smallest angle, the leftmost square wins.",
            " 각도가 가장 작은 것 중 가장 왼쪽을 고릅니다.",
        )
    return Text(
        " At the smallest angle, the topmost of the leftmost wins.",
        " 각도가 가장 작고 가장 왼쪽인 것 중 가장 위쪽을 고릅니다.",
    )


class RuinsNarration(Narration[AncientRuins]):
    def __init__(self, rules: AncientRuins) -> None:
        super().__init__(rules)
        # Every stone has a serial number, so that it glides when it is turned or dealt.
        self.serials = {cell: serial for serial, cell in enumerate(CELLS)}
        self.next_serial = len(CELLS)
        self.worths: Worths = {}

    def scene(self) -> Scene:
        rules = self.rules
        counters = {Text("round", "라운드"): rules.round, Text("score", "점수"): rules.score}
        board = BOARD_OVER_TABLES if self.worths else BOARD
        stones = {self.serials[cell]: (board.at(cell), it) for cell, it in rules.board.items()}
        if not self.worths:
            places = row(SPARES, SPARES.rows * SPARES.columns)
            stones.update(enumerate(zip(places, rules.spares[rules.used :]), self.next_serial))
        pieces = {key: Mark(at, stamp) for key, (at, it) in stones.items() if (stamp := stone(it))}
        below = map(self.table, ANGLES) if self.worths else [SPARES]
        return canvas(board, *below, pieces=pieces, counters=counters)

    def table(self, angle: int) -> Sheet:
        worths = [[self.worths[Choice((r, c), angle)] for c in (1, 2, 3)] for r in (1, 2, 3)]
        return Sheet(TABLES[angle], worths, lambda worth: Stamp(WORTH, str(worth)))

    def with_tables(self, worths: Worths, step: Step) -> Iterator[Step]:
        self.worths = worths
        yield step
        self.worths = {}

    def started(self) -> Step:
        say = Text(
            "The board has no match yet. The spares wait below it, in reading order.",
            "아직 유물이 없습니다. 아래의 예비 조각은 윗줄 왼쪽부터 차례로 씁니다.",
        )
        return Step(say)

    def exhausted(self, worths: Worths) -> Iterator[Step]:
        now = self.rules.round
        say = Text(
            f"Round {now}: none of the {len(worths)} choices makes a match, so the game ends.",
            f"{now}라운드: {len(worths)}가지 중 어느 것도 유물을 만들지 못해 여기서 끝납니다.",
        )
        return self.with_tables(worths, Step(say))

    def compared(self, worths: Worths, choice: Choice) -> Iterator[Step]:
        now, most, place = self.rules.round, worths[choice], self.at(choice.centre)
        rivals = [it for it in worths if it != choice and worths[it] == most]
        lead = Text(
            f"Round {now}: the cells in matches, for each angle and square. ",
            f"{now}라운드: 각도와 정사각형마다 유물이 되는 칸의 수입니다. ",
        )
        best = Text(f"The most is {most}.", f"최댓값은 {most}입니다.")
        if rivals:
            tied = len(rivals) + 1
            best = Text(
                f"{tied} choices tie at {most}.",
                f"최댓값 {josa(most, '이/가')} 나오는 방법은 {tied}가지입니다.",
            )
        marks = marked(map(entry, rivals), RIVAL) + marked([entry(choice)], CHOSEN)
        square = outline(BOARD_OVER_TABLES.at(choice.centre))
        say = join([lead, best, why(choice, rivals)], "")
        yield from self.with_tables(worths, Step(say, marks, [square]))
        say = Text(
            f"The square centred on {place} is to turn by {choice.angle}°.",
            f"중심이 {place}인 정사각형을 {choice.angle}° 돌립니다.",
        )
        yield Step(say, lines=[outline(choice.centre)])

    def turned(self, choice: Choice) -> Step:
        self.serials |= {end: self.serials[start] for start, end in self.rules.moves(choice)}
        matched = sorted(self.rules.matched(self.rules.board))
        say = Text(
            f"Turned by {choice.angle}°, it puts {counted(len(matched), 'cell')} in matches.",
            f"{choice.angle}° 돌리자 {len(matched)}칸이 유물이 됩니다.",
        )
        return Step(say, marked(matched, MATCH), [outline(choice.centre)])

    def collected(self, emptied: list[Cell]) -> Step:
        count, score = len(emptied), self.rules.score
        say = Text(
            f"{count} stones are collected, which makes the round's score {score}.",
            f"조각 {count}개를 거두어 이번 라운드의 점수는 {score}입니다.",
        )
        return Step(say, marked(emptied, EMPTIED))

    def refilled(self, in_order: list[Cell]) -> Step:
        rules = self.rules
        self.serials |= {cell: serial for serial, cell in enumerate(in_order, self.next_serial)}
        self.next_serial += len(in_order)
        matched = sorted(rules.matched(rules.board))
        dealt = Text("Spares fill the gaps.", "예비 조각으로 빈칸을 채웁니다.")
        if rules.has_run_out():
            dealt = Text("The spares have run out.", "예비 조각이 모자랍니다.")
        outcome = Text(
            f"There is no match, so round {rules.round} scores {rules.score}.",
            f"유물이 없으므로 {rules.round}라운드는 {rules.score}점입니다.",
        )
        if matched:
            outcome = Text(
                f"Now {len(matched)} cells are in matches.",
                f"다시 {len(matched)}칸이 유물이 됩니다.",
            )
        order = [Mark(cell, Stamp(ORDER, str(place))) for place, cell in enumerate(in_order, 1)]
        return Step(join([dealt, outcome]), marked(matched, MATCH) + order)
