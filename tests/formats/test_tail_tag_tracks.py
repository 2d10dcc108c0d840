"""Tail Tag's own constraint: what it refuses, and how it follows an edit."""

import pytest

from solutions.formats.changing import assign
from solutions.formats.declaring.parts import Slot
from solutions.formats.reading.cases import read_clean
from solutions.formats.reading.errors import InputError
from solutions.problems.tail_tag.format import FORMAT

TWO_TEAMS = "5 2 1\n1 2 0 1 2\n3 2 0 4 3\n" + "0 0 0 0 0\n" * 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3 1 1\n1 2 3\n0 0 0\n0 0 0\n", r"\(1, 1\) has 1 neighbour on a track"),
        ("3 1 1\n1 2 3\n4 4 4\n0 0 0\n", r"\(1, 2\) has 3 neighbours on a track"),
        ("3 1 1\n1 3 0\n4 4 0\n0 0 0\n", "needs one team"),
        ("3 1 1\n4 4 0\n4 4 0\n0 0 0\n", "needs one team"),
        ("3 1 1\n1 2 4\n4 0 2\n4 4 3\n", "needs one team"),
        ("3 1 1\n1 2 3\n4 0 4\n3 2 1\n", "needs one team"),
        ("3 2 1\n1 2 0\n4 3 0\n0 0 0\n", "M is 2, but the board has 1 track"),
    ],
)
def test_a_board_without_one_team_on_each_closed_track_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read_clean(FORMAT, text)


def test_a_team_that_loses_its_tail_gets_shorter():
    data = read_clean(FORMAT, TWO_TEAMS)
    assign(FORMAT, data, Slot("board", 1, 0), 4)
    assert data["board"][:2] == [[1, 2, 0, 1, 2], [4, 3, 0, 4, 3]]


def test_shrinking_clears_a_headless_track_but_drawing_keeps_it():
    drawn, shrunk = (read_clean(FORMAT, TWO_TEAMS) for _ in range(2))
    assign(FORMAT, drawn, Slot("board", 0, 0), 0)
    FORMAT.mend(drawn)
    assert (drawn["M"], drawn["board"][1]) == (1, [3, 2, 0, 4, 3])
    shrunk["board"][0][0] = 0
    FORMAT.mend(shrunk)
    assert (shrunk["M"], shrunk["board"][1]) == (1, [0, 0, 0, 4, 3])
