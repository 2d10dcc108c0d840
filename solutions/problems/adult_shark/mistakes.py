from solutions.grid import Direction
from solutions.problems.adult_shark.rules import AdultShark, Move
from solutions.problems.mistakes import Slip, Wrong

Sides = list[Direction]


class ScentFadesEarly(AdultShark):
    def fresh_strength(self) -> int:
        return self.k - 1


class ScentLingers(AdultShark):
    def fresh_strength(self) -> int:
        return self.k + 1


class OwnScentAsGoodAsNone(AdultShark):
    def choose(self, order: Sides, free: Sides, own: Sides) -> Direction:
        return min(free + own, key=order.index)


class LastOwnScent(AdultShark):
    def choose(self, order: Sides, free: Sides, own: Sides) -> Direction:
        return free[0] if free else own[-1]


class RetreatsWithoutTurning(AdultShark):
    def heading_after(self, move: Move) -> Direction:
        return self.sharks[move.number].heading if move.retreats else move.side


class HighestNumberStays(AdultShark):
    def strongest_first(self, numbers: list[int]) -> list[int]:
        return sorted(numbers, reverse=True)


MISTAKES: dict[str, Wrong] = {
    "scent-fades-early": ScentFadesEarly,
    "scent-lingers": ScentLingers,
    "own-scent-as-good-as-none": OwnScentAsGoodAsNone,
    "last-own-scent": LastOwnScent,
    "retreats-without-turning": RetreatsWithoutTurning,
    "highest-number-stays": HighestNumberStays,
    "stops-at-999": Slip("wrong_answer", ("range(1, 1001)", "range(1, 1000)")),
    "stops-at-1001": Slip(
        "wrong_answer",
        (
            "    for second in range(1, 1001):\n",
            """    second = 0
    while second <= 1000:
        second += 1
""",
        ),
    ),
}
