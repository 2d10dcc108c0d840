from collections.abc import Iterable

from solutions.grid import SIDE_NAMES, UP, Cell, Direction, inside
from solutions.language import Text, join, listed
from solutions.problems.knights import rules as game
from solutions.problems.knights.rules import Knight, Knights
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Scene, Shape, Stamp, Step, marked
from solutions.replay.layouts import boxed, shifted
from solutions.replay.narration import Narration

# The spikes keep to the bottom of the cell, so that they show under a shield and a heart.
SPIKES = Shape('<path class="body" d="M14 90L26 62L38 90L50 62L62 90L74 62L86 90Z"/>', covers=True)
COVERED_SPIKES = SPIKES._replace(art=shapes.FLOOR.art + SPIKES.art)
SHIELD = Shape(
    '<path class="body" d="M10 8H90V54Q90 80 50 95Q10 80 10 54Z"/>',
    label=(50, 47, 80),
    type_size=64,
)
HEART = Shape(
    '<path class="body" d="M50 94C-22 46 12 -14 50 18C88 -14 122 46 50 94Z"/>',
    label=(50, 47, 80),
    type_size=60,
)
INSET = 0.44  # from a cell's centre to an outline, so that neighbours' outlines stay apart

KNIGHT = Look(Text("knight's number", "기사 번호"), SHIELD, "blue", "K")
HEALTH = Look(Text("health", "체력"), HEART, "green")
BODY = Look(Text("a knight's cells", "기사가 차지한 칸"), shapes.FLOOR, "blue", "o")
OUTLINE = Look(Text("", ""), shapes.PLAIN, "blue")
TRAP = Look(Text("trap", "함정"), SPIKES, "brown", "^")
COVERED_TRAP = Look(Text("", ""), COVERED_SPIKES, "blue", "^")
WALL = Look(Text("wall", "벽"), shapes.WALL, "grey", "#")
MOVER = Look(Text("mover", "움직일 기사"), shapes.BOLD, "orange")
PUSH = Look(Text("push", "미는 방향"), shapes.ARROW, "red")
STUCK = Look(Text("blocked here", "막힌 곳"), shapes.CROSS, "red", "X")
WOUND = Look(Text("a trap that hurts", "피해를 준 함정"), shapes.BURST, "red", "*")
GONE = Look(Text("removed", "사라진 기사"), shapes.HATCH, "grey", "x")

GROUND = {game.TRAP: Stamp(TRAP), game.WALL: Stamp(WALL)}


def under_knight(ground: int) -> Stamp:
    return Stamp(COVERED_TRAP if ground == game.TRAP else BODY)


def outline(knight: Knight, look: Look) -> Line:
    return boxed(min(knight.cells), max(knight.cells), INSET, look)


def named(knights: Iterable[Knight]) -> Text:
    numbers = [it.number for it in knights]
    noun = "knight" if len(numbers) == 1 else "knights"
    return Text(f"{noun} {listed(numbers)}", f"{', '.join(map(str, numbers))}번 기사")


def told_losses(losses: list[tuple[Knight, int]]) -> Text:
    who, amounts = named(it for it, _ in losses), [str(loss) for _, loss in losses]
    verb, each = ("loses", "") if len(losses) == 1 else ("lose", "각각 ")
    return Text(
        f"{who.en.capitalize()} {verb} {listed(amounts)} health to traps.",
        f"{who.ko}가 함정을 밟아 체력을 {each}{', '.join(amounts)}만큼 잃습니다.",
    )


