from itertools import takewhile

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.teen_shark.rules import Fish, TeenShark


class StopsAtEmptyCell(TeenShark):
    def landings(self) -> list[Cell]:
        return list(takewhile(lambda cell: cell in self.fish, self.in_front()))


class EatsTheLargest(TeenShark):
    def landings(self) -> list[Cell]:
        return sorted(super().landings(), key=lambda cell: self.fish[cell].number)[-1:]


class ForgetsTheTurn(TeenShark):
    def __init__(self, data: Data) -> None:
        super().__init__(data)
        self.as_given = {fish.number: fish for fish in self.fish.values()}

    def swim(self, cell: Cell) -> Cell:
        there = super().swim(cell)
        self.fish[there] = self.as_given[self.fish[there].number]
        return there


class TurnsClockwise(TeenShark):
    turn_degrees = 45


class LeavesOutFirstFish(TeenShark):
    def enter(self) -> Fish:
        prey = super().enter()
        self.total = 0
        return prey


class FishAvoidEmptyCells(TeenShark):
    def is_open(self, cell: Cell) -> bool:
        return cell in self.fish


FISH_IN_LISTS = (
    ("Fish = tuple[int, int]", "Fish = list[int]"),
    (
        """        board[row][column] = board[r][c]
        board[r][c] = (number, direction)
""",
        """        board[row][column][1] = direction
        board[row][column], board[r][c] = board[r][c], board[row][column]
""",
    ),
    ("(next(numbers), next(numbers) - 1)", "[next(numbers), next(numbers) - 1]"),
)

MISTAKES: dict[str, Wrong] = {
    "stops-at-empty-cell": StopsAtEmptyCell,
    "shallow-copy": Slip("wrong_answer", ("[line[:] for line in board]", "board[:]")),
    "shared-fish": Slip("wrong_answer", *FISH_IN_LISTS),
    "eaten-everywhere": Slip(
        "wrong_answer", *FISH_IN_LISTS, ("board[row][column] = EMPTY", "board[row][column][0] = 0")
    ),
    "incomplete-undo": Slip(
        "wrong_answer",
        ("    board = [line[:] for line in board]\n", ""),
        ("    return number", "    board[row][column] = (number, direction)\n    return number"),
    ),
    "forgets-the-turn": ForgetsTheTurn,
    "turns-clockwise": TurnsClockwise,
    "eats-the-largest": EatsTheLargest,
    "leaves-out-first-fish": LeavesOutFirstFish,
    "fish-avoid-empty-cells": FishAvoidEmptyCells,
}
