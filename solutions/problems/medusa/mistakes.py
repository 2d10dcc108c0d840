from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell
from solutions.problems.medusa.rules import ROAD, ROWS_FIRST, Medusa, Offset, View
from solutions.problems.mistakes import Slip, Wrong


class WalksClockwise(Medusa):
    walking_order = (UP, RIGHT, DOWN, LEFT)


class TrampledAttack(Medusa):
    def trample(self) -> int:
        self.attacks = super().trample()
        return self.attacks


class ShadowDoesNotWiden(Medusa):
    def hides(self, warrior: Offset, cell: Offset) -> bool:
        return cell[0] > warrior[0] and cell[1] == warrior[1]


class ShadowWidensBothWays(Medusa):
    def hides(self, warrior: Offset, cell: Offset) -> bool:
        (f0, s0), (f, s) = warrior, cell
        return f > f0 and abs(s - s0) <= f - f0


class CountsHiddenWarriors(Medusa):
    def appeal(self, view: View) -> int:
        return len(self.on(view.seen | view.hidden))


class CountsCells(Medusa):
    def appeal(self, view: View) -> int:
        return len(view.seen.intersection(self.warriors.values()))


class StaysFrozen(Medusa):
    def thaw(self) -> None:
        self.frozen &= self.warriors.keys()


class OneOrderForBothSteps(Medusa):
    marching_orders = ROWS_FIRST, ROWS_FIRST


class WalksIntoSight(Medusa):
    def may_enter(self, cell: Cell) -> bool:
        return True


class WarriorsKeepToRoads(Medusa):
    def may_enter(self, cell: Cell) -> bool:
        return super().may_enter(cell) and self.town[cell[0]][cell[1]] == ROAD


MISTAKES: dict[str, Wrong] = {
    "walks-clockwise": WalksClockwise,
    "trampled-attack": TrampledAttack,
    "cone-wraps-round": Slip(
        "wrong_answer", ("if 0 <= r < size and 0 <= c < size:", "if r < size and c < size:")
    ),
    "shadow-does-not-widen": ShadowDoesNotWiden,
    "shadow-widens-both-ways": ShadowWidensBothWays,
    "counts-hidden-warriors": CountsHiddenWarriors,
    "counts-cells": CountsCells,
    "last-of-equal-views": Slip("wrong_answer", ("count > frozen", "count >= frozen")),
    "stays-frozen": StaysFrozen,
    "one-order-for-both-steps": OneOrderForBothSteps,
    "walks-into-sight": WalksIntoSight,
    "warriors-keep-to-roads": WarriorsKeepToRoads,
}
