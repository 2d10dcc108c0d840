"""Inputs that are more than a board: lists, graphs, groups, commands and shared lines."""

import pytest

from solutions.formats import editing
from solutions.formats.changing import clone, drop, settle
from solutions.formats.reading.cases import read_clean
from solutions.formats.reading.errors import InputError
from solutions.formats.reading.pastes import read_paste
from solutions.formats.shrinking import apply, steps
from solutions.problems import load_problem
from solutions.problems.answering import notes
from tests.support.shapes import (
    CLUB,
    DANCES,
    GARDEN,
    INPUTS,
    LIBRARY,
    NECKLACE,
    QUILT,
    TARGET,
    TRACK,
)

NO_MOLES = "2 0 0 0\n\n0 0\n0 0\n"


def data_of(format):
    return read_clean(format, INPUTS[format])


def smaller_inputs(format, data):
    return filter(None, (apply(format, data, step) for step in steps(format, data)))


def shrunk(format, fails):
    data = data_of(format)
    assert fails(data)
    while smaller := next(filter(fails, smaller_inputs(format, data)), None):
        data = smaller
    return format.write(data)


@pytest.mark.parametrize(("format", "text"), [*INPUTS.items(), (GARDEN, NO_MOLES)])
def test_an_input_is_written_back_and_may_be_on_one_line(format, text):
    data = read_clean(format, text)
    assert read_paste(format, text) == ([(data, text, [], None)], [])
    for spelling in (" ".join(text.split()), text.lower().replace("\n", "\r\n\r\n")):
        assert [case.text for case in read_paste(format, spelling).cases] == [text]


def test_the_data_leaves_out_what_only_the_text_needs():
    assert data_of(CLUB)["friends"] == [[2, 4], [1, 4], [], [2, 1]]
    assert data_of(GARDEN)["moles"] == [[0, 0], [2, 2]]
    assert data_of(DANCES)["dances"][1] == {"n": 2, "moves": [["R-", "L+"]]}
    assert LIBRARY.write({"n": 2, "books": [[2]], "requests": [[400]]}) == "2\n100 2 1 2\n400\n"


def test_a_row_of_letters_is_no_heading():
    text = "1 1\nTC\nCT\n1 1\n1 1\n0\n"
    assert read_paste(QUILT, text.replace("\n", "\r\n")).cases[0].text == text


@pytest.mark.parametrize(
    ("format", "right", "wrong", "message"),
    [
        (NECKLACE, "1 0 2", "1 1 2", "line 3: the values add up to 4, but should add up to 3"),
        (CLUB, "2 1 4", "3 1 4", "line 4 has 3 values, not 4 (k = 3)"),
        (CLUB, "2 1 4", "2 1 3", "line 4: member 2 lists 3, but 3 does not list 2"),
        (CLUB, "\n0\n", "\n1 3\n", "line 5: member 3 lists itself"),
        (CLUB, "\n0\n", "\n4 1 2 3 4\n", "line 5: 4 is not a whole number from 0 to 3"),
        (DANCES, "R- L+", "R- L", "line 5: L is not 'L+', 'L-', 'R+' or 'R-'"),
        (DANCES, "2\n3", "3\n3", "ends after line 5: dance 3 of 3 is missing"),
        (LIBRARY, "100 3", "200 3", "line 2: the line must start with 100, not 200"),
        (LIBRARY, " 2 3\n", " 2\n", "line 2 has 6 values, not 7 (100 n m shelf …)"),
        (LIBRARY, " 4 3 1 2 3\n", "\n", "line 2 has 2 values, not 3 (100 n m)"),
        (LIBRARY, "500 3", "600 3", "line 5: 600 is not 200, 300, 400 or 500"),
        (LIBRARY, "500 3", "500", "line 5 has 1 value, not 2 (500 shelf)"),
        (LIBRARY, "200 81", "200 700", "line 6: ticket 700 appears twice"),
        (LIBRARY, "500 3\n200 81 2", "400\n400", "line 6: command 400 comes 3 times"),
        (GARDEN, "3 2 1 2", "3 3 1 2", "line 1: 3 is not a whole number from 0 to 2"),
        (GARDEN, "0 0 2 2", "0 0 2", "line 2 has 3 values, not 4"),
        (
            GARDEN,
            "0 0 0\n",
            "1 1 1\n",
            "line 4: the number of stones is 5, but should be from 0 to 3",
        ),
        (TARGET, "5\n", "4\n", "line 1: 4 is not odd and from 3 to 9 (N)"),
        (TRACK, "6 3 3", "6 0 3", "line 1: N = 0 is past the size limit"),
    ],
)
def test_a_fault_is_blamed_on_its_line(format, right, wrong, message):
    with pytest.raises(InputError) as raised:
        read_paste(format, INPUTS[format].replace(right, wrong, 1))
    assert message in raised.value.text.en


