from solutions.grid import COMPASS, Cell, ahead
from solutions.problems.artistry.rules import Artistry, Edge, Moves, clockwise
from solutions.problems.mistakes import Slip, Wrong


class OnlyFiveRows(Artistry):
    def starts(self) -> list[Cell]:
        return [cell for cell in super().starts() if max(cell) < 5]


class OneGroupAColour(Artistry):
    def joined_to(self, cell: Cell) -> list[Cell]:
        return [other for other, colour in self.colours.items() if colour == self.colours[cell]]


class JoinsDiagonally(Artistry):
    def joined_to(self, cell: Cell) -> list[Cell]:
        around = [ahead(cell, way) for way in COMPASS]
        return [near for near in around if self.colours.get(near) == self.colours[cell]]


class PairsCountedTwice(Artistry):
    def is_pair(self, first: int, second: int) -> bool:
        return first != second


class CountsCellsNotEdges(Artistry):
    def counted_edges(self, shared: list[Edge]) -> list[Edge]:
        return list({near: (cell, near) for cell, near in shared}.values())


class TurnsTheSameWay(Artistry):
    def cross_turn(self) -> Moves:
        return clockwise(self.whole)


class CrossMirrored(Artistry):
    def cross_turn(self) -> Moves:
        return {(r, c): (c, r) for r, c in self.colours}


class LastBoardNotScored(Artistry):
    def add_score(self) -> None:
        if self.turn < self.turns:
            super().add_score()


MISTAKES: dict[str, Wrong] = {
    "only-five-rows": OnlyFiveRows,
    "one-group-a-colour": OneGroupAColour,
    "joins-diagonally": JoinsDiagonally,
    "pairs-counted-twice": PairsCountedTwice,
    "counts-cells-not-edges": CountsCellsNotEdges,
    "turns-the-same-way": TurnsTheSameWay,
    "cross-mirrored": CrossMirrored,
    "last-board-not-scored": LastBoardNotScored,
    "start-not-marked": Slip("wrong_answer", ("    seen[start[0]][start[1]] = True\n", "")),
    "corners-turned-in-place": Slip(
        "wrong_answer",
        ("[line[:] for line in board]\n    for top", "board\n    for top"),
    ),
    "groups-not-found-again": Slip(
        "wrong_answer", ("        group_size = find_groups(board)\n", "")
    ),
}
