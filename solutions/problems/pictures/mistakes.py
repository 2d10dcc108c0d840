from solutions.grid import COMPASS, Cell, ahead
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.pictures.rules import Pictures


class JoinsCorners(Pictures):
    def touching(self, cell: Cell) -> list[Cell]:
        return [ahead(cell, way) for way in COMPASS]


class MeasuresDistance(Pictures):
    def area_of(self, wave: list[Cell]) -> int:
        return 1


class MissesLoneCells(Pictures):
    """As when the start is counted only once a neighbour finds it again."""

    def area_of(self, wave: list[Cell]) -> int:
        return len(wave) if self.joined(wave[0]) else 0


MARK_START = "    seen[start_row][start_column] = True\n"
MARK_NEIGHBOUR = "                seen[r][c] = True  # now, so that no other cell queues it again\n"

MISTAKES: dict[str, Wrong] = {
    "joins-corners": JoinsCorners,
    "measures-distance": MeasuresDistance,
    "misses-lone-cells": MissesLoneCells,
    "start-counted-twice": Slip("wrong_answer", (MARK_START, "")),
    "marks-when-taken-out": Slip(
        "wrong_answer",
        (MARK_START, ""),
        ("        area += 1\n", "        seen[row][column] = True\n        area += 1\n"),
        (MARK_NEIGHBOUR, ""),
    ),
    "crashes-on-blank-sheet": Slip(
        "runtime_error", ("max(areas, default=0)", "max(areas)"), raises=ValueError
    ),
    "recursion-too-deep": Slip(
        "runtime_error",
        (
            """    queue = deque([(start_row, start_column)])
    area = 0
    while queue:
        row, column = queue.popleft()
        area += 1
        for down, right in SIDES:
            r, c = row + down, column + right
            if 0 <= r < rows and 0 <= c < columns and sheet[r][c] == 1 and not seen[r][c]:
                seen[r][c] = True  # now, so that no other cell queues it again
                queue.append((r, c))
""",
            """    area = 1
    for down, right in SIDES:
        r, c = start_row + down, start_column + right
        if 0 <= r < rows and 0 <= c < columns and sheet[r][c] == 1 and not seen[r][c]:
            area += fill(sheet, seen, r, c)
""",
        ),
        raises=RecursionError,
    ),
}
