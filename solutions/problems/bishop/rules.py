from collections.abc import Iterator, Sequence
from functools import cached_property

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, Direction, find, placed, ray
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

Diagonal = tuple[Cell, Cell]  # its two ends
RISING, FALLING = (-1, 1), (1, 1)


class Bishop(Rules):
    """Backtracking, one colour at a time, that leaves a branch once it cannot beat the best."""

    def __init__(self, data: Data) -> None:
        self.board: list[list[int]] = data["board"]
        self.size = len(self.board)
        self.settled: list[Cell] = []  # the best of the colours that are done
        self.start()

    def start(self) -> None:
        """These belong to the search of one colour."""
        self.bishops: list[Cell] = []
        self.best: list[Cell] = []
        self.moves = 0

    def colour(self, cell: Cell) -> int:
        return (cell[0] + cell[1]) % 2

    def reach(self, cell: Cell, direction: Direction) -> Cell:
        """The farthest cell that a bishop attacks this way. Nothing stops it but the edge."""
        return [cell, *ray(self.board, cell, direction)][-1]

    @cached_property
    def diagonals(self) -> dict[Cell, list[Diagonal]]:
        """The rising and the falling diagonal through each allowed cell."""
        return {
            cell: [
                (self.reach(cell, (-r, -c)), self.reach(cell, (r, c))) for r, c in (RISING, FALLING)
            ]
            for cell in find(self.board, 1)
        }

    def attacks(self, bishop: Cell, cell: Cell) -> bool:
        (rising, falling), through = self.diagonals[bishop], self.diagonals[cell]
        return rising == through[0] or falling == through[1]

    def room(self, cells: Sequence[Cell]) -> int:
        """No more bishops fit on these cells: each needs a diagonal of either kind to itself."""
        return min(len({self.diagonals[cell][kind] for cell in cells}) for kind in (0, 1))

    def choices(self, free: Sequence[Cell]) -> Sequence[Cell]:
        """Where the next bishop may go."""
        return free

    def search(self, free: Sequence[Cell]) -> Iterator[Event]:
        for index, cell in enumerate(self.choices(free)):
            if len(self.bishops) + self.room(free[index:]) <= len(self.best):
                yield Event("pruned", free[index:])
                return
            safe = [later for later in free[index + 1 :] if not self.attacks(cell, later)]
            self.bishops.append(cell)
            is_record = len(self.bishops) > len(self.best)
            if is_record:
                self.best = list(self.bishops)
            yield Event("placed", cell, safe, is_record)
            yield from self.search(safe)
            self.bishops.pop()
            yield Event("undone", cell, free[index + 1 :])

    def search_colour(self, colour: int) -> Play[int]:
        allowed = [cell for cell in self.diagonals if self.colour(cell) == colour]
        most = self.room(allowed)
        yield Event("took_up", colour, allowed)
        for move in self.search(allowed):
            self.moves += 1
            yield move
            if len(self.best) == most:
                break
        self.bishops = list(self.best)
        yield Checkpoint("searched", colour, allowed)
        return len(self.best)

    def play(self) -> Play[int]:
        yield Event("began")
        counts = []
        for colour in (0, 1):
            counts.append((yield from self.search_colour(colour)))
            self.settled += self.best
            self.start()
        yield Event("added", *counts)
        return sum(counts)

    def state(self) -> State:
        """A program marks either the bishops' squares or their diagonals."""
        rising = {row + column for row, column in self.bishops}
        falling = {row - column + self.size - 1 for row, column in self.bishops}
        numbers = range(2 * self.size - 1)
        return {
            "bishops": placed(self.size, self.size, 0, dict.fromkeys(self.bishops, 1)),
            "rising": [int(number in rising) for number in numbers],
            "falling": [int(number in falling) for number in numbers],
            "best": len(self.best),
        }
