from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, ahead
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.rain_clouds.rules import CLOUD_WATER, DIAGONALS, RainClouds


class DiagonalsWrap(RainClouds):
    def diagonals(self, cell: Cell) -> list[Cell]:
        return [self.wrapped(ahead(cell, way)) for way in DIAGONALS]


class CloudWhereItRained(RainClouds):
    def barred(self) -> set[Cell]:
        return set()


class RainNeverForgotten(RainClouds):
    def __init__(self, data: Data) -> None:
        super().__init__(data)
        self.ever_rained: set[Cell] = set()

    def barred(self) -> set[Cell]:
        self.ever_rained.update(self.rained)
        return self.ever_rained


class TwoIsNotEnough(RainClouds):
    def is_enough(self, water: int) -> bool:
        return water > CLOUD_WATER


MISTAKES: dict[str, Wrong] = {
    "copies-while-raining": Slip(
        "wrong_answer",
        (
            "        rain(water, clouds)\n        copy_water(water, clouds)\n",
            "        for cloud in clouds:\n"
            "            rain(water, [cloud])\n"
            "            copy_water(water, [cloud])\n",
        ),
    ),
    "diagonals-wrap": DiagonalsWrap,
    "cloud-where-it-rained": CloudWhereItRained,
    "rain-never-forgotten": RainNeverForgotten,
    "two-is-not-enough": TwoIsNotEnough,
}
