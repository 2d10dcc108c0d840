from itertools import product
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, ahead, cells, filled, inside
from solutions.replay.rules import Checkpoint, Decision, Event, Play, Rules, State, unwatched

DOWN_LEFT, DOWN_RIGHT = (1, -1), (1, 1)
UNASSIGNED, CENTRE = 0, 5
OUTER, ON_THE_LEFT = (1, 2, 3, 4), (1, 3)


class Plan(NamedTuple):
    top: Cell
    d1: int
    d2: int

    @property
    def left(self) -> Cell:
        return ahead(self.top, DOWN_LEFT, self.d1)

    @property
    def right(self) -> Cell:
        return ahead(self.top, DOWN_RIGHT, self.d2)

    @property
    def bottom(self) -> Cell:
        return ahead(self.left, DOWN_RIGHT, self.d2)

    @property
    def corners(self) -> tuple[Cell, ...]:
        return self.top, self.left, self.right, self.bottom


class FiveDistricts(Rules):
    def __init__(self, data: Data) -> None:
        self.people: list[list[int]] = data["board"]
        self.size = len(self.people)
        self.clear()

    def clear(self) -> None:
        self.district = filled(self.size, self.size, UNASSIGNED)
        self.totals = dict.fromkeys((*OUTER, CENTRE), 0)

    def is_legal(self, plan: Plan) -> bool:
        return all(inside(self.people, corner) for corner in plan.corners)

    def plans(self, top: Cell) -> list[Plan]:
        lengths = product(range(1, self.size), repeat=2)
        return [plan for d1, d2 in lengths if self.is_legal(plan := Plan(top, d1, d2))]

    def boundary(self, plan: Plan) -> set[Cell]:
        edges = [
            (plan.top, DOWN_LEFT, plan.d1),
            (plan.top, DOWN_RIGHT, plan.d2),
            (plan.left, DOWN_RIGHT, plan.d2),
            (plan.right, DOWN_LEFT, plan.d1),
        ]
        return {ahead(start, way, n) for start, way, length in edges for n in range(length + 1)}

    def enclosed(self, plan: Plan, boundary: set[Cell]) -> set[Cell]:
        rows = range(plan.top[0] + 1, plan.bottom[0])
        ends = {row: sorted(c for r, c in boundary if r == row) for row in rows}
        return {(r, c) for r, (first, last) in ends.items() for c in range(first + 1, last)}

    def belongs(self, number: int, cell: Cell, plan: Plan) -> bool:
        r, c = cell
        (x, y), d1, d2 = plan
        if number == 1:
            return r < x + d1 and c <= y
        if number == 2:
            return r <= x + d2 and c > y
        if number == 3:
            return r >= x + d1 and c < y - d1 + d2
        return r > x + d2 and c >= y - d1 + d2

    def is_on_its_side(self, number: int, cell: Cell) -> bool:
        """A long, thin district 5 runs through cells that meet two conditions, and parts them."""
        r, c = cell
        towards_the_edge = self.district[r][:c] if number in ON_THE_LEFT else self.district[r][c:]
        return CENTRE not in towards_the_edge

    def assign(self, number: int, chosen: set[Cell]) -> None:
        for r, c in chosen:
            self.district[r][c] = number
            self.totals[number] += self.people[r][c]

    def difference(self) -> int:
        return max(self.totals.values()) - min(self.totals.values())

    def trial(self, plan: Plan) -> Play[int]:
        self.clear()
        boundary = self.boundary(plan)
        self.assign(CENTRE, boundary)
        yield Event("outlined", plan)
        self.assign(CENTRE, self.enclosed(plan, boundary))
        yield Checkpoint("assigned", CENTRE, plan)
        free = {cell for cell, number in cells(self.district) if number == UNASSIGNED}
        for number in OUTER:
            candidates = (cell for cell in free if self.belongs(number, cell, plan))
            taken = {cell for cell in candidates if self.is_on_its_side(number, cell)}
            self.assign(number, taken)
            free -= taken
            yield Checkpoint("assigned", number, plan)
        yield Event("divided")
        return self.difference()

    def play(self) -> Play[int]:
        results = {
            top: {plan: unwatched(self.trial(plan)) for plan in plans}
            for top, _ in cells(self.people)
            if (plans := self.plans(top))
        }
        self.clear()
        tops = {top: min(found.values()) for top, found in results.items()}
        top = list(tops)[(yield Decision("offered_tops", tops, best=lowest(list(tops.values()))))]
        plans, differences = list(results[top]), list(results[top].values())
        taken = yield Decision("offered_lengths", results[top], best=lowest(differences))
        return (yield from self.trial(plans[taken]))

    def state(self) -> State:
        return {"district": self.district, "totals": list(self.totals.values())}


def lowest(values: list[int]) -> int:
    return values.index(min(values))
