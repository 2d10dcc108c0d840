from collections import defaultdict
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, Direction, ahead, cells, filled, inside
from solutions.language import Text
from solutions.problems.adult_shark import looks, narration
from solutions.problems.adult_shark.format import HEADINGS
from solutions.problems.adult_shark.narration import Clashes, Move
from solutions.replay.frames import Mark, Scene, Stamp
from solutions.replay.rules import Play, Rules

LIMIT = 1000


class Shark(NamedTuple):
    cell: Cell
    heading: Direction


class Scent(NamedTuple):
    owner: int
    strength: int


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
        yield narration.start(len(self.sharks), self.fresh_strength())
        seen: dict[object, int] = {}
        while self.second < LIMIT:
            self.second += 1
            moves = self.move_all()
            clashes = self.clashes()
            yield narration.moves(self.second, moves, clashes)
            if clashes:
                self.drive_out(clashes)
                yield narration.clashes(clashes, self.at)
            if len(self.sharks) == 1:
                return self.second
            before = set(self.scents)
            self.fade()
            self.leave_scents()
            yield narration.scents(len(before - set(self.scents)))
            if (earlier := seen.setdefault(self.position(), self.second)) < self.second:
                yield narration.repeats(earlier)
                return -1
        yield narration.time_is_up(LIMIT, len(self.sharks))
        return -1

    def tile(self, scent: Scent | None) -> Stamp | None:
        return looks.scent(*scent, self.k) if scent else None

    def scene(self) -> Scene:
        board = [[self.scents.get((r, c)) for c in range(self.side)] for r in range(self.side)]
        pieces = {
            number: Mark(cell, stamp)
            for number, (cell, heading) in self.sharks.items()
            if (stamp := looks.shark(number, heading))
        }
        counters = {Text("second", "초"): self.second, Text("sharks", "상어"): len(self.sharks)}
        return Scene(board, self.tile, pieces, counters=counters)
