from collections.abc import Sequence
from itertools import takewhile

from solutions.grid import Cell, Direction, ray
from solutions.problems.bishop.rules import Bishop
from solutions.problems.mistakes import Slip, Wrong

ONE_SEARCH = (
    "most_bishops(size, light) + most_bishops(size, dark)",
    "most_bishops(size, light + dark)",
)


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
    "no-colour-split": Slip("time_limit", ONE_SEARCH),
    "every-order": Slip("time_limit", ("range(start, len(squares))", "range(len(squares))")),
    "greedy": Greedy,
    "zero-blocks": ZeroBlocks,
    "colour-by-flat-index": ColourByFlatIndex,
    "never-skips-a-diagonal": Slip(
        "wrong_answer",
        (
            """    for index in range(start, len(squares)):
        up, down = squares[index]
        if not rising[up] and""",
            """    for up, down in squares:
        if up == start and""",
        ),
        ("index + 1", "start + 1"),
        ONE_SEARCH,
    ),
    "records-only-at-the-end": Slip(
        "wrong_answer",
        (
            "    best = count\n",
            """    if start == len(squares):
        return count
    best = 0
""",
        ),
    ),
}
