from solutions.formats.declaring.fields import Data
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.paper_squares.format import SIZE, drawn, ones
from solutions.problems.paper_squares.rules import EACH, PaperSquares, Position, Sheet, under


def few_ones(data: Data) -> bool:
    """Rules that allow more sheets have far more positions to search."""
    return ones(data) <= 36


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
        return max(sheet.corner) + sheet.side < SIZE and super().fits(sheet, position)


MISTAKES: dict[str, Wrong] = {
    "biggest-first": Slip("wrong_answer"),  # TODO: was slips.biggest_first
    "never-takes-back": NeverTakesBack,
    "stops-at-first-cover": Slip("wrong_answer"),  # TODO: was slips.first_cover
    "endless-stock": EndlessStock,
    "sixth-sheet": SixthSheet,
    "sheets-overlap": SheetsOverlap,
    "avoids-the-edge": AvoidsTheEdge,
    "zero-means-failure": Slip("wrong_answer"),  # TODO: was slips.zero_means_failure
    "tries-every-order": Slip("time_limit"),  # TODO: was slips.every_order
}
