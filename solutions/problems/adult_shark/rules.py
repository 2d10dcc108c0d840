from collections import defaultdict
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Direction,
    ahead,
    cells,
    filled,
    inside,
    placed,
)
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

Clashes = dict[Cell, list[int]]  # the sharks that share a cell, the one that stays first

HEADINGS = {1: UP, 2: DOWN, 3: LEFT, 4: RIGHT}
CODES = {heading: code for code, heading in HEADINGS.items()}
LIMIT = 1000


class Shark(NamedTuple):
    cell: Cell
    heading: Direction


class Scent(NamedTuple):
    owner: int
    strength: int


class Move(NamedTuple):
    number: int
    start: Cell
    end: Cell
    side: Direction
    order: list[Direction]  # the preferences that it went by
    retreats: bool  # into its own scent


class AdultShark(Rules):
    def __init__(self, data: Data) -> None:
        self.side: int = data["N"]
        self.k: int = data["k"]
        starts = {number: cell for cell, number in cells(data["board"])}
        self.sharks = {
            number: Shark(starts[number], HEADINGS[code])
            for number, code in enumerate(data["headings"][0], 1)
        }
        lines = iter(data["preferences"])
        self.preferences = {
            (number, heading): [HEADINGS[code] for code in next(lines)]
            for number in self.sharks
            for heading in HEADINGS.values()
        }
        self.board = filled(self.side, self.side, None)
        self.scents: dict[Cell, Scent] = {}
        self.second = 0

    def fresh_strength(self) -> int:
        return self.k

    def leave_scents(self) -> None:
        if strength := self.fresh_strength():
            self.scents |= {shark.cell: Scent(n, strength) for n, shark in self.sharks.items()}

    def fade(self) -> None:
        self.scents = {
            cell: Scent(owner, strength - 1)
            for cell, (owner, strength) in self.scents.items()
            if strength > 1
        }

    def choose(
        self, order: list[Direction], free: list[Direction], own: list[Direction]
    ) -> Direction:
        """`free` and `own` are the sides with no scent and with the shark's, best first."""
        return (free or own)[0]

    def plan(self, number: int) -> Move:
        cell, heading = self.sharks[number]
        order, free, own = self.preferences[number, heading], [], []
        for side in order:
            if scent := self.scents.get(near := ahead(cell, side)):
                if scent.owner == number:
                    own.append(side)
            elif inside(self.board, near):
                free.append(side)
        side = self.choose(order, free, own)
        return Move(number, cell, ahead(cell, side), side, order, side in own)

    def heading_after(self, move: Move) -> Direction:
        return move.side

    def move_all(self) -> list[Move]:
        moves = [self.plan(number) for number in self.sharks]
        self.sharks = {move.number: Shark(move.end, self.heading_after(move)) for move in moves}
        return moves

    def strongest_first(self, numbers: list[int]) -> list[int]:
        return sorted(numbers)

    def clashes(self) -> Clashes:
        numbers = defaultdict(list)
        for number, shark in self.sharks.items():
            numbers[shark.cell].append(number)
        return {cell: self.strongest_first(here) for cell, here in numbers.items() if len(here) > 1}

    def drive_out(self, clashes: Clashes) -> None:
        for _, *weaker in clashes.values():
            for number in weaker:
                del self.sharks[number]

    def position(self) -> object:
        """All that the future depends on."""
        return frozenset(self.sharks.items()), frozenset(self.scents.items())

    def play(self) -> Play[int]:
        self.leave_scents()
        yield Event("started")
        seen: dict[object, int] = {}
        while self.second < LIMIT:
            self.second += 1
            moves = self.move_all()
            clashes = self.clashes()
            yield Event("moved", moves, clashes)
            self.drive_out(clashes)
            yield Checkpoint("driven_out", clashes)
            if len(self.sharks) == 1:
                return self.second
            before = self.scents
            self.fade()
            yield Checkpoint("faded")
            self.leave_scents()
            yield Checkpoint("scented", before)
            if (earlier := seen.setdefault(self.position(), self.second)) < self.second:
                yield Event("repeated", earlier)
                return -1
        yield Event("timed_out")
        return -1

    def state(self) -> State:
        def board(values: dict[Cell, int]) -> list[list[int]]:
            return placed(self.side, self.side, 0, values)

        return {
            "sharks": board({shark.cell: number for number, shark in self.sharks.items()}),
            "headings": board({cell: CODES[heading] for cell, heading in self.sharks.values()}),
            "owner": board({cell: scent.owner for cell, scent in self.scents.items()}),
            "strength": board({cell: scent.strength for cell, scent in self.scents.items()}),
        }
