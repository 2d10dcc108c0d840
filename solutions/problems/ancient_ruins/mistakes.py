from solutions.grid import DOWN, RIGHT, Cell, ahead
from solutions.problems.ancient_ruins.rules import CELLS, EMPTY, AncientRuins, Board, Choice
from solutions.problems.mistakes import Slip, Wrong
from solutions.replay.rules import Play

TRIPLES = [
    (cell, ahead(cell, way), ahead(cell, way, 2))
    for cell in CELLS
    for way in (RIGHT, DOWN)
    if ahead(cell, way, 2) in CELLS
]


class TurnsAnticlockwise(AncientRuins):
    def moves(self, choice: Choice) -> list[tuple[Cell, Cell]]:
        return [(end, start) for start, end in super().moves(choice)]


class OnlyStraightLines(AncientRuins):
    def matched(self, board: Board) -> frozenset[Cell]:
        lines = [(a, b, c) for a, b, c in TRIPLES if board[a] == board[b] == board[c] != EMPTY]
        return frozenset(cell for line in lines for cell in line)


class SquareBeforeAngle(AncientRuins):
    def tie_break(self, choice: Choice) -> tuple[int, int, int]:
        angle, column, row = super().tie_break(choice)
        return column, row, angle


class RowBeforeColumn(AncientRuins):
    def tie_break(self, choice: Choice) -> tuple[int, int, int]:
        angle, column, row = super().tie_break(choice)
        return angle, row, column


class RefillsFromTheTop(AncientRuins):
    def refill_order(self, cell: Cell) -> tuple[int, int]:
        return cell[1], cell[0]


class SparesStartAgain(AncientRuins):
    def chain(self) -> Play[None]:
        if not self.has_run_out():
            self.used = 0
        return super().chain()


class NoChain(AncientRuins):
    def goes_on(self) -> bool:
        return self.score == 0


MISTAKES: dict[str, Wrong] = {
    "turns-anticlockwise": TurnsAnticlockwise,
    "only-straight-lines": OnlyStraightLines,
    "square-before-angle": SquareBeforeAngle,
    "row-before-column": RowBeforeColumn,
    "refills-from-the-top": RefillsFromTheTop,
    "spares-start-again": SparesStartAgain,
    "no-chain": NoChain,
    "prints-the-empty-round": Slip(
        "wrong_answer",
        (
            """        if score == 0:
            break
        scores.append(score)
""",
            """        scores.append(score)
        if score == 0:
            break
""",
        ),
    ),
}
