from collections import Counter
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, ahead, placed
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

FLOOR = 0  # the row of the bowls on the floor; the rows above it are -1, -2 and so on

Places = dict[int, Cell]  # by the bowl's place in the input


class Turn(NamedTuple):
    """Where two sides of a lifted block face once it is turned."""

    bottom: Direction
    right: Direction

    def of(self, cell: Cell) -> Cell:
        return ahead(ahead((0, 0), self.bottom, cell[0]), self.right, cell[1])


CLOCKWISE = Turn(bottom=LEFT, right=DOWN)
HALF_TURN = Turn(bottom=UP, right=LEFT)


class Flow(NamedTuple):
    giver: int
    taker: int
    fish: int


class Fishbowls(Rules):
    def __init__(self, data: Data) -> None:
        self.allowed: int = data["K"]
        self.fish: list[int] = list(data["bowls"][0])
        self.places: Places = {bowl: (FLOOR, bowl) for bowl in range(len(self.fish))}
        self.round = 0

    def gap(self) -> int:
        return max(self.fish) - min(self.fish)

    def is_done(self) -> bool:
        return self.gap() <= self.allowed

    def emptiest(self) -> list[int]:
        fewest = min(self.fish)
        return [bowl for bowl in self.in_order() if self.fish[bowl] == fewest]

    def add_fish(self) -> list[int]:
        bowls = self.emptiest()
        for bowl in bowls:
            self.fish[bowl] += 1
        return bowls

    def heights(self) -> Counter[int]:
        return Counter(column for _, column in self.places.values())

    def set_down(self, columns: set[int], turn: Turn) -> Places:
        """Where these columns' bowls come to rest: turned, on top of the others, flush left."""
        block = {bowl: turn.of(cell) for bowl, cell in self.places.items() if cell[1] in columns}
        top = min(cell[0] for cell in self.places.values() if cell[1] not in columns)
        down = top - 1 - max(row for row, _ in block.values())
        right = max(columns) + 1 - min(column for _, column in block.values())
        return {bowl: (row + down, column + right) for bowl, (row, column) in block.items()}

    def move(self, columns: set[int], turn: Turn) -> Play[None]:
        resting = self.set_down(columns, turn)
        yield Event("lifted", resting, turn)
        self.places |= resting
        yield Event("landed", list(resting))

    def rolling_turn(self) -> Turn:
        return CLOCKWISE

    def fits(self, width: int, floor_bowls: int) -> bool:
        return width <= floor_bowls

    def roll(self) -> Play[None]:
        yield from self.move({0}, self.rolling_turn())
        while True:
            heights = self.heights()
            tall = {column for column, height in heights.items() if height >= 2}
            width, floor_bowls = max(heights.values()), len(heights) - len(tall)
            if not self.fits(width, floor_bowls):
                yield Checkpoint("rolled", width, floor_bowls)
                return
            yield from self.move(tall, self.rolling_turn())

    def folding_turn(self) -> Turn:
        return HALF_TURN

    def fold(self) -> Play[None]:
        for _ in range(2):
            columns = sorted(self.heights())
            yield from self.move(set(columns[: len(columns) // 2]), self.folding_turn())
        yield Checkpoint("folded")

    def neighbouring_pairs(self) -> list[tuple[int, int]]:
        bowl_at = {cell: bowl for bowl, cell in self.places.items()}
        return [
            (bowl_at[cell], bowl_at[near])
            for cell in sorted(bowl_at)
            for near in (ahead(cell, RIGHT), ahead(cell, DOWN))
            if near in bowl_at
        ]

    def flow(self, one: int, other: int) -> Flow:
        giver, taker = (one, other) if self.fish[one] > self.fish[other] else (other, one)
        return Flow(giver, taker, (self.fish[giver] - self.fish[taker]) // 5)

    def share(self) -> Play[None]:
        flows = [flow for pair in self.neighbouring_pairs() if (flow := self.flow(*pair)).fish]
        yield Event("compared", flows)
        for giver, taker, fish in flows:
            self.fish[giver] -= fish
            self.fish[taker] += fish
        yield Checkpoint("shared", flows)

    def precedence(self, cell: Cell) -> tuple[int, int]:
        row, column = cell
        return column, -row

    def in_order(self) -> list[int]:
        return sorted(self.places, key=lambda bowl: self.precedence(self.places[bowl]))

    def lay_out(self) -> Play[None]:
        bowls = self.in_order()
        yield Event("ordered", bowls)
        self.places = {bowl: (FLOOR, column) for column, bowl in enumerate(bowls)}
        yield Checkpoint("laid_out")

    def play(self) -> Play[int]:
        yield Event("measured")
        while not self.is_done():
            self.round += 1
            yield Checkpoint("added", self.add_fish())
            for stack in (self.roll, self.fold):
                yield from stack()
                yield from self.share()
                yield from self.lay_out()
            yield Event("measured")
        return self.round

    def state(self) -> State:
        """The board is the bowls as seen from the front, with 0 where there is none."""
        heights = self.heights()
        rows, left = max(heights.values()), min(heights)
        fish = {(r + rows - 1, c - left): self.fish[bowl] for bowl, (r, c) in self.places.items()}
        return {"board": placed(rows, len(heights), 0, fish)}
