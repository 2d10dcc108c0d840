from collections.abc import Iterable, Iterator
from itertools import combinations

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, cells, copied, find, neighbours
from solutions.replay.rules import Checkpoint, Decision, Event, Play, Rules, State

Plan = tuple[Cell, ...]  # where walls are to be built
EMPTY, WALL, VIRUS = 0, 1, 2
WALLS = 3


class Laboratory(Rules):
    def __init__(self, data: Data) -> None:
        self.board: list[list[int]] = data["board"]
        self.empty = frozenset(find(self.board, EMPTY))
        self.beside = {cell: self.next_to(cell) for cell, _ in cells(self.board)}
        self.viruses = self.sources()
        self.walls: list[Cell] = []
        self.infected: dict[Cell, int] = {}  # and in which ring

    def plans(self) -> Iterable[Plan]:
        return combinations(sorted(self.empty), WALLS)

    def sources(self) -> list[Cell]:
        return find(self.board, VIRUS)

    def next_to(self, cell: Cell) -> list[Cell]:
        return neighbours(self.board, cell)

    def spread(self, walls: Iterable[Cell]) -> Iterator[frozenset[Cell]]:
        """The cells that are newly infected, ring after ring."""
        clean = self.empty.difference(walls)
        ring: Iterable[Cell] = self.viruses
        while ring := clean.intersection([near for cell in ring for near in self.beside[cell]]):
            clean -= ring
            yield ring

    def clean(self, walls: Iterable[Cell], infected: Iterable[Cell]) -> frozenset[Cell]:
        return self.empty.difference(walls, infected)

    def reach(self, walls: Iterable[Cell]) -> set[Cell]:
        return set().union(*self.spread(walls))

    def build(self) -> Play[None]:
        """One wall at a time, each site judged by the best plan that is still open."""
        totals = {plan: len(self.clean(plan, self.reach(plan))) for plan in self.plans()}
        for number in range(1, WALLS + 1):
            best = best_by_site(totals)
            outlooks = list(best.values())
            taken = yield Decision("offered", number, best, best=outlooks.index(max(outlooks)))
            site = list(best)[taken]
            totals = {without(plan, site): total for plan, total in totals.items() if site in plan}
            self.walls.append(site)
            yield Checkpoint("built", site)

    def outbreak(self) -> Play[None]:
        front = self.viruses
        for number, ring in enumerate(map(sorted, self.spread(self.walls)), 1):
            self.infected |= dict.fromkeys(ring, number)
            yield Event("advanced", number, front, ring)
            front = ring

    def play(self) -> Play[int]:
        yield Event("threatened")
        yield from self.build()
        yield from self.outbreak()
        clean = self.clean(self.walls, self.infected)
        yield Checkpoint("contained", clean)
        return len(clean)

    def state(self) -> State:
        board = copied(self.board)
        for row, column in self.walls:
            board[row][column] = WALL
        for row, column in self.infected:
            board[row][column] = VIRUS
        return {"board": board, "clean": len(self.clean(self.walls, self.infected))}


def best_by_site(totals: dict[Plan, int]) -> dict[Cell, int]:
    """For each cell, the best total among the plans that build on it."""
    best: dict[Cell, int] = {}
    for plan, total in totals.items():
        for site in plan:
            best[site] = max(total, best.get(site, 0))
    return dict(sorted(best.items()))


def without(plan: Plan, site: Cell) -> Plan:
    index = plan.index(site)
    return plan[:index] + plan[index + 1 :]
