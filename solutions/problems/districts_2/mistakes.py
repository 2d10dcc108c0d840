from solutions.grid import DOWN, Cell, ahead, neighbours, reachable
from solutions.problems.districts_2.rules import FiveDistricts, Plan
from solutions.problems.mistakes import Slip, Wrong


class FloodsTheInside(FiveDistricts):
    def enclosed(self, plan: Plan, boundary: set[Cell]) -> set[Cell]:
        def next_to(cell: Cell) -> list[Cell]:
            return [near for near in neighbours(self.people, cell) if near not in boundary]

        return set(reachable(ahead(plan.top, DOWN), next_to))


class FirstConditionWins(FiveDistricts):
    def is_on_its_side(self, number: int, cell: Cell) -> bool:
        return True


class ShortOfTheLastRow(FiveDistricts):
    def is_legal(self, plan: Plan) -> bool:
        return super().is_legal(plan) and plan.bottom[0] < self.size - 1


MISTAKES: dict[str, Wrong] = {
    "floods-the-inside": FloodsTheInside,
    "first-condition-wins": FirstConditionWins,
    "left-corner-row": Slip("wrong_answer", ("r < x + d1 and", "r <= x + d1 and")),
    "bottom-under-the-top": Slip("wrong_answer", ("c < y - d1 + d2", "c < y")),
    "short-of-the-last-row": ShortOfTheLastRow,
    "unused-total": Slip("wrong_answer", ("[0] * 5", "[0] * 6"), ("d2) - 1]", "d2)]")),
}
