"""The spirals example, against a walker that steers by the cells it has visited."""

import random

import pytest

from solutions.grid import DOWN, LEFT, RIGHT, UP, ahead, placed, turned
from solutions.techniques.spirals import example


def steered(size, heading=RIGHT, turn=90):
    """Turn whenever the cell on that side is new."""
    path = [(size // 2, size // 2)]
    while len(path) < size * size:
        path.append(ahead(path[-1], heading))
        if ahead(path[-1], turned(heading, turn)) not in path:
            heading = turned(heading, turn)
    return path


@pytest.mark.parametrize(
    ("first", "turn", "corner"),
    [(RIGHT, 90, (0, 1)), (UP, 90, (0, 0)), (LEFT, -90, (0, 0)), (DOWN, -90, (1, 0))],
)
def test_each_order_of_steps_gives_the_spiral_in_the_pages_table(first, turn, corner, monkeypatch):
    monkeypatch.setattr(example, "STEPS", [turned(first, turn * run) for run in range(4)])
    for size in (1, 3, 5, 7, 9):
        path = example.spiral(size)
        assert path == steered(size, first, turn)
        assert path[-1] == (corner[0] * (size - 1), corner[1] * (size - 1))


@pytest.mark.parametrize("size", [3, 5])
def test_the_ant_turns_round_at_both_ends_without_resting(size):
    path, index, way = steered(size), 0, 1
    for steps in range(5 * size * size):
        assert example.place_after(path, steps) == path[index]
        index += way
        if index in (0, len(path) - 1):
            way = -way


def test_beads_end_where_rolling_one_cell_at_a_time_leaves_them():
    rng = random.Random(1)
    for size in (1, 3, 5, 7) * 10:
        path = steered(size)
        given = {cell: rng.randint(0, 3) for cell in path}
        beads = {cell: bead for cell, bead in given.items() if bead not in (0, 2)}
        for _ in path:
            for inner, outer in zip(path, path[1:]):
                if outer in beads and inner not in beads:
                    beads[inner] = beads.pop(outer)
        before, after = (
            "\n".join(" ".join(map(str, row)) for row in placed(size, size, 0, it))
            for it in (given, beads)
        )
        assert example.solve(f"{size} 2 0\n{before}") == f"{after}\nant: {path[0]}"
