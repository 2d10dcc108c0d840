from solutions.formats.declaring.fields import Data
from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, distance
from solutions.problems.bread_run.rules import BreadRun
from solutions.problems.mistakes import Slip, Wrong
from solutions.replay.rules import Play


class KeepsThePlannedWay(BreadRun):
    def __init__(self, data: Data) -> None:
        super().__init__(data)
        self.plans: dict[int, list[Cell]] = {}

    def plan(self, number: int, cell: Cell) -> list[Cell]:
        way = []
        while cell != self.shops[number] and (steps := super().best_steps(number, cell)):
            way.append(cell := steps[0])
        return way

    def best_steps(self, number: int, start: Cell) -> list[Cell]:
        way = self.plans.get(number)
        if not way or way[0] in self.closed:
            way = self.plan(number, start)
        self.plans[number] = way[1:]
        return way[:1]


class StepsClockwise(BreadRun):
    preference = (UP, RIGHT, DOWN, LEFT)


class ShopClosesAtOnce(BreadRun):
    def step(self, number: int) -> Play[None]:
        yield from super().step(number)
        yield self.close_shops()


class ShopsCloseAfterEntering(BreadRun):
    def pass_minute(self) -> Play[None]:
        yield from self.walk()
        yield from self.enter()
        yield self.close_shops()


class StepsInTheMinuteOfEntering(BreadRun):
    def pass_minute(self) -> Play[None]:
        yield from self.enter()
        yield from self.walk()
        yield self.close_shops()


class CampByRowsAndColumns(BreadRun):
    def nearest_camps(self, number: int) -> list[Cell]:
        lengths = {camp: distance(camp, self.shops[number]) for camp in self.camps}
        least = min(lengths.values())
        return [camp for camp in lengths if lengths[camp] == least]


class TiesToTheRightmostCamp(BreadRun):
    def priority(self, camp: Cell) -> tuple[int, int]:
        return camp[0], -camp[1]


class TiesByColumnFirst(BreadRun):
    def priority(self, camp: Cell) -> tuple[int, int]:
        return camp[1], camp[0]


class UsedCampStaysOpen(BreadRun):
    def use(self, camp: Cell) -> None:
        self.camps.remove(camp)


class EndsWithPersonM(BreadRun):
    def is_over(self) -> bool:
        return self.has_arrived(len(self.shops))


MISTAKES: dict[str, Wrong] = {
    "keeps-the-planned-way": KeepsThePlannedWay,
    "steps-clockwise": StepsClockwise,
    "shop-closes-at-once": ShopClosesAtOnce,
    "shops-close-after-entering": ShopsCloseAfterEntering,
    "steps-in-the-minute-of-entering": StepsInTheMinuteOfEntering,
    "camp-by-rows-and-columns": CampByRowsAndColumns,
    "unreached-camp-looks-nearest": Slip(
        "runtime_error",
        ("in camps if distance[r][c] > 0]", "in camps if not closed[r][c]]"),
        raises=ValueError,
    ),
    "ties-to-the-rightmost-camp": TiesToTheRightmostCamp,
    "ties-by-column-first": TiesByColumnFirst,
    "used-camp-stays-open": UsedCampStaysOpen,
    "ends-with-person-m": EndsWithPersonM,
}
