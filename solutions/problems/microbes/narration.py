from collections.abc import Iterable
from functools import cache

from solutions.grid import DOWN, LEFT, RIGHT, SIDES, UP, Cell, Direction, ahead, placed
from solutions.language import Text, counted, join, listed
from solutions.problems.microbes.rules import Colony, Dish, Microbes, Point
from solutions.replay import shapes
from solutions.replay.frames import Look, Mark, Panel, Scene, Stamp, Step, marked
from solutions.replay.layouts import Sheet, between, canvas, side_by_side
from solutions.replay.narration import Narration

MOST_TERMS = 6
EDGES = {UP: "M3 3H97", RIGHT: "M97 3V97", DOWN: "M3 97H97", LEFT: "M3 3V97"}

PLACED = Look(Text("just placed", "방금 놓은 무리"), shapes.BLOCK, "orange")
VACATED = Look(Text("where it was", "옮기기 전의 자리"), shapes.HATCH, "grey")
REMOVED = Look(Text("removed", "사라진 무리"), shapes.CROSS, "red", "x")
CONTACT = Look(Text("a shared side", "맞닿은 변"), shapes.DIAMOND, "purple")

DISH = Text("dish (x →, y ↑)", "용기 (x →, y ↑)")
NEW_DISH = Text("new dish", "새 용기")


@cache
def outlined(sides: tuple[Direction, ...]) -> Look:
    """A cell of a colony, with a line on each side where the colony ends."""
    edge = f'<path class="edge" d="{"".join(EDGES[it] for it in sides)}"/>' if sides else ""
    return Look(Text("", ""), shapes.FLOOR._replace(art=shapes.FLOOR.art + edge), "teal")


def point(x: int, y: int) -> str:
    return f"({x},\N{NO-BREAK SPACE}{y})"


class MicrobeNarration(Narration[Microbes]):
    def __init__(self, rules: Microbes) -> None:
        super().__init__(rules)
        dish = Panel(rules.size, rules.size, DISH, axes="both", row_numbers=range(rules.size)[::-1])
        self.left, self.right = side_by_side(dish, dish._replace(title=NEW_DISH))
        self.experiment = 0

    def cell(self, at: Point) -> Cell:
        """Rows are drawn downwards, but y runs upwards."""
        x, y = at
        return self.rules.size - 1 - y, x

    def on(self, panel: Panel, points: Iterable[Point]) -> list[Cell]:
        return [panel.at(self.cell(it)) for it in sorted(points)]

    def sheet(self, panel: Panel, dish: Dish) -> Sheet:
        stamps: dict[Cell, Stamp | None] = {}
        for number, colony in dish.items():
            cells = set(map(self.cell, colony))
            for cell in cells:
                ends = tuple(side for side in SIDES if ahead(cell, side) not in cells)
                stamps[cell] = Stamp(outlined(ends), str(number))
        return Sheet(panel, placed(panel.rows, panel.columns, None, stamps))

    def scene(self) -> Scene:
        return canvas(
            self.sheet(self.left, self.rules.dish),
            self.sheet(self.right, self.rules.new_dish),
            counters={Text("experiment", "실험"): self.experiment},
        )

    def started(self) -> Step:
        say = Text(
            "The dish is empty. Cell (0, 0) is at its bottom left.",
            "용기는 비어 있습니다. 왼쪽 아래 칸이 (0, 0)입니다.",
        )
        return Step(say)

    def added(self, number: int, bitten: list[int]) -> Step:
        self.experiment = number
        colony = self.rules.dish[number]
        x1, y1, x2, y2 = self.rules.rectangles[number - 1]
        low, high = point(x1, y1), point(x2, y2)
        say = Text(
            f"Colony {number} takes {counted(len(colony), 'cell')}, "
            f"between the corners {low} and {high}.",
            f"{number}번 무리가 꼭짓점 {low}, {high} 사이의 {len(colony)}칸을 차지합니다.",
        )
        if bitten:
            losers = Text(
                f"That eats into {listed(bitten)}.",
                f"{', '.join(map(str, bitten))}번이 칸을 빼앗깁니다.",
            )
            say = join([say, losers])
        cells = self.on(self.left, colony)
        return Step(say, marked(cells, PLACED), focus=cells[0])

    def split(self, number: int, colony: Colony) -> Step:
        say = Text(
            f"What is left of colony {number} is not joined side to side, so all of it is removed.",
            f"{number}번 무리의 남은 칸이 상하좌우로 이어져 있지 않아 통째로 사라집니다.",
        )
        cells = self.on(self.left, colony)
        return Step(say, marked(cells, REMOVED), focus=cells[0])

    def put(self, number: int, colony: Colony) -> Step:
        there = self.rules.new_dish[number]
        x, y = map(min, zip(*there))
        say = Text(
            f"Colony {number}, of size {len(colony)}, goes to x={x}, y={y}.",
            f"크기가 {len(colony)}인 {number}번 무리를 x={x}, y={y} 자리로 옮깁니다.",
        )
        if tied := sorted(n for n, it in self.rules.dish.items() if len(it) == len(colony)):
            why = Text(
                f"Colony {tied[0]} is as large, but {'younger' if tied[0] > number else 'older'}.",
                f"크기가 같은 {tied[0]}번은 {'나중에' if tied[0] > number else '먼저'} "
                "들어온 무리입니다.",
            )
            say = join([say, why])
        cells = self.on(self.right, there)
        marks = marked(self.on(self.left, colony), VACATED) + marked(cells, PLACED)
        return Step(say, marks, focus=cells[0])

    def lost(self, number: int, colony: Colony) -> Step:
        say = Text(
            f"Colony {number}, of size {len(colony)}, finds no room and is removed.",
            f"크기가 {len(colony)}인 {number}번 무리는 새 용기에 자리를 얻지 못해 사라집니다.",
        )
        cells = self.on(self.left, colony)
        return Step(say, marked(cells, REMOVED), focus=cells[0])

    def scored(self, pairs: list[tuple[int, int]]) -> Step:
        dish, total = self.rules.dish, self.rules.scores[-1]
        swap = Text("The new dish replaces the old.", "새 용기로 바꿉니다.")
        terms = " + ".join(f"{len(dish[a])} × {len(dish[b])}" for a, b in pairs)
        working = f"{terms} = {total}" if len(pairs) <= MOST_TERMS else str(total)
        say = Text(
            f"With {counted(len(pairs), 'pair')} touching, the score is {working}.",
            f"맞닿은 무리가 {len(pairs)}쌍이므로 점수는 {working}입니다.",
        )
        if not pairs:
            say = Text(
                "No colonies touch, so the score is 0.", "맞닿은 무리가 없어 점수는 0입니다."
            )
        sides = (side for a, b in pairs for side in self.rules.contacts(dish[a], dish[b]))
        stamp = Stamp(CONTACT, size=0.4)
        marks = [Mark(between(self.cell(a), self.cell(b), 0.5), stamp) for a, b in sides]
        return Step(join([swap, say]), marks, focus=self.cell((0, 0)))
