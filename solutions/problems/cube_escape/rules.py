from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import (
    DOWN,
    LEFT,
    RIGHT,
    SIDES,
    UP,
    Cell,
    Direction,
    ahead,
    find,
    inside,
    placed,
    turned,
)
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

FREE, BLOCKED, START, UNDER_CUBE, GOAL, HAZARD = range(6)
OUTWARDS = {"east": RIGHT, "west": LEFT, "south": DOWN, "north": UP}
FACES = (*OUTWARDS, "top")

Point = tuple[int, int, int]  # southwards, eastwards and upwards, in half cells


class Spot(NamedTuple):
    surface: str  # "floor", or one of FACES
    cell: Cell


@dataclass
class Hazard:
    cells: list[Cell]  # the newest last
    heading: Direction
    period: int
    stopped: bool = False


def edges(spot: Spot, side: int, corner: Cell) -> list[Point]:
    """The middles of a cell's four edges, in space, for a cube of this side at this corner."""
    (r, c), (top, left) = spot.cell, corner
    if spot.surface == "floor":
        return [(*ahead((2 * r + 1, 2 * c + 1), way), 0) for way in SIDES]
    if spot.surface == "top":
        centre = 2 * (top + r) + 1, 2 * (left + c) + 1
        return [(*ahead(centre, way), 2 * side) for way in SIDES]
    outwards = OUTWARDS[spot.surface]
    rightwards = turned(outwards, -90)  # for someone who faces it from outside
    middle = ahead((2 * top + side, 2 * left + side), outwards, side)
    centre, height = ahead(middle, rightwards, 2 * c + 1 - side), 2 * (side - r) - 1
    return [(*ahead(centre, rightwards, right), height - down) for down, right in SIDES]


def square(corner: Cell, side: int) -> list[Cell]:
    return [(corner[0] + r, corner[1] + c) for r in range(side) for c in range(side)]


@lru_cache(maxsize=64)
def sharing_an_edge(floor_size: int, side: int, corner: Cell) -> list[tuple[Spot, Spot]]:
    """Every pair of neighbours. Each pair is in the order of FACES, with the floor last."""
    covered = set(square(corner, side))
    spots = [Spot(face, cell) for face in FACES for cell in square((0, 0), side)]
    spots += [Spot("floor", cell) for cell in square((0, 0), floor_size) if cell not in covered]
    owners: dict[Point, Spot] = {}
    pairs = []
    for spot in spots:
        for edge in edges(spot, side, corner):
            if edge in owners:
                pairs.append((owners[edge], spot))
            owners[edge] = spot
    return pairs


class CubeEscape(Rules):
    origin = 0
    headings = (RIGHT, LEFT, DOWN, UP)

    def __init__(self, data: Data) -> None:
        self.side: int = data["M"]
        self.boards: dict[str, list[list[int]]] = {it: data[it] for it in (*FACES, "floor")}
        self.floor = self.boards["floor"]
        self.corner = find(self.floor, UNDER_CUBE)[0]
        self.start = Spot("top", find(data["top"], START)[0])
        self.goal = Spot("floor", find(self.floor, GOAL)[0])
        self.hazards = [Hazard([(r, c)], self.headings[d], v) for r, c, d, v in data["hazards"]]
        self.neighbours: dict[Spot, list[Spot]] = defaultdict(list)
        for one, other in self.touching():
            self.neighbours[one].append(other)
            self.neighbours[other].append(one)
        # To be somewhere again later is never better, because hazards give nothing back.
        self.routes = {self.start: [self.start]}
        self.newest = [self.start]
        self.turn = 0

    def value(self, spot: Spot) -> int:
        return self.boards[spot.surface][spot.cell[0]][spot.cell[1]]

    def touching(self) -> Iterable[tuple[Spot, Spot]]:
        return sharing_an_edge(len(self.floor), self.side, self.corner)

    def taken(self) -> set[Cell]:
        return {cell for hazard in self.hazards for cell in hazard.cells}

    def is_due(self, hazard: Hazard) -> bool:
        return self.turn % hazard.period == 0

    def stops_hazard(self, cell: Cell) -> bool:
        return self.value(Spot("floor", cell)) in (BLOCKED, UNDER_CUBE, GOAL)

    def spread(self) -> Play[None]:
        due = [it for it in self.hazards if not it.stopped and self.is_due(it)]
        for hazard in due:
            cell = ahead(hazard.cells[-1], hazard.heading)
            if not inside(self.floor, cell) or self.stops_hazard(cell):
                hazard.stopped = True
            else:
                hazard.cells.append(cell)
        yield Checkpoint("hazards_spread", due)

    def setting_out(self) -> list[Spot]:
        return self.newest

    def step(self) -> Play[None]:
        closed = {Spot("floor", cell) for cell in self.taken()}
        leaving, self.newest = self.setting_out(), []
        for spot in leaving:
            for near in self.neighbours[spot]:
                if self.value(near) != BLOCKED and near not in closed and near not in self.routes:
                    self.routes[near] = [*self.routes[spot], near]
                    self.newest.append(near)
        yield Checkpoint("stepped")

    def take_turn(self) -> Play[None]:
        yield from self.spread()
        yield from self.step()

    def play(self) -> Play[int]:
        yield Event("started")
        while self.newest:
            self.turn += 1
            yield from self.take_turn()
            if self.goal in self.routes:
                return self.turn
        yield Event("cut_off")
        return -1

    def turns_on(self, surface: str) -> list[list[int]]:
        size = len(self.boards[surface])
        turns = {it.cell: len(way) - 1 for it, way in self.routes.items() if it.surface == surface}
        return placed(size, size, -1, turns)

    def state(self) -> State:
        floor = [list(row) for row in self.floor]
        for r, c in self.taken():
            floor[r][c] = HAZARD
        return {
            "floor": floor,
            "hazards": [list(it.cells[-1]) for it in self.hazards],
            **{f"{surface}_turns": self.turns_on(surface) for surface in self.boards},
        }
