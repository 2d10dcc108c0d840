from functools import cache
from itertools import product
from math import inf
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, find
from solutions.language import Text
from solutions.problems.paper_squares import looks, narration
from solutions.problems.paper_squares.format import STAMPS
from solutions.replay.frames import Mark, Scene, Stamp, Step, marked
from solutions.replay.rules import Play, Rules

Cells = frozenset[Cell]
SIDES = (5, 4, 3, 2, 1)
EACH = 5  # sheets of every side
RETREATS_SHOWN = 3  # how often the replay of the search takes sheets back before it skips ahead


class Sheet(NamedTuple):
    corner: Cell  # its top left
    side: int


@cache
def under(sheet: Sheet) -> Cells:
    (row, column), side = sheet
    return frozenset(product(range(row, row + side), range(column, column + side)))


class Position(NamedTuple):
    uncovered: Cells
    used: tuple[int, ...] = ()  # the sides of the sheets laid, sorted

    def after(self, sheet: Sheet) -> "Position":
        return Position(self.uncovered - under(sheet), tuple(sorted((*self.used, sheet.side))))


class PaperSquares(Rules):
    def __init__(self, data: Data) -> None:
        self.board: list[list[int]] = data["board"]
        self.ones = frozenset(find(self.board, 1))
        self.laid: list[Sheet] = []
        self.history = [Position(self.ones)]  # before each sheet, and now
        self.known: dict[Position, float] = {}

    @property
    def now(self) -> Position:
        return self.history[-1]

    def fits(self, sheet: Sheet, position: Position) -> bool:
        return under(sheet) <= position.uncovered

    def in_stock(self, side: int, position: Position) -> bool:
        return position.used.count(side) < EACH

    def choices(self, position: Position) -> list[Sheet]:
        """Nothing is left above or before the first uncovered cell, so it is a sheet's corner."""
        corner = min(position.uncovered)
        sheets = [Sheet(corner, side) for side in SIDES]
        return [it for it in sheets if self.fits(it, position) and self.in_stock(it.side, position)]

    def fewest(self, position: Position) -> float:
        """The size of the smallest cover that continues from here; infinite if there is none."""
        if not position.uncovered:
            return len(position.used)
        if position not in self.known:
            totals = [self.fewest(position.after(sheet)) for sheet in self.choices(position)]
            self.known[position] = min(totals, default=inf)
        return self.known[position]

    def play(self) -> Play[int]:
        yield Step(narration.opening(len(self.ones)))
        if self.ones:
            yield from self.show_search()
        while self.now.uncovered:
            sheets = self.choices(self.now)
            if not sheets:
                yield self.tell_stuck()
                return -1
            taken = (yield self.offer(sheets)) if len(sheets) > 1 else 0
            yield self.lay(sheets[taken])
        return len(self.laid)

    def show_search(self) -> Play[None]:
        """The first moves of a backtracking search. It leaves the board bare again."""
        waiting = [(0, sheet) for sheet in reversed(self.choices(self.now))]
        record, retreats = inf, 0
        while waiting:
            depth, sheet = waiting.pop()
            if depth + 1 >= record:
                continue
            if lifted := len(self.laid) - depth:
                retreats += 1
                if retreats > RETREATS_SHOWN:
                    break
                yield self.take_back(depth, narration.taken_back(lifted, self.at(sheet.corner)))
            yield self.lay(sheet)
            if not self.now.uncovered:
                record = len(self.laid)
                yield Step(narration.covered(record))
            elif len(self.laid) + 1 >= record:
                yield Step(narration.no_better(int(record)))
            elif sheets := self.choices(self.now):
                waiting += [(depth + 1, sheet) for sheet in reversed(sheets)]
            else:
                yield self.tell_stuck()
        fewest = self.fewest(self.history[0])
        yield self.take_back(0, narration.searched(retreats <= RETREATS_SHOWN, fewest))

    def lay(self, sheet: Sheet) -> Step:
        self.history.append(self.now.after(sheet))
        self.laid.append(sheet)
        say = narration.laid(
            len(self.laid), sheet.side, self.at(sheet.corner), self.left(sheet.side)
        )
        return Step(say, focus=sheet.corner)

    def take_back(self, kept: int, say: Text) -> Step:
        before = self.now.uncovered
        del self.laid[kept:], self.history[kept + 1 :]
        return Step(say, marked(sorted(self.now.uncovered - before), looks.LIFTED))

    def left(self, side: int) -> int:
        return EACH - self.now.used.count(side)

    def scene(self) -> Scene:
        pieces = {
            sheet: Mark(sheet.corner, Stamp(looks.SHEETS[sheet.side], str(sheet.side)))
            for sheet in self.laid
        }
        counters = {Text("laid", "붙인 수"): len(self.laid)}
        for side in sorted(SIDES):
            counters[Text(f"{side}×{side} left", f"남은 {side}×{side}")] = self.left(side)
        return Scene(self.board, STAMPS.get, pieces, counters=counters)

    def offer(self, sheets: list[Sheet]) -> Step:
        corner = sheets[0].corner
        totals = {sheet.side: self.fewest(self.now.after(sheet)) for sheet in sheets}
        say, fork = narration.offer(self.at(corner), totals)
        return Step(say, marked([corner], looks.CORNER), focus=corner, fork=fork)

    def tell_stuck(self) -> Step:
        corner = min(self.now.uncovered)
        fitting = [side for side in sorted(SIDES) if self.fits(Sheet(corner, side), self.now)]
        say = narration.stuck(self.at(corner), fitting)
        return Step(say, marked([corner], looks.STUCK), focus=corner)