@pytest.mark.parametrize(
    ("format", "count", "gone", "expected"),
    [
        (NECKLACE, "N", [1], "3\n7 5 12\n1 0 1\n"),
        (CLUB, "N", [1], "3\n10 30 40\n1 3\n0\n1 1\n"),
        (DANCES, "T", [0], "1\n2\nR- L+\n"),
        # The shelf takes its book along, and the book the request for it.
        (LIBRARY, "n", [0], "5\n100 2 3 2 1 2\n200 700 3\n400\n500 2\n300 700\n"),
        (GARDEN, "M", [0, 1], "3 2 1 0\n\n0 1 0\n0 0 0\n1 0 0\n"),
        (TRACK, "N", [1], "4 2 3\n1 2 5 6\n0 13\n31 0\n3\n1\n2\n"),
        (TRACK, "P", [1], "6 3 2\n1 2 3 4 5 6\n0 12 13\n21 0 23\n31 32 0\n2\n1\n"),
    ],
)
def test_what_depends_on_a_count_follows_it(format, count, gone, expected):
    data = data_of(format)
    drop(format, data, count, gone)
    settle(format, data)
    assert format.write(data) == expected


def borrowed_and_returned(data):
    tickets = [request[1] for request in data["requests"] if request[0] in (200, 300)]
    return len(set(tickets)) < len(tickets)


