from solutions.formats.declaring.fields import Data
from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, cells, ray
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.surveillance.format import EMPTY, WALL
from solutions.problems.surveillance.looks import CAMERAS
from solutions.problems.surveillance.rules import Cells, Surveillance

RIGHT_ANGLE = 3


def few_cameras(data: Data) -> bool:
    return sum(value in CAMERAS for _, value in cells(data["board"])) <= 6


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


MISTAKES: dict[str, Wrong] = {
    "cameras-block-sight": CamerasBlockSight,
    "sees-through-walls": SeesThroughWalls,
    "counts-cameras-as-blind": CountsCamerasAsBlind,
    "misses-the-last-turn": MissesTheLastTurn,
    "directions-out-of-order": DirectionsOutOfOrder,
    "stops-at-seen-cell": Slip("wrong_answer"),  # TODO: was slips.stops_at_seen
    "undo-erases-other-cameras": Slip("wrong_answer"),  # TODO: was slips.undo_erases
    "shallow-copy": Slip("wrong_answer"),  # TODO: was slips.shallow_copy
    "greedy": Slip("wrong_answer"),  # TODO: was slips.greedy
    "crashes-without-cameras": Slip("runtime_error"),  # TODO: was slips.no_camera
}
