from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, ahead, cells, distance, placed
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

Moves = dict[Cell, Cell]  # where each cell of a square goes


class Square(NamedTuple):
    side: int
    top: int
    left: int

    @property
    def rows(self) -> range:
        return range(self.top, self.top + self.side)

    @property
    def columns(self) -> range:
        return range(self.left, self.left + self.side)

    def holds(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.columns


class Stride(NamedTuple):
    """What one runner does in one second."""

    runner: int
    start: Cell
    end: Cell
    open_ways: list[Direction]


class MazeRunner(Rules):
    preference = (UP, DOWN, LEFT, RIGHT)

    def __init__(self, data: Data) -> None:
        self.size: int = data["N"]
        self.seconds: int = data["K"]
        self.walls = {cell: strength for cell, strength in cells(data["maze"]) if strength}
        # Those still on the board, by their places in the input.
        self.runners = {number: (r - 1, c - 1) for number, (r, c) in enumerate(data["runners"], 1)}
        [[row, column]] = data["exit"]
        self.exit: Cell = row - 1, column - 1
        self.square = Square(0, 0, 0)
        self.second = self.steps = 0

    def closer_ways(self, cell: Cell) -> list[Direction]:
        far = distance(cell, self.exit)
        return [way for way in self.preference if distance(ahead(cell, way), self.exit) < far]

    def is_open(self, cell: Cell) -> bool:
        return cell not in self.walls

    def counts(self, stride: Stride) -> bool:
        return stride.end != stride.start

    def run(self, runner: int) -> Stride:
        start = self.runners[runner]
        ways = [way for way in self.closer_ways(start) if self.is_open(ahead(start, way))]
        stride = Stride(runner, start, ahead(start, ways[0]) if ways else start, ways)
        self.steps += self.counts(stride)
        self.runners[runner] = stride.end
        if stride.end == self.exit:
            del self.runners[runner]
        return stride

    def move(self) -> list[Stride]:
        return [self.run(runner) for runner in list(self.runners)]

    def sought(self) -> list[Cell]:
        """The square must hold one of these."""
        return list(self.runners.values())

    def squares_round_exit(self, side: int) -> list[Square]:
        corners = range(self.size - side + 1)
        squares = (Square(side, top, left) for top in corners for left in corners)
        return [square for square in squares if square.holds(self.exit)]

    def priority(self, square: Square) -> tuple[int, int]:
        return square.top, square.left

    def smallest_squares(self) -> list[Square]:
        """The chosen one first."""
        sought = self.sought()
        by_side = (
            [square for square in self.squares_round_exit(side) if any(map(square.holds, sought))]
            for side in range(1, self.size + 1)
        )
        return sorted(next(filter(None, by_side)), key=self.priority)

    def moves(self) -> Moves:
        """Clockwise: the rows, from the top, become the columns, from the right."""
        rows, columns = self.square.rows, self.square.columns
        return {
            (row, column): (new_row, new_column)
            for row, new_column in zip(rows, reversed(columns))
            for column, new_row in zip(columns, rows)
        }

    def spin(self, moves: Moves) -> None:
        self.walls = {moves.get(cell, cell): strength for cell, strength in self.walls.items()}
        self.runners = {runner: moves.get(cell, cell) for runner, cell in self.runners.items()}
        self.exit = moves[self.exit]

    def wear(self) -> list[Cell]:
        worn = sorted(filter(self.square.holds, self.walls))
        for cell in worn:
            self.walls[cell] -= 1
            if self.walls[cell] == 0:
                del self.walls[cell]
        return worn

    def turn(self, squares: list[Square]) -> Play[None]:
        self.square = squares[0]
        yield Checkpoint("chosen", squares)
        moves, exit_before = self.moves(), self.exit
        self.spin(moves)
        yield Event("spun", moves, exit_before)
        yield Checkpoint("turned", self.wear())

    def printed_exit(self) -> Cell:
        return self.exit[0] + 1, self.exit[1] + 1

    def play(self) -> Play[str]:
        yield Event("started")
        while self.second < self.seconds:
            self.second += 1
            yield Checkpoint("moved", self.move())
            if not self.runners:
                break
            yield from self.turn(self.smallest_squares())
        row, column = self.printed_exit()
        yield Event("ended", row, column)
        return f"{self.steps}\n{row} {column}"

    def state(self) -> State:
        """A program keeps the runners as a list of cells, or as a count on each cell."""
        standing = list(self.runners.values())
        crowds = {cell: standing.count(cell) for cell in standing}
        return {
            "maze": placed(self.size, self.size, 0, self.walls),
            "runners": [[r + 1, c + 1] for r, c in standing],
            "runners_on": placed(self.size, self.size, 0, crowds),
            "exit": [self.exit[0] + 1, self.exit[1] + 1],
            "square": [self.square.top + 1, self.square.left + 1, self.square.side],
            "steps": self.steps,
        }
