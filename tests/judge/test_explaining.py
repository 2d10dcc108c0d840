"""The step and the line where a wrong program parts from the rules."""

import pytest

from solutions.judge.explaining.course import Moment, course_of
from solutions.judge.explaining.edits import edits
from solutions.judge.explaining.printed import printed_boards
from solutions.judge.explaining.repairs import is_harmless
from solutions.judge.explaining.sampling import from_prints
from solutions.judge.explaining.telling import when
from solutions.judge.explaining.views import views
from solutions.judge.report import Attempt
from solutions.judge.runs import Outcome
from solutions.problems import find_problem
from tests.support.dust import DUST, LEAKY, RIGHT
from tests.support.explaining import explained, line_of

ROBOT = find_problem("robot-vacuum")
VACUUM = """\
n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
steps, count = [(-1, 0), (0, 1), (1, 0), (0, -1)], 0
done = {start}
def is_dirty(r, c):
    return room[r][c] == 0 and not {is_done}
while True:
    if is_dirty(r, c):
        {clean}
        count += 1
    if any(is_dirty(r + dr, c + dc) for dr, dc in steps):
        d = (d + 3) % 4
        if is_dirty(r + steps[d][0], c + steps[d][1]):
            r, c = r + steps[d][0], c + steps[d][1]
    else:
        r, c = r - steps[d][0], c - steps[d][1]
        if room[r][c] == 1:
            break
print(count)
"""
STATES = {
    "in place": ("[line[:] for line in room]", "done[r][c] == 2", "done[r][c] = 2"),
    "own marks": ("[line[:] for line in room]", "done[r][c] == 7", "done[r][c] = 7"),
    "padded": ("[[0] * (m + 2) for _ in range(n + 2)]", "done[r+1][c+1]", "done[r+1][c+1] = 1"),
    "rows on top": ("[[0] * m for _ in range(n + 3)]", "done[r+3][c]", "done[r+3][c] = 1"),
    "transposed": ("[[False] * n for _ in range(m)]", "done[c][r]", "done[c][r] = True"),
    "one-based set": ("set()", "(r + 1, c + 1) in done", "done.add((r + 1, c + 1))"),
    "bit mask": ("0", "done >> r * m + c & 1", "done |= 1 << r * m + c"),
}


def vacuum(state):
    start, is_done, clean = STATES[state]
    return VACUUM.format(start=start, is_done=is_done, clean=clean)


@pytest.mark.parametrize("state", STATES)
def test_right_state_in_any_style_is_not_blamed_for_a_wrong_answer(state):
    found = explained(ROBOT, vacuum(state).replace("print(count)", "print(count + (n == 5))"))
    assert found.divergence is None


@pytest.mark.parametrize("state", [it for it in STATES if it != "bit mask"])
def test_wrong_state_in_any_style_is_found(state):
    never_backs_up = vacuum(state).replace("room[r][c] == 1", "not is_dirty(r, c)")
    found = explained(ROBOT, never_backs_up).divergence
    assert found.at.cells
    assert found.witness.reading.variable in ("done", "r", "c", "d", "count")


def test_a_board_is_seen_under_extra_rows():
    tall = [[0, 0], [0, 0], [0, 0], [1, 2], [3, 4]]
    assert ((1, 2), (3, 4)) in [view.of(tall, (2, 2)) for view in views(tall, (2, 2))]


def test_it_gives_the_phase_the_cells_and_the_line():
    found = explained(DUST, LEAKY).divergence
    assert (found.agreed.checkpoint, found.at.moment.checkpoint) == ("blown", "spread")
    purifier = [r for r, row in enumerate(found.at.ours) if row[0] == -1]
    assert (purifier[1], 0) in found.at.cells
    assert found.line in (line_of(LEAKY, "+= share"), line_of(LEAKY, "-= share"))


@pytest.mark.parametrize("ordinal", ["1st", "2nd", "3rd", "4th", "11th", "13th", "21st", "112th"])
def test_a_moment_is_told_by_how_often_its_phase_has_come(ordinal):
    told = when(ROBOT, Moment("backed_up", int(ordinal[:-2]), 0, {}))
    assert told.en == f"the moment after the robot backs up for the {ordinal} time"


def test_a_later_phase_is_not_blamed_for_one_that_could_not_be_compared():
    overwrites = RIGHT.replace("new[r][c] -= share", "new[r][c] = board[r][c] - share")
    found = explained(DUST, overwrites).divergence
    assert (found.unseen or found.at.moment).checkpoint == "spread"
    assert found.line is None or found.line < line_of(RIGHT, "def blow")


@pytest.mark.parametrize("printing", ["print(*row)", "print(row)"])
def test_printed_boards_serve_where_the_variables_cannot_be_seen(printing):
    show = f"    for row in board: {printing}\n"
    source = LEAKY.replace("    blow(top, 1)\n", f"    print('spread')\n{show}    blow(top, 1)\n")
    found = explained(DUST, source, "other")
    assert found.divergence.at.moment.checkpoint == "spread"
    assert found.as_json()["divergence"]["variable"] is None


@pytest.mark.parametrize(
    "text",
    [
        "turn 1\n1 2\n3 4",
        "[[1, 2], [3, 4]]",
        "[1, 2]\n[3, 4]\n",
        "--\n12\n34\n7",
        "move\n1 2\n3 4",
        "t=\n12\n34",
        "| 1 | 2 |\n|3|4|",
    ],
)
def test_a_board_is_read_however_it_is_printed(text):
    assert printed_boards(text, 2, 2).values == [[[1, 2], [3, 4]]]


def test_the_lines_of_an_answer_are_not_read_as_a_board():
    whale, case = find_problem("whale"), "2 1 1 1\n0 0\n0 0\n"
    answer = whale.solve(case)
    outcome = Outcome("ok", f"visited\n1 1\n0 0\n{answer}\n")
    sample = from_prints(Attempt((case,), (answer,), outcome, bare=answer), course_of(whale, case))
    assert sample.trace.values == [[[1, 1], [0, 0]]]


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ("0 <= x < C", "0 < x < C", "as `if 0 <= y < R and 0 <= x < C:`"),
        ("new = [row[:] for row in board]", "new = board[:]", "for part in board]"),
        ("    new[r][c] -= share", "new[r][c] -= share", "indented further in"),
    ],
)
def test_a_slip_of_one_line_gets_its_repair(right, wrong, told):
    found = explained(DUST, RIGHT.replace(right, wrong))
    assert found.repair.line == line_of(RIGHT, right)
    assert told in found.notes[0].en


def test_an_edit_that_only_fits_the_counterexample_is_no_repair():
    assert explained(DUST, LEAKY).repair is None


@pytest.mark.parametrize("source", ["import os", "from shutil import rmtree", "__import__('os')"])
def test_a_program_that_can_reach_the_machine_is_never_edited(source):
    assert is_harmless("import sys\nfrom collections import deque")
    assert not is_harmless(source)


def test_an_edit_keeps_the_rest_of_its_line():
    assert (1, "가, 나 = '한글', 1 <= 2  # 주석") in edits("가, 나 = '한글', 1 < 2  # 주석\r\n")
