from solutions.formats.declaring.fields import Data
from solutions.grid import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Direction,
    ahead,
    inside,
    neighbours,
    reachable,
    turned,
)
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

Sides = dict[Direction, int]  # the face that looks each way along the board


class RollingDie2(Rules):
    def __init__(self, data: Data) -> None:
        self.board: list[list[int]] = data["board"]
        self.moves: int = data["K"]
        self.cell: Cell = 0, 0
        self.heading: Direction = RIGHT
        self.top, self.bottom = 1, 6
        self.sides = self.first_sides()
        self.move = self.score = 0

    def first_sides(self) -> Sides:
        return {UP: 2, RIGHT: 3, DOWN: 5, LEFT: 4}

    def value(self, cell: Cell) -> int:
        return self.board[cell[0]][cell[1]]

    def way(self) -> Direction:
        if inside(self.board, ahead(self.cell, self.heading)):
            return self.heading
        return turned(self.heading, 180)

    def reverse(self, way: Direction) -> None:
        self.heading = way

    def tip(self, way: Direction) -> None:
        back = turned(way, 180)
        top, front, bottom, rear = self.top, self.sides[way], self.bottom, self.sides[back]
        self.sides[way], self.bottom, self.sides[back], self.top = top, front, bottom, rear

    def roll(self) -> Play[None]:
        way = self.way()
        if way != self.heading:
            self.reverse(way)
            yield Event("reversed", way)
        self.tip(way)
        self.cell = ahead(self.cell, way)
        yield Checkpoint("rolled", way)

    def alike(self, cell: Cell) -> list[Cell]:
        return [it for it in neighbours(self.board, cell) if self.value(it) == self.value(cell)]

    def group(self) -> list[Cell]:
        return reachable(self.cell, self.alike)

    def compared_face(self) -> int:
        return self.bottom

    def degrees(self, face: int, value: int) -> int:
        """Clockwise."""
        if face == value:
            return 0
        return 90 if face > value else -90

    def play(self) -> Play[int]:
        yield Event("started")
        while self.move < self.moves:
            self.move += 1
            yield from self.roll()
            value, group = self.value(self.cell), self.group()
            self.score += value * len(group)
            yield Checkpoint("scored", group)
            face = self.compared_face()
            degrees = self.degrees(face, value)
            self.heading = turned(self.heading, degrees)
            yield Checkpoint("steered", face, degrees)
        return self.score

    def state(self) -> State:
        return {
            "cell": [self.cell[0] + 1, self.cell[1] + 1],
            "step": list(self.heading),
            "bottom": self.bottom,
            "north": self.sides[UP],
            "east": self.sides[RIGHT],
            "score": self.score,
        }
