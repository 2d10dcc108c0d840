from functools import cache
from itertools import product
from math import inf
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, find, placed
from solutions.replay.rules import Checkpoint, Decision, Event, Play, Rules, State

Cells = frozenset[Cell]
SIDES = (5, 4, 3, 2, 1)
EACH = 5  # sheets of every side
MOST_RETREATS = 3  # how often the move-by-move search takes sheets back before it skips ahead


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
        self.size = len(self.board)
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

    def left(self, side: int) -> int:
        return EACH - self.now.used.count(side)

    def lay(self, sheet: Sheet) -> None:
        self.history.append(self.now.after(sheet))
        self.laid.append(sheet)

    def take_back(self, kept: int) -> list[Sheet]:
        lifted = self.laid[kept:]
        del self.laid[kept:], self.history[kept + 1 :]
        return lifted

    def begin_search(self) -> Play[bool]:
        """The first moves of a backtracking search. Returns whether they are all its moves."""
        waiting = [(0, sheet) for sheet in reversed(self.choices(self.now))]
        record, retreats = inf, 0
        while waiting:
            depth, sheet = waiting.pop()
            if depth + 1 >= record:
                continue
            if depth < len(self.laid):
                retreats += 1
                if retreats > MOST_RETREATS:
                    return False
                yield Event("retreated", self.take_back(depth))
            self.lay(sheet)
            yield Event("tried", sheet)
            if not self.now.uncovered:
                record = len(self.laid)
                yield Event("covered")
            elif len(self.laid) + 1 >= record:
                yield Event("pruned", record)
            elif sheets := self.choices(self.now):
                waiting += [(depth + 1, sheet) for sheet in reversed(sheets)]
            else:
                yield Event("stuck")
        return True

    def choose(self, sheets: list[Sheet]) -> Play[Sheet]:
        if len(sheets) == 1:
            return sheets[0]
        totals = [self.fewest(self.now.after(sheet)) for sheet in sheets]
        taken = yield Decision("offered", sheets, totals, best=totals.index(min(totals)))
        return sheets[taken]

    def play(self) -> Play[int]:
        yield Event("began")
        if self.ones:
            is_over = yield from self.begin_search()
            lifted = self.take_back(0)
            yield Event("searched", is_over, self.fewest(self.now), lifted)
        while self.now.uncovered:
            sheets = self.choices(self.now)
            if not sheets:
                yield Event("stuck")
                return -1
            sheet = yield from self.choose(sheets)
            self.lay(sheet)
            yield Checkpoint("laid", sheet)
        return len(self.laid)

    def state(self) -> State:
        """A program either clears the cells that it covers, or marks them in a second table."""
        uncovered, sides = self.now.uncovered, sorted(SIDES)
        return {
            "board": placed(self.size, self.size, 0, dict.fromkeys(uncovered, 1)),
            "covered": placed(self.size, self.size, 0, dict.fromkeys(self.ones - uncovered, 1)),
            "stock": [self.left(side) for side in sides],
            "spent": [self.now.used.count(side) for side in sides],
            "used": len(self.laid),
        }
