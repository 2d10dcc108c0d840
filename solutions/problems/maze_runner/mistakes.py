from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, distance
from solutions.problems.maze_runner.rules import MazeRunner, Moves, Square, Stride
from solutions.problems.mistakes import Slip, Wrong
from solutions.replay.rules import Play


class SidewaysFirst(MazeRunner):
    preference = (LEFT, RIGHT, UP, DOWN)


class NoSecondChoice(MazeRunner):
    def closer_ways(self, cell: Cell) -> list[Direction]:
        return super().closer_ways(cell)[:1]


class RunnersBlock(MazeRunner):
    def is_open(self, cell: Cell) -> bool:
        return super().is_open(cell) and cell not in self.runners.values()


class RunnersMerge(MazeRunner):
    def move(self) -> list[Stride]:
        strides = super().move()
        one_a_cell = {cell: runner for runner, cell in self.runners.items()}
        self.runners = {runner: cell for cell, runner in one_a_cell.items()}
        return strides


class LastStepNotCounted(MazeRunner):
    def counts(self, stride: Stride) -> bool:
        return super().counts(stride) and stride.end != self.exit


class NeverTheWholeMaze(MazeRunner):
    def turn(self, squares: list[Square]) -> Play[None]:
        if squares[0].side < self.size:
            yield from super().turn(squares)


class NearestRunnersSquare(MazeRunner):
    def sought(self) -> list[Cell]:
        return [min(super().sought(), key=lambda cell: (distance(cell, self.exit), cell))]


class LeftmostFirst(MazeRunner):
    def priority(self, square: Square) -> tuple[int, int]:
        return square.left, square.top


class CounterClockwise(MazeRunner):
    def moves(self) -> Moves:
        return {end: start for start, end in super().moves().items()}


class ExitAsColumnAndRow(MazeRunner):
    def printed_exit(self) -> Cell:
        return self.exit[1], self.exit[0]


MISTAKES: dict[str, Wrong] = {
    "sideways-first": SidewaysFirst,
    "no-second-choice": NoSecondChoice,
    "runners-block": RunnersBlock,
    "runners-merge": RunnersMerge,
    "last-step-not-counted": LastStepNotCounted,
    "never-the-whole-maze": NeverTheWholeMaze,
    "nearest-runners-square": NearestRunnersSquare,
    "leftmost-first": LeftmostFirst,
    "counter-clockwise": CounterClockwise,
    "exit-as-column-and-row": ExitAsColumnAndRow,
    "turns-after-the-end": Slip(
        "wrong_answer", ("        if not runners:\n            break\n", "")
    ),
    "empty-cells-wear": Slip(
        "wrong_answer", ("max(maze[row][column] - 1, 0)", "maze[row][column] - 1")
    ),
    "turns-in-place": Slip("wrong_answer", ("[line[:] for line in maze]", "maze")),
}
