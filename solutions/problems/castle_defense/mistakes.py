from solutions.grid import Cell, distance
from solutions.problems.castle_defense.rules import Aims, CastleDefense, Placement
from solutions.problems.mistakes import Slip, Wrong


class RemovesTargetEarly(CastleDefense):
    def aim(self) -> Aims:
        aims, standing = {}, dict(self.enemies)
        for number, archer in self.archers.items():
            if enemy := self.target(archer, standing):
                aims[number] = enemy
                del standing[enemy]
        return aims


class CountsSharedTargetTwice(CastleDefense):
    def score(self, aims: Aims) -> int:
        return len(aims)


class TiesToTheRight(CastleDefense):
    def priority(self, archer: Cell, cell: Cell) -> tuple[int, ...]:
        return distance(archer, cell), -cell[1]


class TiesToTheLowerRow(CastleDefense):
    def priority(self, archer: Cell, cell: Cell) -> tuple[int, ...]:
        return distance(archer, cell), -cell[0], cell[1]


class TiesToTheUpperRow(CastleDefense):
    def priority(self, archer: Cell, cell: Cell) -> tuple[int, ...]:
        return distance(archer, cell), cell[0], cell[1]


class ScansRowByRow(CastleDefense):
    def priority(self, archer: Cell, cell: Cell) -> tuple[int, ...]:
        return -cell[0], cell[1]


class RangeTooShort(CastleDefense):
    def in_range(self, archer: Cell, cell: Cell) -> bool:
        return distance(archer, cell) < self.reach


class RangeTooLong(CastleDefense):
    def in_range(self, archer: Cell, cell: Cell) -> bool:
        return distance(archer, cell) <= self.reach + 1


class OnlyTheFirstPlacement(CastleDefense):
    def placements(self) -> list[Placement]:
        return super().placements()[:1]


HALF_DIAMOND = """    for distance in range(1, reach + 1):
        for sideways in range(1 - distance, distance):
            row, column = archer_row - (distance - abs(sideways)), archer_column + sideways
            if row >= 0 and 0 <= column < len(board[0]) and board[row][column] == 1:
                return row, column
"""
SEARCH_WITHOUT_VISITED = """    queue = [(archer_row - 1, archer_column, 1)]
    for row, column, distance in queue:
        if board[row][column] == 1:
            return row, column
        for r, c in (row, column - 1), (row - 1, column), (row, column + 1):
            if distance < reach and r >= 0 and 0 <= c < len(board[0]):
                queue.append((r, c, distance + 1))
"""

MISTAKES: dict[str, Wrong] = {
    "removes-target-early": RemovesTargetEarly,
    "counts-shared-target-twice": CountsSharedTargetTwice,
    "ties-to-the-right": TiesToTheRight,
    "ties-to-the-lower-row": TiesToTheLowerRow,
    "ties-to-the-upper-row": TiesToTheUpperRow,
    "scans-row-by-row": ScansRowByRow,
    "range-too-short": RangeTooShort,
    "range-too-long": RangeTooLong,
    "board-not-restored": Slip(
        "wrong_answer",
        (
            """    # Undo, so that the next placement finds the board as it was.
    for row, column in fallen:
        board[row][column] = 1
""",
            "",
        ),
    ),
    "only-the-first-placement": OnlyTheFirstPlacement,
    "crashes-on-empty-board": Slip(
        "runtime_error",
        (
            "    return str(place(board, ",
            """    top = min(row for row in range(rows) if 1 in board[row])
    return str(place(board[top:], """,
        ),
        raises=ValueError,
    ),
    "bfs-without-visited": Slip("time_limit", (HALF_DIAMOND, SEARCH_WITHOUT_VISITED)),
}
