from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, distance
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.turrets.rules import Rank, Turrets


class TargetChosenAfterTheGain(Turrets):
    def last_ranked(self) -> Cell:
        shooter = self.ranking()[0]
        gained = self.power[shooter] + self.gain()
        strongest = super().last_ranked()
        return shooter if gained > self.power[strongest] else strongest


class OldestShotFirst(Turrets):
    def rank(self, cell: Cell) -> Rank:
        power, recency, diagonal, column = super().rank(cell)
        return power, -recency, diagonal, column


class LastShotIgnored(Turrets):
    def rank(self, cell: Cell) -> Rank:
        power, _, diagonal, column = super().rank(cell)
        return power, 0, diagonal, column


class TiesByRow(Turrets):
    def rank(self, cell: Cell) -> Rank:
        power, recency, diagonal, _ = super().rank(cell)
        return power, recency, diagonal, -cell[0]


class TargetTiesNotReversed(Turrets):
    def last_ranked(self) -> Cell:
        return max(self.ranking(), key=lambda cell: self.power[cell])


class DownBeforeRight(Turrets):
    preference = (DOWN, RIGHT, UP, LEFT)


class LaserStopsAtEdges(Turrets):
    def steps_from(self, cell: Cell) -> list[Cell]:
        return [near for near in super().steps_from(cell) if distance(cell, near) == 1]


class ShellStopsAtEdges(Turrets):
    def round_target(self) -> list[Cell]:
        return [cell for cell in super().round_target() if distance(cell, self.target) <= 2]


class ShellGrazesShooter(Turrets):
    def is_shelled(self, cell: Cell) -> bool:
        return self.is_unbroken(cell)


class GrazedAreRepaired(Turrets):
    def bystanders(self, grazed: list[Cell]) -> list[Cell]:
        return super().bystanders([])


class LastTurretFiresOn(Turrets):
    def is_over(self) -> bool:
        return not self.unbroken()


MISTAKES: dict[str, Wrong] = {
    "target-chosen-after-the-gain": TargetChosenAfterTheGain,
    "oldest-shot-first": OldestShotFirst,
    "last-shot-ignored": LastShotIgnored,
    "ties-by-row": TiesByRow,
    "target-ties-not-reversed": TargetTiesNotReversed,
    "down-before-right": DownBeforeRight,
    "laser-stops-at-edges": LaserStopsAtEdges,
    "shell-stops-at-edges": ShellStopsAtEdges,
    "shell-grazes-shooter": ShellGrazesShooter,
    "grazed-are-repaired": GrazedAreRepaired,
    "last-turret-fires-on": LastTurretFiresOn,
    "turns-count-from-zero": Slip("wrong_answer", ("range(1, turns + 1)", "range(turns)")),
    "laser-crosses-negative-power": Slip(
        "wrong_answer", ("> 0 and (r, c) not in before", "!= 0 and (r, c) not in before")
    ),
    "broken-are-repaired": Slip(
        "wrong_answer", ("power[r][c] > 0 and (r, c) not in involved", "(r, c) not in involved")
    ),
}
