"""The crates' example, against a search through every set of crates that might move."""

import random
from itertools import combinations

from scripts.site.technique_page import EXAMPLES
from solutions import grid
from solutions.techniques.chain_reactions import example


def pushed_by_trial(board, first, step):
    """Move the smallest set of crates that includes the first and collides with nothing."""
    things = {cell: it for cell, it in grid.cells(board) if it != "."}
    others = sorted(set(things.values()) - {first, "#"})
    for count in range(len(others) + 1):
        for chosen in combinations(others, count):
            after = {
                grid.ahead(cell, step) if it in (first, *chosen) else cell: it
                for cell, it in things.items()
            }
            if len(after) == len(things) and all(grid.inside(board, cell) for cell in after):
                return grid.placed(len(board), len(board[0]), ".", after)
    return board


def test_a_push_moves_the_fewest_crates_that_make_room_or_none():
    rng, cancelled, chained = random.Random(1), 0, 0
    for _ in range(1000):
        rows, columns = rng.randint(1, 5), rng.randint(1, 5)
        board = [rng.choices("............ABCDE#", k=columns) for _ in range(rows)]
        step = rng.choice(grid.SIDES)
        expected, chain = pushed_by_trial(board, "A", step), example.collect(board, "A", step)
        example.push(board, "A", step)
        assert board == expected
        cancelled += not chain
        chained += len(chain) > 1
    assert min(cancelled, chained) > 20


def test_the_pages_second_push_is_cancelled_by_the_wall_alone():
    text = (EXAMPLES / "chain_reactions" / "input.txt").read_text("utf-8")
    assert example.solve(text).split() == [".ABBD..", ".A..DE.", ".ACCD..", "...C#.."]
    unwalled = example.solve(text.replace("#", "."))
    assert unwalled.split() == ["..ABBD.", "..A..DE", "..ACCD.", "....C.."]
