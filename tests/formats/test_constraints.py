"""Each constraint names its fault, and mends what an edit or a shrinking step breaks."""

import pytest

from solutions.formats.changing import assign
from solutions.formats.declaring.parts import Slot
from solutions.formats.reading.cases import is_official, read_clean
from solutions.formats.reading.errors import InputError
from solutions.formats.shrinking import apply, steps
from tests.support.formats import FLEET, MAZE, POND, TIMETABLE

A_FLEET = "3 3\n0 2 0\n0 0 3\n1 0 0\n1 2 3\n1 2 3\n3 2 1\n2 3 1\n"
A_POND = "3 3 3\n1 1 5\n2 3 9\n3 2 7\n"
A_MAZE = "3 5\n#####\n#K.*#\n#####\n"


def assigned(format, text, slot, value):
    data = read_clean(format, text)
    assign(format, data, Slot(*slot), value)
    return format.write(data)


def shrunk(format, text, still_fails):
    data = read_clean(format, text)
    while True:
        tried = (apply(format, data, step) for step in steps(format, data))
        smaller = next((it for it in tried if it and still_fails(it)), None)
        if smaller is None:
            return format.write(data)
        data = smaller


@pytest.mark.parametrize(
    ("format", "text", "message"),
    [
        (MAZE, "3 5\n#####\n#K.K#\n#####\n", "line 3: the number of keys is 2, but should be exa"),
        (MAZE, "3 5\n#####\n#...#\n#####\n", "the number of keys is 0"),
        (MAZE, "3 6\n######\n#K***#\n######\n", "the number of gems is 3, but should be from 0"),
        (MAZE, "3 5\n#####\n#K..#\n##.##\n", "line 4: value 3 is '.', but the outer ring"),
        (POND, "3 3 2\n1 2 5\n1 2 6\n", "line 3: cell (1, 2) appears twice"),
        (POND, "3 3 2\n1 2 5\n2 2 5\n", "line 3: size 5 appears twice"),
        (TIMETABLE, "3\n2\n5\n5\n", "line 4: t = 5 must be larger than the 5 before it"),
        (FLEET, A_FLEET.replace("3 2 1", "3 2 2"), "line 7: 2 appears twice"),
        (FLEET, A_FLEET.replace("0 0 3", "0 0 2"), "line 3: ship 2 appears twice"),
        (FLEET, A_FLEET.replace("0 0 3", "0 0 0"), "ship 3 is not on the board"),
    ],
)
def test_a_fault_is_named(format, text, message):
    with pytest.raises(InputError) as caught:
        read_clean(format, text)
    assert message in caught.value.text.en


def test_a_stretched_count_is_read_but_not_official():
    text = "3 5\n#####\n#K**#\n#####\n"
    assert MAZE.write(read_clean(MAZE, text)) == text
    assert not is_official(MAZE, text)
    assert is_official(MAZE, A_MAZE)


def test_placing_the_only_piece_moves_it():
    assert assigned(MAZE, A_MAZE, ("maze", 1, 2), "K") == "3 5\n#####\n#.K*#\n#####\n"


def test_the_border_stays_wall():
    assert assigned(MAZE, A_MAZE, ("maze", 0, 2), ".") == A_MAZE


def test_taking_a_distinct_value_swaps():
    assert assigned(POND, A_POND, ("fish", 1, 2), 5) == "3 3 3\n1 1 9\n2 3 5\n3 2 7\n"


def test_setting_a_value_of_a_permutation_swaps():
    assert assigned(FLEET, A_FLEET, ("orders", 1, 0), 1) == A_FLEET.replace("3 2 1", "1 2 3")


def test_removing_a_numbered_piece_closes_the_gap_in_every_table():
    expected = "3 2\n0 0 0\n0 0 2\n1 0 0\n1 3\n1 2 3\n2 3 1\n"
    assert assigned(FLEET, A_FLEET, ("sea", 0, 1), 0) == expected


def test_taking_a_pieces_number_trades_numbers_and_each_keeps_its_entries():
    expected = "3 3\n0 2 0\n0 0 1\n3 0 0\n3 2 1\n2 3 1\n3 2 1\n1 2 3\n"
    assert assigned(FLEET, A_FLEET, ("sea", 1, 2), 1) == expected


def test_shrinking_a_record_list_reaches_the_one_record_that_matters():
    def has_big_fish(data):
        return any(size >= 8 for *_, size in data["fish"])

    assert shrunk(POND, A_POND, has_big_fish) == "2 2 1\n1 1 8\n"


def test_shrinking_keeps_numbers_and_permutations_legal():
    def has_reversed_order(data):
        return [3, 2, 1] in data["orders"]

    assert shrunk(FLEET, A_FLEET, has_reversed_order) == "2 1\n1 0\n0 0\n1\n3 2 1\n"
