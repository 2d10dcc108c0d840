"""The cube as a solid: a turn rotates one layer in space. No table says which faces touch."""

from functools import cache
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

Vector = tuple[int, int, int]  # to the right, upwards and to the front, from the cube's centre

RIGHT, UP, FRONT = (1, 0, 0), (0, 1, 0), (0, 0, 1)
LEFT, DOWN, BACK = (-1, 0, 0), (0, -1, 0), (0, 0, -1)


class Spot(NamedTuple):
    """Where a sticker can be: on which of the small cubes, and facing which way."""

    block: Vector
    facing: Vector


class Face(NamedTuple):
    name: str
    colour: str
    outwards: Vector
    downwards: Vector  # from its first row to its last, when the cube is unfolded round the front


FACES = {
    "U": Face("up", "w", UP, FRONT),
    "D": Face("down", "y", DOWN, BACK),
    "F": Face("front", "r", FRONT, DOWN),
    "B": Face("back", "o", BACK, DOWN),
    "L": Face("left", "g", LEFT, DOWN),
    "R": Face("right", "b", RIGHT, DOWN),
}
FACING = {face.outwards: face for face in FACES.values()}


def dot(a: Vector, b: Vector) -> int:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def added(start: Vector, way: Vector, times: int) -> Vector:
    return start[0] + way[0] * times, start[1] + way[1] * times, start[2] + way[2] * times


def rotated(vector: Vector, axis: Vector, clockwise: bool) -> Vector:
    """By 90°, for someone at whom the axis points. The part along the axis stays."""
    across = cross(vector, axis) if clockwise else cross(axis, vector)
    return added(across, axis, dot(vector, axis))


def spots_of(face: Face) -> list[list[Spot]]:
    """Row by row, as seen from outside."""
    rightwards = cross(face.outwards, face.downwards)
    middles = [added(face.outwards, face.downwards, down) for down in (-1, 0, 1)]
    return [
        [Spot(added(middle, rightwards, right), face.outwards) for right in (-1, 0, 1)]
        for middle in middles
    ]


SPOTS = [spot for face in FACES.values() for row in spots_of(face) for spot in row]
SOLVED = {spot: spot for spot in SPOTS}


class Cube(Rules):
    def __init__(self, data: Data) -> None:
        self.cases: list[list[str]] = [case["turns"][0] for case in data["cases"]]
        self.known_destinations = cache(self.destinations)
        self.stickers = dict(SOLVED)  # by spot; a sticker is named by the spot where it began
        self.case = self.turns = 0

    def take_a_solved_cube(self) -> None:
        self.stickers = dict(SOLVED)

    def is_clockwise(self, move: str) -> bool:
        return move[1] == "+"

    def layer(self, face: Face) -> list[Spot]:
        return [spot for spot in SPOTS if dot(spot.block, face.outwards) == 1]

    def destinations(self, move: str) -> dict[Spot, Spot]:
        face, clockwise = FACES[move[0]], self.is_clockwise(move)
        return {
            spot: Spot(*(rotated(vector, face.outwards, clockwise) for vector in spot))
            for spot in self.layer(face)
        }

    def turn(self, move: str) -> None:
        ways = self.known_destinations(move)
        self.stickers |= {end: self.stickers[start] for start, end in ways.items()}

    def colours(self, rows: list[list[Spot]]) -> list[list[str]]:
        return [[FACING[self.stickers[spot].facing].colour for spot in row] for row in rows]

    def printed_rows(self) -> list[list[Spot]]:
        return [[Spot((x, 1, z), UP) for x in (-1, 0, 1)] for z in (-1, 0, 1)]

    def play(self) -> Play[str]:
        output = []
        for number, moves in enumerate(self.cases, 1):
            self.take_a_solved_cube()
            self.case, self.turns = number, 0
            yield Event("began", moves)
            for move in moves:
                yield Event("gripped", move)
                self.turn(move)
                self.turns += 1
                yield Checkpoint("turned", move)
            lines = ["".join(row) for row in self.colours(self.printed_rows())]
            yield Event("printed", lines)
            output += lines
        return "\n".join(output)

    def state(self) -> State:
        return {face.name: self.colours(spots_of(face)) for face in FACES.values()}
