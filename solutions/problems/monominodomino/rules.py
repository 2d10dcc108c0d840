from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, placed, transposed
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

# A tile is (line, lane): how deep it lies, from 0 at the mouth, and where across the well.
Well = set[Cell]
Lines = dict[str, list[int]]  # some lines of each well
Tiles = dict[str, list[Cell]]  # some tiles of each well

LANES, DEPTH = 4, 6
PALE = (0, 1)
SHAPES = {1: [(0, 0)], 2: [(0, 0), (0, 1)], 3: [(0, 0), (1, 0)]}


def block_cells(t: int, x: int, y: int) -> list[Cell]:
    return [(x + down, y + right) for down, right in SHAPES[t]]


def without(well: Well, lines: list[int]) -> Well:
    """Every other line moves towards the floor by as many as vanished beneath it."""
    return {
        (line + sum(gone > line for gone in lines), lane)
        for line, lane in well
        if line not in lines
    }


class Monominodomino(Rules):
    origin = 0

    def __init__(self, data: Data) -> None:
        self.blocks = [block_cells(*block) for block in data["blocks"]]
        self.wells: dict[str, Well] = {"green": set(), "blue": set()}
        self.score = 0
        self.turn = 0

    def fits(self, well: Well, tiles: list[Cell]) -> bool:
        return all(line < DEPTH and (line, lane) not in well for line, lane in tiles)

    def landing(self, well: Well, tiles: list[Cell]) -> list[Cell]:
        while self.fits(well, further := [(line + 1, lane) for line, lane in tiles]):
            tiles = further
        return tiles

    def drop(self, block: list[Cell]) -> Tiles:
        outside = {
            "green": [(x - LANES, y) for x, y in block],
            "blue": [(y - LANES, x) for x, y in block],
        }
        landed = {name: self.landing(well, outside[name]) for name, well in self.wells.items()}
        for name, tiles in landed.items():
            self.wells[name].update(tiles)
        return landed

    def full_lines(self, well: Well) -> list[int]:
        return [line for line in range(DEPTH) if all((line, lane) in well for lane in range(LANES))]

    def after_clearing(self, well: Well, lines: list[int]) -> Well:
        return without(well, lines)

    def clear(self) -> Play[None]:
        full = {name: self.full_lines(well) for name, well in self.wells.items()}
        yield Event("filled", full)
        for name, lines in full.items():
            self.wells[name] = self.after_clearing(self.wells[name], lines)
            self.score += len(lines)
        yield Checkpoint("cleared", full)

    def excess(self, well: Well) -> int:
        return len({line for line, _ in well if line in PALE})

    def push(self) -> Play[None]:
        last = {
            name: list(range(DEPTH - self.excess(well), DEPTH)) for name, well in self.wells.items()
        }
        yield Event("overflowed", last)
        for name, lines in last.items():
            self.wells[name] = without(self.wells[name], lines)
        yield Checkpoint("pushed", last)

    def tidy(self) -> Play[None]:
        yield from self.clear()
        yield from self.push()

    def play(self) -> Play[str]:
        for block in self.blocks:
            self.turn += 1
            yield Event("appeared", block)
            yield Checkpoint("dropped", block, self.drop(block))
            yield from self.tidy()
        yield Event("ended")
        return f"{self.score}\n{sum(map(len, self.wells.values()))}"

    def state(self) -> State:
        green, blue = (placed(DEPTH, LANES, 0, dict.fromkeys(it, 1)) for it in self.wells.values())
        return {"green": green, "blue": transposed(blue), "blue_upright": blue, "score": self.score}
