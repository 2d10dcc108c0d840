from solutions.grid import COMPASS, SIDES, Cell, ahead, distance
from solutions.problems.lake.rules import TURN_LIMIT, Lake, Stone
from solutions.problems.mistakes import Slip, Wrong
from solutions.replay.rules import Checkpoint, Play


class LandsATurnLate(Lake):
    def landing_turn(self, thrown: int, reach: int) -> int:
        return thrown + reach


class NoTurnLimit(Lake):
    def last_turn(self) -> int:
        return max(stone.lands for stone in self.stones)


class LateStonesForgotten(Lake):
    def last_turn(self) -> int:
        return max((it.lands for it in self.stones if it.lands <= TURN_LIMIT), default=0)


class NegativeWavesAdded(Lake):
    def wave_from(self, stone: Stone, cell: Cell) -> int:
        return 3 * stone.weight - 5 * distance(stone.cell, cell)


class DeepMudCostsPoints(Lake):
    def points(self, cell: Cell) -> int:
        return self.waves[cell] - self.mud.get(cell, 0)


class BorderSettlesSlowly(Lake):
    def is_surrounded(self, cell: Cell) -> bool:
        around = (ahead(cell, side) for side in SIDES)
        inside = ((r, c) for r, c in around if 0 <= r < self.rows and 0 <= c < self.columns)
        return all(near in self.mud for near in inside)


class MudWrapsRound(Lake):
    def downstream(self, cell: Cell) -> Cell:
        return cell[0], (cell[1] - 1) % self.columns


class DriftsBeforeSettling(Lake):
    def change_mud(self) -> Play[None]:
        yield Checkpoint("drifted", self.drift())
        yield Checkpoint("settled", self.settle())
        yield from self.deposit()


class QuietTurnsSkipped(Lake):
    def change_mud(self) -> Play[None]:
        if self.waves:
            yield from super().change_mud()


class PatchesJoinAtCorners(Lake):
    def joined_to(self, cell: Cell) -> list[Cell]:
        return [near for way in COMPASS if (near := ahead(cell, way)) in self.waves]


class OneMeanForTheLake(Lake):
    def patches(self) -> list[list[Cell]]:
        return [list(self.waves)] if self.waves else []


MISTAKES: dict[str, Wrong] = {
    "rows-for-columns": Slip(
        "runtime_error", ("0 <= c < columns", "0 <= c < rows"), raises=IndexError
    ),
    "lands-a-turn-late": LandsATurnLate,
    "no-turn-limit": NoTurnLimit,
    "late-stones-forgotten": LateStonesForgotten,
    "negative-waves-added": NegativeWavesAdded,
    "waves-overwrite": Slip("wrong_answer", ("waves[r][c] += wave", "waves[r][c] = wave")),
    "deep-mud-costs-points": DeepMudCostsPoints,
    "settles-in-place": Slip("wrong_answer", ("[line[:] for line in mud]", "mud")),
    "border-settles-slowly": BorderSettlesSlowly,
    "mud-below-zero": Slip(
        "wrong_answer", ("max(mud[row][column] - loss, 0)", "mud[row][column] - loss")
    ),
    "mud-wraps-round": MudWrapsRound,
    "drifts-before-settling": DriftsBeforeSettling,
    "quiet-turns-skipped": QuietTurnsSkipped,
    "patches-join-at-corners": PatchesJoinAtCorners,
    "one-mean-for-the-lake": OneMeanForTheLake,
}
