from fractions import Fraction

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, cells, placed
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

CLOCKWISE = 0

Pair = tuple[Cell, Cell]


class Discs(Rules):
    """A cell is a disc and a position on it, both counted from 0."""

    def __init__(self, data: Data) -> None:
        self.count: int = data["N"]
        self.positions: int = data["M"]
        self.commands: list[list[int]] = data["commands"]
        self.numbers: dict[Cell, int] = dict(cells(data["discs"]))  # those not erased
        self.round = 0

    def turns(self, disc: int, x: int) -> bool:
        return (disc + 1) % x == 0

    def shift(self, d: int, k: int) -> int:
        return k if d == CLOCKWISE else -k

    def turn(self, discs: list[int], shift: int) -> None:
        self.numbers = {
            (disc, (position + shift) % self.positions if disc in discs else position): number
            for (disc, position), number in self.numbers.items()
        }

    def beside(self, cell: Cell) -> list[Cell]:
        disc, position = cell
        return [(disc, (position + way) % self.positions) for way in (-1, 1)]

    def across(self, cell: Cell) -> list[Cell]:
        disc, position = cell
        return [(other, position) for other in (disc - 1, disc + 1) if 0 <= other < self.count]

    def equal_pairs(self) -> set[Pair]:
        return {
            (cell, near)
            for cell, number in self.numbers.items()
            for near in self.beside(cell) + self.across(cell)
            if self.numbers.get(near) == number
        }

    def erase(self, pairs: set[Pair]) -> None:
        for cell in {cell for cell, _ in pairs}:
            del self.numbers[cell]

    def mean(self) -> Fraction:
        return Fraction(self.total(), len(self.numbers))

    def change(self, number: int, mean: Fraction) -> int:
        return (number < mean) - (number > mean)

    def level(self, mean: Fraction) -> dict[Cell, int]:
        changes = {cell: self.change(number, mean) for cell, number in self.numbers.items()}
        for cell, change in changes.items():
            self.numbers[cell] += change
        return changes

    def total(self) -> int:
        return sum(self.numbers.values())

    def play(self) -> Play[int]:
        yield Event("started")
        for x, d, k in self.commands:
            self.round += 1
            discs = [disc for disc in range(self.count) if self.turns(disc, x)]
            shift = self.shift(d, k)
            self.turn(discs, shift)
            yield Checkpoint("turned", discs, shift)
            pairs = self.equal_pairs()
            yield Event("compared", pairs)
            self.erase(pairs)
            yield Checkpoint("erased", pairs)
            if self.numbers and not pairs:
                mean = self.mean()
                yield Checkpoint("levelled", mean, self.level(mean))
            else:
                yield Checkpoint("levelled", None, {})
        return self.total()

    def state(self) -> State:
        return {"discs": placed(self.count, self.positions, 0, self.numbers)}
