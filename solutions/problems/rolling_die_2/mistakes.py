from solutions.grid import DOWN, UP, Direction
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.rolling_die_2.rules import RollingDie2, Sides


class NorthAndSouthSwapped(RollingDie2):
    def first_sides(self) -> Sides:
        return super().first_sides() | {UP: 5, DOWN: 2}


class ReversalForgotten(RollingDie2):
    def reverse(self, way: Direction) -> None:
        pass


class ComparesTheTop(RollingDie2):
    def compared_face(self) -> int:
        return self.top


class TurnsSwapped(RollingDie2):
    def degrees(self, face: int, value: int) -> int:
        return -super().degrees(face, value)


class TurnsWhenEqual(RollingDie2):
    def degrees(self, face: int, value: int) -> int:
        return super().degrees(face, value) or -90


MISTAKES: dict[str, Wrong] = {
    "north-and-south-swapped": NorthAndSouthSwapped,
    "reversal-forgotten": ReversalForgotten,
    "compares-the-top": ComparesTheTop,
    "turns-swapped": TurnsSwapped,
    "turns-when-equal": TurnsWhenEqual,
    "start-counted-twice": Slip("wrong_answer", ("            points[row][column] = value\n", "")),
}
