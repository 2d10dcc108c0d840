from collections.abc import Iterator

from solutions.grid import Cell, filled
from solutions.language import Text, counted, join
from solutions.problems.monominodomino.rules import DEPTH, LANES, PALE, Lines, Monominodomino, Tiles
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Panel, Scene, Stamp, Step, marked
from solutions.replay.layouts import Sheet, canvas
from solutions.replay.narration import Narration

RED = Panel(LANES, LANES, Text("Red", "빨간 보드"), axes="both")
PANELS = {
    "green": Panel(DEPTH, LANES, Text("Green", "초록 보드"), axes="rows", corner=(LANES + 1, 0)),
    "blue": Panel(LANES, DEPTH, Text("Blue", "파란 보드"), axes="columns", corner=(0, LANES + 1)),
}
NAMES = {"green": Text("green", "초록 보드"), "blue": Text("blue", "파란 보드")}
LINE_NAMES = {"green": Text("row", "행"), "blue": Text("column", "열")}

RED_FLOOR = Look(Text("", ""), shapes.FLOOR, "red")
PALE_LINE = Look(Text("pale line", "연한 줄"), shapes.HATCH, "grey", ":")
BLOCK = Look(Text("new block", "새 블록"), shapes.CARD, "red", "@")
TILES = {
    "green": Look(Text("green tile", "초록 타일"), shapes.CARD, "green", "g"),
    "blue": Look(Text("blue tile", "파란 타일"), shapes.CARD, "blue", "b"),
}
SLIDE = Look(Text("slide", "이동"), shapes.DASHED, "purple")
LANDED = Look(Text("just landed", "방금 멈춘 타일"), shapes.FRAME, "orange")
FULL = Look(Text("full line", "가득 찬 줄"), shapes.STAR, "yellow", "*")
PUSHED_OUT = Look(Text("pushed out", "밀려나는 줄"), shapes.CROSS, "red", "x")


def on_canvas(name: str, tile: Cell) -> Cell:
    line, lane = tile
    return PANELS[name].at((line, lane) if name == "green" else (lane, line))


def lines_marked(lines: Lines, look: Look) -> Iterator[Mark]:
    for name, numbers in lines.items():
        yield from marked((on_canvas(name, (n, i)) for n in numbers for i in range(LANES)), look)


def pale_sheet(name: str) -> Sheet:
    panel, pale = PANELS[name], Stamp(PALE_LINE)
    if name == "green":
        return Sheet(panel, filled(len(PALE), LANES, pale))
    return Sheet(panel, filled(LANES, len(PALE), pale))


def how_many(lines: Lines) -> Text:
    """Such as "2 green rows and 1 blue column"."""
    counts = [(NAMES[name], LINE_NAMES[name], len(it)) for name, it in lines.items() if it]
    return Text(
        " and ".join(counted(count, f"{well.en} {line.en}") for well, line, count in counts),
        ", ".join(f"{well.ko}의 {line.ko} {count}개" for well, line, count in counts),
    )


class MonominodominoNarration(Narration[Monominodomino]):
    def scene(self) -> Scene:
        rules = self.rules
        pieces = {
            (name, tile): Mark(on_canvas(name, tile), Stamp(TILES[name]))
            for name, well in rules.wells.items()
            for tile in sorted(well)
        }
        counters = {Text("score", "점수"): rules.score, Text("tiles", "타일"): len(pieces)}
        red = Sheet(RED, filled(LANES, LANES, Stamp(RED_FLOOR)))
        return canvas(red, *map(pale_sheet, PANELS), pieces=pieces, counters=counters)

    def appeared(self, block: list[Cell]) -> Step:
        turn, places = self.rules.turn, [self.at(cell) for cell in block]
        say = Text(
            f"Block {turn} is put on {' and '.join(places)}.",
            f"{turn}번째 블록을 {', '.join(places)}에 놓습니다.",
        )
        return Step(say, marked(block, BLOCK))

    def dropped(self, block: list[Cell], landed: Tiles) -> Step:
        row, column = (max(line for line, _ in landed[name]) for name in ("green", "blue"))
        say = Text(
            f"One copy slides down as far as row {row}, and one right as far as column {column}.",
            f"블록이 아래로는 {row}행까지, 오른쪽으로는 {column}열까지 미끄러집니다.",
        )
        ends = {name: [on_canvas(name, tile) for tile in tiles] for name, tiles in landed.items()}
        marks = marked(block, BLOCK) + marked(ends["green"] + ends["blue"], LANDED)
        return Step(say, marks, [Line([block[0], cells[0]], SLIDE) for cells in ends.values()])

    def filled(self, full: Lines) -> Step | None:
        if not any(full.values()):
            return None
        lines = how_many(full)
        say = Text(f"That fills {lines.en}.", f"{lines.ko}가 가득 찼습니다.")
        return Step(say, lines_marked(full, FULL))

    def cleared(self, full: Lines) -> Step | None:
        if not (points := sum(map(len, full.values()))):
            return None
        return Step(
            Text(
                f"Clearing scores {counted(points, 'point')}, and the tiles behind close the gap.",
                f"가득 찬 줄이 사라져 {points}점을 얻고, 그 뒤에 쌓인 타일이 당겨집니다.",
            )
        )

    def overflowed(self, last: Lines) -> Step | None:
        if not any(last.values()):
            return None
        lines = how_many(last)
        say = Text(
            f"Tiles lie in a pale line, which costs {lines.en} at the far end.",
            f"연한 줄에 타일이 있어 맨 끝에서 {lines.ko}가 밀려납니다.",
        )
        return Step(say, lines_marked(last, PUSHED_OUT))

    def pushed(self, last: Lines) -> Step | None:
        told = [
            Text(
                f"The {NAMES[name].en} tiles move on by {len(lines)}, with no score.",
                f"{NAMES[name].ko}의 타일이 {len(lines)}칸씩 밀립니다. 점수는 없습니다.",
            )
            for name, lines in last.items()
            if lines
        ]
        return Step(join(told)) if told else None

    def ended(self) -> Step:
        score, (green, blue) = self.rules.score, map(len, self.rules.wells.values())
        return Step(
            Text(
                f"The score is {score}. The tiles left are {green} green and {blue} blue.",
                f"점수는 {score}점이고, 초록 타일 {green}개와 파란 타일 {blue}개가 남았습니다.",
            )
        )