class KnightNarration(Narration[Knights]):
    def __init__(self, rules: Knights) -> None:
        super().__init__(rules)
        self.way = UP
        self.chain: list[Line] = []  # the outlines and arrows of this order so far

    def scene(self) -> Scene:
        rules = self.rules
        board = [[GROUND.get(ground) for ground in row] for row in rules.board]
        pieces = {}
        for knight in rules.on_board():
            for r, c in knight.cells:
                board[r][c] = under_knight(rules.board[r][c])
            shield = Stamp(KNIGHT, str(knight.number), size=0.46)
            heart = Stamp(HEALTH, str(max(0, knight.health)), size=0.46)
            pieces[f"knight {knight.number}"] = Mark(
                shifted(min(knight.cells), -0.15, -0.2), shield
            )
            pieces[f"health {knight.number}"] = Mark(shifted(min(knight.cells), -0.15, 0.2), heart)
        counters: dict[Text, int | str] = {
            Text("order", "명령"): f"{rules.given} / {len(rules.orders)}",
            Text("lost by those on the board", "남은 기사의 피해"): rules.total(),
        }
        outlines = [outline(it, OUTLINE) for it in rules.on_board()]
        return Scene(board, lambda stamp: stamp, pieces, outlines, counters)

    def arrow(self, mover: Knight, targets: set[Cell]) -> Line:
        """Across the knight's front, into the last of these cells that it would cover."""
        target = max(mover.cells_after(self.way) & targets)
        down, right = self.way
        start = shifted(target, -1.05 * down + 0.2 * abs(right), -1.05 * right)
        return Line([start, shifted(start, 1.1 * down, 1.1 * right)], PUSH)

    def started(self) -> Step:
        say = Text(
            "Each rectangle is one knight. Starting on a trap costs it nothing.",
            "직사각형 하나가 기사 한 명입니다. 함정 위에서 시작해도 체력은 그대로입니다.",
        )
        return Step(say)

    def ignored(self, knight: Knight) -> Step:
        given, number = self.rules.given, knight.number
        say = Text(
            f"Order {given} is for knight {number}, which has been removed. Nothing happens.",
            f"명령 {given}: {number}번 기사는 이미 사라져 아무 일도 일어나지 않습니다.",
        )
        return Step(say)

    def ordered(self, knight: Knight, way: Direction) -> Step:
        self.way, self.chain = way, [outline(knight, MOVER)]
        given, side = self.rules.given, SIDE_NAMES[way]
        say = Text(
            f"Order {given}: knight {knight.number} is to go {side.en}.",
            f"명령 {given}: {knight.number}번 기사를 {side.ko}으로 보냅니다.",
        )
        arrow = self.arrow(knight, knight.cells_after(way) - knight.cells)
        return Step(say, lines=[*self.chain, arrow], focus=min(knight.cells))

    def pushed(self, mover: Knight, met: list[Knight], joining: list[Knight]) -> Step:
        outlines = [outline(it, MOVER) for it in joining]
        self.chain = [*outlines, *self.chain, *(self.arrow(mover, it.cells) for it in met)]
        if joining:
            others = named(joining)
            say = Text(
                f"Knight {mover.number} would overlap {others.en}, which must go too.",
                f"{mover.number}번 기사가 가면 {others.ko}도 밀려납니다.",
            )
        else:
            others = named(met)
            say = Text(
                f"Knight {mover.number} pushes {others.en} as well. Nobody goes twice.",
                f"{mover.number}번 기사도 {others.ko}를 밉니다. 그래도 한 칸만 밀립니다.",
            )
        return Step(say, lines=self.chain, focus=min(met[0].cells))

    def cancelled(self, movers: list[Knight], stuck: dict[Knight, set[Cell]]) -> Step:
        knight, cells = next(iter(stuck.items()))
        cause = Text("stick out of the board", "격자를 벗어나게 되어")
        if inside(self.rules.board, min(cells)):
            wall = self.at(min(cells))
            cause = Text(f"cover the wall at {wall}", f"{wall}의 벽에 막혀")
        result = Text("it stays", "제자리에 있습니다")
        if len(movers) > 1:
            result = Text(
                "nobody moves, and nobody is hurt",
                f"{len(movers)}명 모두 움직이지 않고, 피해도 없습니다",
            )
        say = Text(
            f"Knight {knight.number} would {cause.en}, so {result.en}.",
            f"{knight.number}번 기사가 {cause.ko} {result.ko}.",
        )
        blocked = sorted(cell for cells in stuck.values() for cell in cells)
        return Step(say, marked(blocked, STUCK), self.chain, focus=min(knight.cells))

    def advanced(self, movers: list[Knight]) -> Step:
        who, side = named(movers), SIDE_NAMES[self.way]
        verb = "goes" if len(movers) == 1 else "go"
        say = Text(
            f"{who.en.capitalize()} {verb} one cell {side.en}.",
            f"{who.ko}가 {side.ko}으로 한 칸 움직입니다.",
        )
        return Step(say, lines=[outline(it, MOVER) for it in movers], focus=min(movers[0].cells))

    def wounded(
        self, ordered: Knight, movers: list[Knight], wounds: list[tuple[Knight, set[Cell]]]
    ) -> Step | None:
        losses = [(it, len(traps)) for it, traps in wounds if traps]
        sentences = [told_losses(losses)] if losses else []
        is_spared = ordered in movers and ordered not in dict(losses)
        if is_spared and ordered.cells & self.rules.traps:
            sentences.append(
                Text(
                    f"Knight {ordered.number} had the order, so no trap hurts it.",
                    f"명령을 받은 {ordered.number}번 기사는 함정을 밟아도 피해가 없습니다.",
                )
            )
        if not sentences:
            return None
        burst = Stamp(WOUND, size=0.5)
        marks = [Mark(shifted(cell, 0.27, 0), burst) for _, it in wounds for cell in sorted(it)]
        return Step(join(sentences), marks, [outline(it, MOVER) for it in movers])

    def removed(self, beaten: list[Knight]) -> Step:
        who = named(beaten)
        verbs = ("has", "leaves") if len(beaten) == 1 else ("have", "leave")
        say = Text(
            f"{who.en.capitalize()} {verbs[0]} no health left, and {verbs[1]} the board.",
            f"{who.ko}가 체력을 모두 잃고 사라집니다.",
        )
        cells = sorted(cell for it in beaten for cell in it.cells)
        return Step(say, marked(cells, GONE), focus=cells[0])

    def ended(self) -> Step:
        hurt = [it for it in self.rules.counted() if it.lost]
        if not hurt:
            return Step(
                Text(
                    "No knight that is left has lost any health.",
                    "남은 기사 중에는 체력을 잃은 기사가 없습니다.",
                )
            )
        who, losses = named(hurt), " + ".join(str(it.lost) for it in hurt)
        say = Text(
            f"Only those that are left count: {who.en} lost {losses}.",
            f"남은 기사만 셉니다. {who.ko}가 잃은 체력은 {losses}입니다.",
        )
        return Step(say)
