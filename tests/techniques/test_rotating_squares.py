"""The index formula, against cutting the square out and turning it whole."""

from itertools import product
from pathlib import Path

import pytest

from solutions import grid
from solutions.techniques.rotating_squares import example as puzzle

TILES = [list(row) for row in ("ABCDE", "FGHIJ", "KLMNO", "PQRST")]
SQUARES = [
    (top, left, side)
    for side in range(1, 5)
    for top, left in product(range(5 - side), range(6 - side))
]


def cut_turned_and_pasted(square, quarters):
    top, left, side = square
    piece = [row[left : left + side] for row in TILES[top : top + side]]
    for _ in range(quarters):
        piece = grid.transposed(reversed(piece))
    board = grid.copied(TILES)
    for row, letters in zip(board[top:], piece):
        row[left : left + side] = letters
    return board


@pytest.mark.parametrize(("clockwise", "quarters"), [(True, 1), (False, 3)])
def test_every_square_turns_with_its_riders(clockwise, quarters):
    for square in SQUARES:
        expected = cut_turned_and_pasted(square, quarters)
        assert puzzle.turned(TILES, square, clockwise) == expected
        for cell, letter in grid.cells(TILES):
            assert [puzzle.destination(square, cell, clockwise)] == grid.find(expected, letter)


def test_the_pages_input_and_the_change_that_it_suggests():
    text = Path(puzzle.__file__).with_name("input.txt").read_text("utf-8")
    assert puzzle.solve(text) == "ABCDE\nFGRMH\nKLSIJ\nPQTNO\n2 3 I"
    undone = text.replace("L 2 3 2", "L 1 2 3")
    assert puzzle.solve(undone) == "ABCDE\nFGHIJ\nKLMNO\nPQRST\n1 3 I"
