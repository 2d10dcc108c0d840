from solutions.formats.declaring.fields import Data
from solutions.grid import LEFT, Cell, Direction, ahead, cells, copied, inside, turned
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

WAYS = {number: turned(LEFT, 45 * (number - 1)) for number in range(1, 9)}
DIAGONALS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
CLOUD_WATER = 2


def first_clouds(size: int) -> list[Cell]:
    return [(r, c) for r in (size - 2, size - 1) for c in (0, 1)]


class RainClouds(Rules):
    def __init__(self, data: Data) -> None:
        self.water: list[list[int]] = copied(data["board"])
        self.size = len(self.water)
        self.moves = [(WAYS[d], s) for d, s in data["moves"]]
        self.clouds = first_clouds(self.size)
        self.rained: list[Cell] = []
        self.turn = 0

    def wrapped(self, cell: Cell) -> Cell:
        return cell[0] % self.size, cell[1] % self.size

    def drift(self, way: Direction, steps: int) -> None:
        self.clouds = [self.wrapped(ahead(cloud, way, steps)) for cloud in self.clouds]

    def rain(self) -> None:
        for r, c in self.clouds:
            self.water[r][c] += 1
        self.rained, self.clouds = self.clouds, []

    def diagonals(self, cell: Cell) -> list[Cell]:
        return [near for way in DIAGONALS if inside(self.water, near := ahead(cell, way))]

    def sources(self, cell: Cell) -> list[Cell]:
        return [(r, c) for r, c in self.diagonals(cell) if self.water[r][c] > 0]

    def copy_water(self) -> dict[Cell, list[Cell]]:
        sources = {cell: self.sources(cell) for cell in self.rained}
        for (r, c), wet in sources.items():
            self.water[r][c] += len(wet)
        return sources

    def barred(self) -> set[Cell]:
        return set(self.rained)

    def is_enough(self, water: int) -> bool:
        return water >= CLOUD_WATER

    def form_clouds(self) -> None:
        barred = self.barred()
        for (r, c), water in cells(self.water):
            if (r, c) not in barred and self.is_enough(water):
                self.water[r][c] -= CLOUD_WATER
                self.clouds.append((r, c))

    def total(self) -> int:
        return sum(map(sum, self.water))

    def play(self) -> Play[int]:
        yield Event("started")
        for way, steps in self.moves:
            self.turn += 1
            before = self.clouds
            self.drift(way, steps)
            yield Event("moved", before, way, steps)
            self.rain()
            yield Checkpoint("rained")
            yield Checkpoint("copied", self.copy_water())
            self.form_clouds()
            yield Checkpoint("formed")
        return self.total()

    def state(self) -> State:
        return {"water": self.water}
