from solutions.grid import LEFT, Direction
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.parcels.rules import Parcel, Parcels


class ChecksTopRow(Parcels):
    def lane_rows(self, parcel: Parcel) -> range:
        return parcel.rows[:1]


class ChecksNextColumn(Parcels):
    def lane_columns(self, parcel: Parcel, side: Direction) -> range:
        lane = super().lane_columns(parcel, side)
        return lane[-1:] if side == LEFT else lane[:1]


class LoadPinsParcel(Parcels):
    def free(self, side: Direction) -> list[Parcel]:
        free = super().free(side)
        pinned = [support for it in self.held for support in self.supports(it)]
        return [it for it in free if it not in pinned] or free


class FirstInInput(Parcels):
    def choose(self, free: list[Parcel]) -> Parcel:
        return free[0]


class NothingFalls(Parcels):
    def settle(self) -> None:
        return


class FallsOneRow(Parcels):
    def settle(self) -> None:
        for parcel in self.held:
            if self.can_sink(parcel):
                self.sink(parcel)


class FallsInNumberOrder(Parcels):
    def settle(self) -> None:
        for parcel in sorted(self.held, key=lambda it: it.number):
            self.drop(parcel)


MISTAKES: dict[str, Wrong] = {
    "rests-on-its-ends": Slip(
        "wrong_answer",
        (
            "range(parcel.left, parcel.left + parcel.width):\n        if",
            "(parcel.left, parcel.left + parcel.width - 1):\n        if",
        ),
        raises=ValueError,
    ),
    "checks-top-row": ChecksTopRow,
    "checks-next-column": ChecksNextColumn,
    "load-pins-parcel": LoadPinsParcel,
    "first-in-input": FirstInInput,
    "marks-a-copy": Slip(
        "wrong_answer",
        ("import Iterator\n", "import Iterator\nfrom copy import copy\n"),
        ("min(free, key=lambda it: it.number)", "copy(min(free, key=lambda it: it.number))"),
    ),
    "nothing-falls": NothingFalls,
    "falls-one-row": FallsOneRow,
    "falls-in-number-order": FallsInNumberOrder,
    "leaves-a-trail": Slip(
        "wrong_answer", ("            paint(hold, parcel, EMPTY)\n", ""), raises=ValueError
    ),
}
