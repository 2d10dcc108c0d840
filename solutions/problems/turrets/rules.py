from solutions.formats.declaring.fields import Data
from solutions.grid import (
    COMPASS,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Direction,
    ahead,
    cells,
    placed,
    steps_to,
)
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

Rank = tuple[int, int, int, int]


class Turrets(Rules):
    preference = (RIGHT, DOWN, LEFT, UP)

    def __init__(self, data: Data) -> None:
        self.rows: int = data["N"]
        self.columns: int = data["M"]
        self.turns: int = data["K"]
        self.power: dict[Cell, int] = dict(cells(data["board"]))
        self.last_shot = dict.fromkeys(self.power, 0)
        self.shooter = self.target = (0, 0)
        self.turn = 0

    def is_unbroken(self, cell: Cell) -> bool:
        return self.power[cell] > 0

    def unbroken(self) -> list[Cell]:
        return list(filter(self.is_unbroken, self.power))

    def is_over(self) -> bool:
        return len(self.unbroken()) == 1

    def rank(self, cell: Cell) -> Rank:
        row, column = cell
        return self.power[cell], -self.last_shot[cell], -(row + column), -column

    def ranking(self) -> list[Cell]:
        return sorted(self.unbroken(), key=self.rank)

    def last_ranked(self) -> Cell:
        return self.ranking()[-1]

    def gain(self) -> int:
        return self.rows + self.columns

    def choose(self) -> Play[None]:
        self.shooter, self.target = self.ranking()[0], self.last_ranked()
        yield Checkpoint("ranked")

    def arm(self) -> Play[None]:
        self.power[self.shooter] += self.gain()
        self.last_shot[self.shooter] = self.turn
        yield Checkpoint("armed")

    def beside(self, cell: Cell, way: Direction) -> Cell:
        row, column = ahead(cell, way)
        return row % self.rows, column % self.columns

    def steps_from(self, cell: Cell) -> list[Cell]:
        """Where a laser can go next, the preferred cell first."""
        return list(filter(self.is_unbroken, (self.beside(cell, way) for way in self.preference)))

    def laser_path(self) -> list[Cell] | None:
        """From the shooter to the target, both included."""
        left = steps_to(self.target, self.steps_from)
        if self.shooter not in left:
            return None
        path = [self.shooter]
        while path[-1] != self.target:
            path.append(min(self.steps_from(path[-1]), key=lambda cell: left[cell]))
        return path

    def round_target(self) -> list[Cell]:
        return [self.beside(self.target, way) for way in COMPASS]

    def is_shelled(self, cell: Cell) -> bool:
        return self.is_unbroken(cell) and cell != self.shooter

    def aim(self) -> Play[list[Cell]]:
        """The turrets that are grazed."""
        if path := self.laser_path():
            yield Event("lasered", path)
            return path[1:-1]
        grazed = list(filter(self.is_shelled, self.round_target()))
        yield Event("shelled", grazed)
        return grazed

    def fire(self, grazed: list[Cell]) -> Play[None]:
        strength = self.power[self.shooter]
        losses = {self.target: strength} | dict.fromkeys(grazed, strength // 2)
        for cell, loss in losses.items():
            self.power[cell] -= loss
        yield Checkpoint("fired", losses)

    def bystanders(self, grazed: list[Cell]) -> list[Cell]:
        involved = {self.shooter, self.target, *grazed}
        return [cell for cell in self.unbroken() if cell not in involved]

    def repair(self, grazed: list[Cell]) -> Play[None]:
        mended = self.bystanders(grazed)
        for cell in mended:
            self.power[cell] += 1
        yield Checkpoint("repaired", mended)

    def play(self) -> Play[int]:
        yield Event("started")
        while self.turn < self.turns and not self.is_over():
            self.turn += 1
            yield from self.choose()
            yield from self.arm()
            grazed = yield from self.aim()
            yield from self.fire(grazed)
            yield from self.repair(grazed)
        largest = max(self.power.values())
        yield Event("ended", largest)
        return largest

    def state(self) -> State:
        """Some programs hold a broken turret as 0, and others let its power stay negative."""
        standing = {cell: self.power[cell] for cell in self.unbroken()}
        return {
            "board": placed(self.rows, self.columns, 0, standing),
            "power": placed(self.rows, self.columns, 0, self.power),
            "last_shot": placed(self.rows, self.columns, 0, self.last_shot),
            "shooter": [it + self.origin for it in self.shooter],
            "target": [it + self.origin for it in self.target],
        }
