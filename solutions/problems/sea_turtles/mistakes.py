from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, neighbours, steps_to
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.sea_turtles.rules import DEADLY, Amounts, SeaTurtles, Volcano
from solutions.replay.rules import Play


class PrefersDown(SeaTurtles):
    preference = (DOWN, RIGHT, UP, LEFT)


class SwimsThroughTurtles(SeaTurtles):
    def obstacles(self, number: int) -> set[Cell]:
        return {*self.coral, *self.fossils.values()}


class SwimsThroughFossils(SeaTurtles):
    def obstacles(self, number: int) -> set[Cell]:
        return super().obstacles(number) - set(self.fossils.values())


class TurtleWipesVolcano(SeaTurtles):
    def step(self, number: int, way: Direction) -> None:
        super().step(number, way)
        self.volcanoes = [it for it in self.volcanoes if it.cell != self.turtles[number]]


class HeatPassesCoral(SeaTurtles):
    def stops_heat(self, cell: Cell) -> bool:
        return False


class HeatTurnsCorners(SeaTurtles):
    def given_off(self, volcano: Volcano) -> Amounts:
        def onward(cell: Cell) -> list[Cell]:
            return [near for near in neighbours(self.sea, cell) if not self.stops_heat(near)]

        found = steps_to(volcano.cell, onward)
        return {cell: volcano.limit >> steps for cell, steps in found.items()}


class HeatHalvedOnce(SeaTurtles):
    def heat_after(self, steps: int, strength: int) -> int:
        return strength // 2


class GivesOffPressure(SeaTurtles):
    def strength(self, volcano: Volcano) -> int:
        return volcano.pressure


class ChainInOnePass(SeaTurtles):
    def erupt(self) -> Play[None]:
        for volcano in self.volcanoes:
            if self.is_ready(volcano):
                yield from self.blow(volcano)


class PressureFeltAsHeat(SeaTurtles):
    def felt(self, cell: Cell) -> int:
        return super().felt(cell) + sum(it.pressure for it in self.volcanoes if it.cell == cell)


class SurvivesTwenty(SeaTurtles):
    def is_deadly(self, heat: int) -> bool:
        return heat > DEADLY


MISTAKES: dict[str, Wrong] = {
    "prefers-down": PrefersDown,
    "swims-through-turtles": SwimsThroughTurtles,
    "swims-through-fossils": SwimsThroughFossils,
    "turtle-wipes-volcano": TurtleWipesVolcano,
    "heat-passes-coral": HeatPassesCoral,
    "heat-turns-corners": HeatTurnsCorners,
    "heat-halved-once": HeatHalvedOnce,
    "heat-not-rounded": Slip("wrong_answer", ("amount //= 2", "amount /= 2")),
    "gives-off-pressure": GivesOffPressure,
    "chain-in-one-pass": ChainInOnePass,
    "pressure-felt-as-heat": PressureFeltAsHeat,
    "survives-twenty": SurvivesTwenty,
    "stops-at-turn-99": Slip("wrong_answer", ("range(1, 101)", "range(1, 100)")),
}
