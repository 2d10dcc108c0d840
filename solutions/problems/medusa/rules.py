from collections import Counter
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
    distance,
    inside,
    neighbours,
    placed,
    steps_to,
    turned,
)
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

ROAD, OFF_ROAD = 0, 1
ROWS_FIRST, COLUMNS_FIRST = (UP, DOWN, LEFT, RIGHT), (LEFT, RIGHT, UP, DOWN)

Offset = tuple[int, int]  # f ahead of Medusa, and s to her side


class View(NamedTuple):
    seen: frozenset[Cell] = frozenset()
    hidden: frozenset[Cell] = frozenset()


class Medusa(Rules):
    origin = 0
    walking_order = looking_order = ROWS_FIRST
    marching_orders = ROWS_FIRST, COLUMNS_FIRST

    def __init__(self, data: Data) -> None:
        self.size: int = data["N"]
        self.town: list[list[int]] = data["town"]
        self.medusa: Cell = tuple(data["start"][0])
        self.goal: Cell = tuple(data["goal"][0])
        self.warriors = {number: (r, c) for number, (r, c) in enumerate(data["warriors"])}
        self.to_goal = steps_to(self.goal, self.roads_beside)
        self.facing: Direction | None = None
        self.view = View()
        self.frozen: set[int] = set()
        self.turn = self.steps = self.attacks = 0

    def roads_beside(self, cell: Cell) -> list[Cell]:
        return [(r, c) for r, c in neighbours(self.town, cell) if self.town[r][c] == ROAD]

    def shortest_ways(self, cell: Cell) -> list[Direction]:
        """The first steps of all the shortest ways, the preferred one first."""
        nearer = self.to_goal[cell] - 1
        return [way for way in self.walking_order if self.to_goal.get(ahead(cell, way)) == nearer]

    def vanish(self) -> int:
        """How many warriors were on her cell."""
        met = [number for number, cell in self.warriors.items() if cell == self.medusa]
        for number in met:
            del self.warriors[number]
        return len(met)

    def trample(self) -> int:
        return self.vanish()

    def thaw(self) -> None:
        self.frozen = set()

    def walk(self) -> Play[None]:
        start, ways = self.medusa, self.shortest_ways(self.medusa)
        self.medusa = ahead(start, ways[0])
        if self.medusa == self.goal:
            yield Event("arrived", start, ways[0])
        else:
            yield Checkpoint("walked", start, ways, self.trample())

    def cone(self, way: Direction) -> dict[Cell, Offset]:
        sideways = turned(way, 90)
        offsets = ((f, s) for f in range(1, self.size) for s in range(-f, f + 1))
        cone = {ahead(ahead(self.medusa, way, f), sideways, s): (f, s) for f, s in offsets}
        return {cell: offset for cell, offset in cone.items() if inside(self.town, cell)}

    def hides(self, warrior: Offset, cell: Offset) -> bool:
        (f0, s0), (f, s) = warrior, cell
        if f <= f0:
            return False
        if s0 == 0:
            return s == 0
        return s * s0 > 0 and 0 <= abs(s) - abs(s0) <= f - f0

    def view_to(self, way: Direction) -> View:
        cone = self.cone(way)
        standing = sorted({cone[cell] for cell in self.warriors.values() if cell in cone})
        hidden = frozenset(
            cell for cell in cone if any(self.hides(it, cone[cell]) for it in standing)
        )
        return View(frozenset(cone) - hidden, hidden)

    def on(self, cells: frozenset[Cell]) -> set[int]:
        return {number for number, cell in self.warriors.items() if cell in cells}

    def appeal(self, view: View) -> int:
        return len(self.on(view.seen))

    def look(self) -> Play[None]:
        views = {way: self.view_to(way) for way in self.looking_order}
        counts = {way: self.appeal(view) for way, view in views.items()}
        self.facing = max(counts, key=counts.__getitem__)  # the first of equals
        self.view = views[self.facing]
        self.frozen |= self.on(self.view.seen)
        yield Checkpoint("looked", self.facing, counts)

    def may_enter(self, cell: Cell) -> bool:
        return cell not in self.view.seen

    def closer(self, cell: Cell, order: tuple[Direction, ...]) -> list[Cell]:
        around = (ahead(cell, way) for way in order)
        return [it for it in around if distance(it, self.medusa) < distance(cell, self.medusa)]

    def advance(self, nth: int, order: tuple[Direction, ...]) -> Play[None]:
        """Warriors never affect each other, so all take one step before any takes the next."""
        moves, refused = [], set()
        for number, cell in self.warriors.items():
            if number in self.frozen:
                continue
            for onward in self.closer(cell, order):
                if self.may_enter(onward):
                    self.warriors[number] = onward
                    moves.append((cell, onward))
                    break
                refused.add(onward)
        attackers = self.vanish()
        self.steps += len(moves)
        self.attacks += attackers
        yield Event("advanced", nth, moves, refused, attackers)

    def play(self) -> Play[str]:
        yield Event("started")
        if self.medusa not in self.to_goal:
            return "-1"
        lines: list[str] = []
        while True:
            self.turn += 1
            self.steps = self.attacks = 0
            self.facing, self.view = None, View()
            self.thaw()
            yield from self.walk()
            if self.medusa == self.goal:
                return "\n".join([*lines, "0"])
            yield from self.look()
            for nth, order in enumerate(self.marching_orders):
                yield from self.advance(nth, order)
            lines.append(f"{self.steps} {len(self.frozen)} {self.attacks}")
            yield Checkpoint("marched", lines[-1])

    def state(self) -> State:
        return {
            "medusa": list(self.medusa),
            "warriors": [list(cell) for cell in self.warriors.values()],
            "crowd": placed(self.size, self.size, 0, Counter(self.warriors.values())),
            "seen": placed(self.size, self.size, 0, dict.fromkeys(self.view.seen, 1)),
        }
