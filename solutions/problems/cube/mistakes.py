from solutions.problems.cube.rules import FACES, SPOTS, Cube, Face, Spot
from solutions.problems.mistakes import Slip, Wrong


class FaceDoesNotSpin(Cube):
    def layer(self, face: Face) -> list[Spot]:
        return [spot for spot in super().layer(face) if spot.facing != face.outwards]


class FaceAlwaysSpinsClockwise(Cube):
    def destinations(self, move: str) -> dict[Spot, Spot]:
        clockwise, outwards = super().destinations(move[0] + "+"), FACES[move[0]].outwards
        own = {start: end for start, end in clockwise.items() if start.facing == outwards}
        return super().destinations(move) | own


class StripsNeverReversed(Cube):
    def destinations(self, move: str) -> dict[Spot, Spot]:
        ways = super().destinations(move)
        starts = [start for start, end in ways.items() if start.facing != end.facing]
        for facing in {start.facing for start in starts}:
            strip = [start for start in starts if start.facing == facing]
            ways |= dict(zip(strip, sorted((ways[start] for start in strip), key=SPOTS.index)))
        return ways


class BackSeenFromTheFront(Cube):
    def is_clockwise(self, move: str) -> bool:
        return super().is_clockwise(move) != (move[0] == "B")


class DownSeenFromAbove(Cube):
    def is_clockwise(self, move: str) -> bool:
        return super().is_clockwise(move) != (move[0] == "D")


class CubeNotReset(Cube):
    def take_a_solved_cube(self) -> None:
        pass


class FrontRowFirst(Cube):
    def printed_rows(self) -> list[list[Spot]]:
        return super().printed_rows()[::-1]


MISTAKES: dict[str, Wrong] = {
    "face-does-not-spin": FaceDoesNotSpin,
    "face-always-spins-clockwise": FaceAlwaysSpinsClockwise,
    "strips-never-reversed": StripsNeverReversed,
    "back-seen-from-the-front": BackSeenFromTheFront,
    "down-seen-from-above": DownSeenFromAbove,
    "cube-not-reset": CubeNotReset,
    "front-row-first": FrontRowFirst,
    "overwrites-before-reading": Slip(
        "wrong_answer",
        (
            """    # Read them all before writing any.
    colours = [cube[face][index] for face, index in spots]
""",
            "",
        ),
        (
            "        cube[face][index] = colours[start]\n",
            """        old_face, old_index = spots[start]
        cube[face][index] = cube[old_face][old_index]
""",
        ),
    ),
}
