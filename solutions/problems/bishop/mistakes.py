from collections.abc import Sequence
from itertools import takewhile

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, Direction, filled, ray
from solutions.problems.bishop.format import FORMAT
from solutions.problems.bishop.rules import Bishop
from solutions.problems.model import Fits, Mistake

NEARLY_FULL = [[0] + [1] * 7, *filled(7, 8, 1)]
# Few placements, but large ones: only a search that tries each in every order is slow on it.
LIGHT_RIM = [
    [int((r + c) % 2 == 0 and (r in (0, 9) or c in (0, 9))) for c in range(10)] for r in range(10)
]


def at_most(cells: int) -> Fits:
    """A search's cost follows the number of allowed cells more than the board's side."""

    def fits(data: Data) -> bool:
        return bool(sum(map(sum, data["board"])) <= cells)

    return fits


class Greedy(Bishop):
    def choices(self, free: Sequence[Cell]) -> Sequence[Cell]:
        return free[:1]


class ZeroBlocks(Bishop):
    def reach(self, cell: Cell, direction: Direction) -> Cell:
        beyond = ray(self.board, cell, direction)
        return [cell, *takewhile(lambda far: self.board[far[0]][far[1]], beyond)][-1]


class ColourByFlatIndex(Bishop):
    def colour(self, cell: Cell) -> int:
        return (cell[0] * self.size + cell[1]) % 2


MISTAKES: dict[str, Wrong] = {
    "no-colour-split": Slip("time_limit"),  # TODO: was all_cells
    "every-order": Slip("time_limit"),  # TODO: was slips.every_order
    "greedy": Greedy,
    "zero-blocks": ZeroBlocks,
    "colour-by-flat-index": ColourByFlatIndex,
    "never-skips-a-diagonal": Slip("wrong_answer"),  # TODO: was slips.never_skips_a_diagonal
    "records-only-at-the-end": Slip("wrong_answer"),  # TODO: was slips.records_only_at_the_end
}
