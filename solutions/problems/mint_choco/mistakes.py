from itertools import takewhile

from solutions.grid import SIDES, Cell, Direction
from solutions.problems.mint_choco.rules import MintChoco
from solutions.problems.mistakes import Slip, Wrong
from solutions.replay.rules import Play


class LeaderGainsOneLess(MintChoco):
    def gain(self, group: list[Cell]) -> int:
        return len(group) - 1


class LeaderTiesByColumn(MintChoco):
    def standing(self, cell: Cell) -> tuple[int, int, int]:
        faith, row, column = super().standing(cell)
        return faith, column, row


class OrderIgnoresFlavours(MintChoco):
    def precedence(self, leader: Cell) -> tuple[int, int, int, int]:
        _, faith, row, column = super().precedence(leader)
        return 0, faith, row, column


class HitLeaderActs(MintChoco):
    def loses_turn(self, leader: Cell) -> bool:
        return False


class HitsOutlastTheDay(MintChoco):
    def wake(self) -> None:
        self.day += 1


class SkippedCountsAsHit(MintChoco):
    def meet(self, leader: Cell, student: Cell) -> Play[None]:
        self.hit.add(student)
        return super().meet(leader, student)


class HitOnlyOnce(MintChoco):
    def is_skipped(self, leader: Cell, student: Cell) -> bool:
        return super().is_skipped(leader, student) or student in self.hit


class StopsAtItsOwnTaste(MintChoco):
    def ahead_of(self, leader: Cell, way: Direction) -> list[Cell]:
        students = super().ahead_of(leader, way)
        return list(takewhile(lambda student: not self.is_skipped(leader, student), students))


class DirectionFromThePower(MintChoco):
    def heading(self, faith: int) -> Direction:
        return super().heading(faith - 1)


class DirectionsClockwise(MintChoco):
    headings = SIDES


class EqualPowerConverts(MintChoco):
    def overpowers(self, faith: int) -> bool:
        return self.power >= faith


class FlavoursInInputOrder(MintChoco):
    reported = ("TCM", "TC", "TM", "CM", "T", "C", "M")


MISTAKES: dict[str, Wrong] = {
    "leader-gains-one-less": LeaderGainsOneLess,
    "leader-ties-by-column": LeaderTiesByColumn,
    "order-ignores-flavours": OrderIgnoresFlavours,
    "hit-leader-acts": HitLeaderActs,
    "hits-outlast-the-day": HitsOutlastTheDay,
    "skipped-counts-as-hit": SkippedCountsAsHit,
    "hit-only-once": HitOnlyOnce,
    "stops-at-its-own-taste": StopsAtItsOwnTaste,
    "direction-from-the-power": DirectionFromThePower,
    "directions-clockwise": DirectionsClockwise,
    "equal-power-converts": EqualPowerConverts,
    "flavours-in-input-order": FlavoursInInputOrder,
    "order-by-the-mask": Slip("wrong_answer", ('bin(taste[r][c]).count("1")', "taste[r][c]")),
    "pays-for-the-new-faith": Slip(
        "wrong_answer",
        (
            "power -= faith[r][c] + 1\n                faith[r][c] += 1",
            "faith[r][c] += 1\n                power -= faith[r][c] + 1",
        ),
    ),
    "goes-on-without-power": Slip("wrong_answer", (" and power > 0:", ":")),
}
