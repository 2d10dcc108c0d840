from solutions.grid import DOWN, LEFT, RIGHT, UP, Direction
from solutions.problems.fishing_king.rules import FishingKing, Shark, Swim
from solutions.problems.mistakes import Slip, Wrong


class ForgetsNewDirection(FishingKing):
    def move(self, shark: Shark) -> Swim:
        swum = super().move(shark)
        return swum._replace(shark=swum.shark._replace(heading=shark.heading))


class RoundTripTooLong(FishingKing):
    def cells_to_swim(self, shark: Shark) -> int:
        return shark.speed % (2 * self.line_length(shark))


class RoundTripOfOtherAxis(FishingKing):
    def cells_to_swim(self, shark: Shark) -> int:
        other = self.columns if shark.heading[0] else self.rows
        return shark.speed % (2 * (other - 1))


class EatsBeforeAllHaveMoved(FishingKing):
    def move_all(self) -> list[Swim]:
        swims = []
        for size in list(self.sharks):
            if size in self.sharks:
                swims.append(self.move(self.sharks[size]))
                self.sharks[size] = swims[-1].shark
                for sizes in self.meetings().values():
                    self.eat(sizes)
        return swims


class EatenSharksSwimOn(FishingKing):
    def eat(self, sizes: list[int]) -> None:
        return


class SwapsLeftAndRight(FishingKing):
    def heading(self, direction: int) -> Direction:
        return (UP, DOWN, LEFT, RIGHT)[direction - 1]


class CatchesWholeColumn(FishingKing):
    def hooked(self) -> list[Shark]:
        return self.under_angler()


MISTAKES: dict[str, Wrong] = {
    "forgets-new-direction": ForgetsNewDirection,
    "round-trip-too-long": RoundTripTooLong,
    "round-trip-of-other-axis": RoundTripOfOtherAxis,
    "eats-before-all-have-moved": EatsBeforeAllHaveMoved,
    "eaten-sharks-swim-on": EatenSharksSwimOn,
    "swaps-left-and-right": SwapsLeftAndRight,
    "catches-whole-column": CatchesWholeColumn,
    "swims-cell-by-cell": Slip(
        "time_limit",
        (
            """    lap = 2 * (length - 1)
    unfolded = (place + step * speed) % lap
    if unfolded < length:
        return unfolded, step
    return lap - unfolded, -step  # in the mirror image of the line
""",
            """    for _ in range(speed):
        if not 0 <= place + step < length:
            step = -step
        place += step
    return place, step
""",
        ),
    ),
}