@pytest.mark.parametrize(
    ("format", "fails", "smallest"),
    [
        (NECKLACE, lambda data: data["knots"][0][0] and 30 in data["beads"][0], "2\n30 1\n1 0 0\n"),
        (CLUB, lambda data: any(data["friends"]), "2\n1 1\n1 2\n1 1\n"),
        (DANCES, lambda data: any("R+" in it["moves"][0] for it in data["dances"]), "1\n1\nR+\n"),
        (LIBRARY, borrowed_and_returned, "3\n100 1 1 1\n200 1 1\n300 1\n"),
        (GARDEN, lambda data: True, NO_MOLES),
        (
            QUILT,
            lambda data: ["T", "C"] in [it[-2:] for it in data["cloth"]],
            "1 1\nTC\nTT\n0 0\n0 0\n0\n",
        ),
        (
            TARGET,
            lambda data: data["rings"][data["N"] // 2][data["N"] // 2] == 9,
            "3\n0 0 0\n0 9 0\n0 0 0\n",
        ),
    ],
)
def test_shrinking_keeps_only_what_matters(format, fails, smallest):
    assert shrunk(format, fails) == smallest


@pytest.mark.parametrize("format", INPUTS)
def test_every_step_leaves_sizes_in_step_and_its_input_alone(format):
    data = data_of(format)
    found = list(smaller_inputs(format, data))
    assert found
    assert all(it == read_clean(format, format.write(it)) for it in found)
    assert data == data_of(format)


def test_the_largest_list_of_commands_fits_a_paste_with_its_answers():
    most = 100_000
    text = LIBRARY.write({"n": most, "books": [[most] * most], "requests": [[500, 1]] * (most - 1)})
    [case] = read_paste(LIBRARY, text + "7\n" * most).cases
    assert (case.text, case.posted_answer.split()) == (text, ["7"] * most)


@pytest.mark.parametrize(
    ("format", "tail", "posted"),
    [
        (DANCES, "xy\nzz\nyx\nxx", "xy zz yx xx"),
        (DANCES, "예제 출력 1\nxy\nzz\nyx\nxx", "xy zz yx xx"),
        (DANCES, "답: xy zz", "xy zz"),
        (DANCES, "답: 모르겠어요", None),
        (LIBRARY, "3\n-1\n12", "3 -1 12"),
        (LIBRARY, "Output:\n3\n-1", "3 -1"),
        (LIBRARY, "Output:", ""),
        (LIBRARY, "출력: (없음)", ""),
        (GARDEN, "Output:\r\n#1 0 4\r\n#2 5", "#1 0 4 #2 5"),
        (GARDEN, "답: #1 0 4", "#1 0 4"),
    ],
)
def test_answers_of_other_shapes_may_be_posted(format, tail, posted):
    cases = read_paste(format, (INPUTS[format] + tail + "\n") * 2).cases
    assert [(case.text, case.posted_answer) for case in cases] == [(INPUTS[format], posted)] * 2


@pytest.mark.parametrize(
    ("posted", "ours", "note"),
    [
        ("", "", "the posted answer agrees"),
        ("", "4", "the posted answer is empty, but ours is not"),
        ("4", "", "the posted answer, 4, differs from our empty answer"),
        ("1 " * 30 + "2", "1\n" * 31, "the posted answer differs at value 31: it has 2, not 1"),
        ("1 " * 30, "1\n" * 31, "the posted answer differs in length: it has 30 values, not 31"),
    ],
)
def test_a_note_says_where_a_posted_answer_differs(posted, ours, note):
    paste = read_paste(LIBRARY, f"{INPUTS[LIBRARY]}Output:\n{posted}")
    assert notes(paste, [ours])[-1].en == note


def test_a_broken_case_does_not_pass_for_the_rest_of_an_answer():
    with pytest.raises(InputError, match="line 7 has 3 values, not 4"):
        read_paste(GARDEN, INPUTS[GARDEN] + "답: 5\n2 0 0\n0 0\n0 0")


def test_only_a_board_with_something_on_it_is_drawable():
    assert [format for format in INPUTS if format.drawable] == [GARDEN, QUILT, TARGET]


@pytest.mark.parametrize(
    ("format", "wanted", "expected"),
    [
        (QUILT, 1, "1 2\nTT\nTT\n1 2\n5 6\n1 1\n"),
        (TARGET, 4, "3\n1 1 1\n1 2 2\n1 2 9\n"),
        (GARDEN, 2, "2 1 1 1\n0 0\n0 1\n0 0\n"),
    ],
)
def test_a_smaller_board_takes_every_table_along(format, wanted, expected):
    data = data_of(format)
    editing.set_number(format, data, "N", wanted)
    assert format.write(data) == expected


def test_an_odd_size_grows_to_the_next_odd_one():
    data = data_of(TARGET)
    editing.set_number(TARGET, data, "N", 6)
    assert (data["N"], len(data["rings"])) == (7, 7)


@pytest.mark.parametrize("format", [GARDEN, QUILT, TARGET])
def test_every_brush_leaves_an_input_that_can_be_read_back(format):
    start = data_of(format)
    for brush in editing.brushes(format, start):
        data = clone(start)
        editing.paint(format, data, brush, [], (2, 2))
        assert read_paste(format, format.write(data)).cases[0].data == data
        assert editing.scene(format, data).board


@pytest.mark.parametrize(
    "token", ["0", "100001", "-1", "²", "1_0", "+1", pytest.param("1" * 5000, id="long")]
)
def test_a_wide_range_refuses_what_a_narrow_one_does(token):
    gifts = load_problem("gift-factory").format
    assert read_clean(gifts, "1\n100 100000 1 100000\n")["belts"] == [[100_000]]
    with pytest.raises(InputError, match="is not"):
        read_clean(gifts, f"1\n100 100000 1 {token}\n")
