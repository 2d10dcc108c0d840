"""Tools that the problems' generators share."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

from solutions.grid import Cell, cells

T = TypeVar("T")


def grow(rng: Random, size: float, low: int, high: int) -> int:
    """A number near `low` at size 0 and near `high` at size 1, where it often is `high`."""
    top = min(high, low + 1 + round((high - low) * size))
    return rng.choice((top, rng.randint((low + top) // 2, top), rng.randint(low, top)))


def scatter(rng: Random, rows: int, columns: int, weights: Mapping[T, float]) -> list[list[T]]:
    """A board whose cells are drawn one by one with these weights."""
    return [rng.choices(list(weights), list(weights.values()), k=columns) for _ in range(rows)]


def sprinkle(rng: Random, board: list[list[T]], values: Sequence[T], over: T) -> list[Cell]:
    """Put the values on different cells that hold `over`, as many as there is room for."""
    free = [cell for cell, value in cells(board) if value == over]
    chosen = rng.sample(free, min(len(values), len(free)))
    for (r, c), value in zip(chosen, values):
        board[r][c] = value
    return chosen


def walled(inner: Sequence[Sequence[T]], wall: T) -> list[list[T]]:
    edge = [wall] * (len(inner[0]) + 2)
    return [edge, *([wall, *row, wall] for row in inner), list(edge)]
