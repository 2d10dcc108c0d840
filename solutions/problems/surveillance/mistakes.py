from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, cells, ray
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.surveillance.rules import EMPTY, WALL, Cells, Surveillance

RIGHT_ANGLE = 3


class CamerasBlockSight(Surveillance):
    def lets_through(self, cell: Cell) -> bool:
        return self.board[cell[0]][cell[1]] == EMPTY


class SeesThroughWalls(Surveillance):
    def sight(self, camera: Cell, direction: Direction) -> list[Cell]:
        return list(ray(self.board, camera, direction))


class CountsCamerasAsBlind(Surveillance):
    def to_watch(self) -> Cells:
        return frozenset(cell for cell, value in cells(self.board) if value != WALL)


class MissesTheLastTurn(Surveillance):
    def headings(self, camera: Cell) -> list[Direction]:
        every = super().headings(camera)
        return every[:-1] if self.kinds[camera] == RIGHT_ANGLE else every


class DirectionsOutOfOrder(Surveillance):
    def directions(self, camera: Cell, heading: Direction) -> list[Direction]:
        order = [UP, DOWN, LEFT, RIGHT]
        offsets = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}[self.kinds[camera]]
        return [order[(order.index(heading) + offset) % 4] for offset in offsets]


RECURSE = "        best = min(best, fewest_blind(board, watchers, cameras, index + 1))\n"
UNDO = "        mark(watchers, view, -1)\n"


def copying(copy: str) -> tuple[str, str]:
    """The edit that marks a copy for each turn, with no undo."""
    return (
        "        mark(watchers, view, 1)\n" + RECURSE + UNDO,
        f"""        trial = {copy}
        mark(trial, view, 1)
        best = min(best, fewest_blind(board, trial, cameras, index + 1))
""",
    )


MISTAKES: dict[str, Wrong] = {
    "cameras-block-sight": CamerasBlockSight,
    "sees-through-walls": SeesThroughWalls,
    "counts-cameras-as-blind": CountsCamerasAsBlind,
    "misses-the-last-turn": MissesTheLastTurn,
    "directions-out-of-order": DirectionsOutOfOrder,
    "stops-at-seen-cell": Slip(
        "wrong_answer",
        (
            "            watchers[row][column] += change\n",
            """            if watchers[row][column] != 0:
                break
            watchers[row][column] += change
""",
        ),
        copying("[counts[:] for counts in watchers]"),
    ),
    "undo-erases-other-cameras": Slip(
        "wrong_answer",
        (
            UNDO,
            """        for line in view:
            for row, column in line:
                watchers[row][column] = 0
""",
        ),
    ),
    "shallow-copy": Slip("wrong_answer", copying("watchers[:]")),
    "greedy": Slip(
        "wrong_answer",
        (
            RECURSE,
            """        if blind_spots(board, watchers) < best:
            best, chosen = blind_spots(board, watchers), view
""",
        ),
        (
            "    return best\n",
            """    mark(watchers, chosen, 1)
    return fewest_blind(board, watchers, cameras, index + 1)
""",
        ),
    ),
    "crashes-without-cameras": Slip(
        "runtime_error",
        ("    if index == len(cameras):\n        return blind_spots(board, watchers)\n", ""),
        (
            RECURSE,
            """        if index == len(cameras) - 1:
            best = min(best, blind_spots(board, watchers))
        else:
            best = min(best, fewest_blind(board, watchers, cameras, index + 1))
""",
        ),
        raises=IndexError,
    ),
}
