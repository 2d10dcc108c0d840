from dataclasses import dataclass

from solutions.formats.declaring.fields import Data
from solutions.grid import LEFT, RIGHT, Cell, Direction, placed
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State


@dataclass
class Parcel:
    number: int
    rows: range
    columns: range

    def cells(self) -> list[Cell]:
        return [(r, c) for r in self.rows for c in self.columns]


def overlap(a: range, b: range) -> bool:
    return max(a.start, b.start) < min(a.stop, b.stop)


class Parcels(Rules):
    def __init__(self, data: Data) -> None:
        self.size: int = data["N"]
        # Each starts just above the hold.
        self.arriving = [
            Parcel(k, range(-h, 0), range(c - 1, c - 1 + w)) for k, h, w, c in data["parcels"]
        ]
        self.held: list[Parcel] = []
        self.order: list[int] = []

    def supports(self, parcel: Parcel) -> list[Parcel]:
        below = (it for it in self.held if it.rows.start == parcel.rows.stop)
        return [it for it in below if overlap(it.columns, parcel.columns)]

    def can_sink(self, parcel: Parcel) -> bool:
        return parcel.rows.stop < self.size and not self.supports(parcel)

    def sink(self, parcel: Parcel) -> None:
        parcel.rows = range(parcel.rows.start + 1, parcel.rows.stop + 1)

    def drop(self, parcel: Parcel) -> None:
        while self.can_sink(parcel):
            self.sink(parcel)

    def lane_rows(self, parcel: Parcel) -> range:
        return parcel.rows

    def lane_columns(self, parcel: Parcel, side: Direction) -> range:
        if side == LEFT:
            return range(parcel.columns.start)
        return range(parcel.columns.stop, self.size)

    def blockers(self, parcel: Parcel, side: Direction) -> list[Parcel]:
        rows, columns = self.lane_rows(parcel), self.lane_columns(parcel, side)
        return [it for it in self.held if overlap(it.rows, rows) and overlap(it.columns, columns)]

    def free(self, side: Direction) -> list[Parcel]:
        return [it for it in self.held if not self.blockers(it, side)]

    def choose(self, free: list[Parcel]) -> Parcel:
        return min(free, key=lambda it: it.number)

    def unload(self, parcel: Parcel) -> None:
        self.held.remove(parcel)
        self.order.append(parcel.number)

    def settle(self) -> None:
        while loose := [it for it in self.held if self.can_sink(it)]:
            for parcel in loose:
                self.sink(parcel)

    def play(self) -> Play[str]:
        yield Event("started")
        for parcel in self.arriving:
            self.drop(parcel)
            self.held.append(parcel)
            yield Checkpoint("loaded", parcel)
        while self.held:
            side = RIGHT if len(self.order) % 2 else LEFT
            free = self.free(side)
            parcel = self.choose(free)
            yield Event("chose", parcel, side, free)
            self.unload(parcel)
            yield Checkpoint("unloaded", parcel)
            tops = {it.number: it.rows.start for it in self.held}
            self.settle()
            yield Checkpoint("settled", tops)
        return "\n".join(map(str, self.order))

    def state(self) -> State:
        numbers = {cell: it.number for it in self.held for cell in it.cells()}
        return {"hold": placed(self.size, self.size, 0, numbers), "order": list(self.order)}
