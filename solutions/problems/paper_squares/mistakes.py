from textwrap import indent

from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.paper_squares.rules import EACH, SIDES, PaperSquares, Position, Sheet, under

TRY_EACH_SIDE = """\
    for side in range(5, 0, -1):
        if stock[side] > 0 and fits(board, row, column, side):
            fill(board, row, column, side, 0)
            stock[side] -= 1
            best = search(board, stock, used + 1, best)
            stock[side] += 1
            fill(board, row, column, side, 1)
"""
ON_EVERY_CELL = """\
    for row in range(SIZE):
        for column in range(SIZE):
            if board[row][column] == 0:
                continue
"""


class BiggestFirst(PaperSquares):
    def choices(self, position: Position) -> list[Sheet]:
        corners = sorted(position.uncovered)
        sides = (side for side in SIDES if self.in_stock(side, position))
        sheets = (Sheet(corner, side) for side in sides for corner in corners)
        return next(([sheet] for sheet in sheets if self.fits(sheet, position)), [])


class NeverTakesBack(PaperSquares):
    def choices(self, position: Position) -> list[Sheet]:
        return super().choices(position)[:1]


class EndlessStock(PaperSquares):
    def in_stock(self, side: int, position: Position) -> bool:
        return True


class SixthSheet(PaperSquares):
    def in_stock(self, side: int, position: Position) -> bool:
        return position.used.count(side) <= EACH


class SheetsOverlap(PaperSquares):
    def fits(self, sheet: Sheet, position: Position) -> bool:
        return under(sheet) <= self.ones


class AvoidsTheEdge(PaperSquares):
    def fits(self, sheet: Sheet, position: Position) -> bool:
        return max(sheet.corner) + sheet.side < self.size and super().fits(sheet, position)


MISTAKES: dict[str, Wrong] = {
    "biggest-first": BiggestFirst,
    "never-takes-back": NeverTakesBack,
    "stops-at-first-cover": Slip(
        "wrong_answer",
        (
            "            stock[side] += 1\n",
            """            if best < TOO_MANY:
                return best
            stock[side] += 1
""",
        ),
    ),
    "endless-stock": EndlessStock,
    "sixth-sheet": SixthSheet,
    "sheets-overlap": SheetsOverlap,
    "avoids-the-edge": AvoidsTheEdge,
    "zero-means-failure": Slip("wrong_answer", ("if best < TOO_MANY", "if 0 < best < TOO_MANY")),
    "tries-every-order": Slip(
        "time_limit",
        ("    row, column = corner\n", ON_EVERY_CELL),
        (TRY_EACH_SIDE, indent(TRY_EACH_SIDE, " " * 8)),
    ),
}
