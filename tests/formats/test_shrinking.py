"""Shrinking keeps an input legal, and ends where no single change makes it smaller."""

from random import Random

import pytest

from solutions.formats.changing import KEEP, Splice, clone, resize
from solutions.formats.declaring.constraints import Border, Distinct, Increasing
from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid, records
from solutions.formats.reading.cases import is_official, read_clean
from solutions.formats.shrinking import apply, measure, steps
from solutions.judge.report import Attempt
from solutions.judge.runs import Outcome
from solutions.judge.session import Session, drive
from solutions.judge.shrinking import shrink
from solutions.judge.trials import random_trials
from solutions.language import Text
from solutions.problems import load_problem, slugs

ANY = Text("anything", "아무것")


def place(first, last_row, last_column):
    return (
        Number("r", first, last_row, ANY, role="row"),
        Number("c", first, last_column, ANY, role="column"),
    )


ROOM = grid("room", "N", "M", Choice("cell", {0: ANY, 1: ANY}, ANY), about=ANY, draw={}.get)
WALLED = Format(
    Header(Number("N", 3, 20, ANY), Number("M", 3, 20, ANY)),
    records("walker", 1, *place(0, "N-1", "M-1"), about=ANY),
    ROOM,
    constraints=[Border(ROOM, 1)],
    output=ANY,
)

COINS = records("coins", "K", *place(1, "N", "N"), Number("worth", 1, 99, ANY), about=ANY)
EVENTS = records("events", "L", Number("X", 1, 1000, ANY), about=ANY)
LISTED = Format(
    Header(Number("N", 2, 20, ANY), Number("K", 0, 20, ANY)),
    COINS,
    Header(Number("L", 1, 20, ANY)),
    EVENTS,
    board=("N", "N"),
    constraints=[Distinct(COINS, "r", "c", noun=ANY), Increasing(EVENTS)],
    output=ANY,
)


class Unsolved:
    """As much of a problem as shrinking needs."""

    def __init__(self, format):
        self.format = format

    def solve(self, text):
        return "right"


def shrunk(format, text, fails):
    def outcome(text):
        assert is_official(format, text), text
        return Outcome("ok", "wrong" if fails(read_clean(format, text)) else "right")

    failure = Attempt((text,), ("right",), outcome(text))
    assert failure.verdict == "wrong_answer"
    asking = shrink(Session(Unsolved(format)), failure, 1, budget=float("inf"))
    smallest, complete = drive(asking, lambda request: [outcome(r.input) for r in request.runs])
    assert complete
    return smallest.input


def test_a_cut_takes_its_records_along_and_renumbers_the_rest():
    data = read_clean(LISTED, "4 4\n1 1 5\n2 1 6\n3 3 7\n4 4 8\n1\n1\n")
    resize(LISTED, data, Splice(1, 1), Splice(2, 1))
    assert LISTED.write(data) == "3 2\n1 1 5\n3 3 8\n1\n1\n"


def test_a_record_that_must_exist_steps_out_of_a_cut():
    data = read_clean(WALLED, "5 3\n3 1\n1 1 1\n1 0 1\n1 0 1\n1 0 1\n1 1 1\n")
    resize(WALLED, data, Splice(2, 2), KEEP)
    assert WALLED.write(data) == "3 3\n1 1\n1 1 1\n1 0 1\n1 1 1\n"


def test_the_outer_wall_closes_after_a_cut_and_around_new_cells():
    data = read_clean(WALLED, "4 3\n2 1\n1 1 1\n1 0 1\n1 0 1\n1 1 1\n")
    resize(WALLED, data, Splice(0, 1), Splice(2, 0, 1))
    assert WALLED.write(data) == "3 4\n1 1\n1 1 1 1\n1 0 0 1\n1 1 1 1\n"


def test_a_walled_room_shrinks_around_what_matters():
    def wall_to_the_left(data):
        [[r, c]] = data["walker"]
        return c > 1 and data["room"][r][c - 1 : c + 1] == [1, 0]

    text = "5 6\n3 4\n1 1 1 1 1 1\n1 0 1 0 0 1\n1 1 0 0 1 1\n1 0 0 1 0 1\n1 1 1 1 1 1\n"
    assert shrunk(WALLED, text, wall_to_the_left) == "3 4\n1 2\n1 1 1 1\n1 1 0 1\n1 1 1 1\n"


def test_a_list_keeps_only_the_records_that_matter():
    def rich(data):
        return any(worth >= 37 for _, _, worth in data["coins"])

    text = "9 4\n2 7 11\n8 5 90\n3 3 36\n9 9 2\n3\n5\n70\n900\n"
    assert shrunk(LISTED, text, rich) == "2 1\n1 1 37\n1\n1\n"


def test_a_timetable_moves_forward_with_its_gaps_kept():
    def five_apart(data):
        times = [time for [time] in data["events"]]
        return any(time + 5 in times for time in times)

    assert shrunk(LISTED, "2 0\n4\n30\n700\n705\n990\n", five_apart) == "2 0\n2\n1\n6\n"


def single_changes(data):
    """One record fewer, or one number lower by one, written without the code under test."""
    for name in ("coins", "events"):
        for line, record in enumerate(data[name]):
            fewer = clone(data)
            del fewer[name][line]
            yield fewer
            for offset in range(len(record)):
                lower = clone(data)
                lower[name][line][offset] -= 1
                yield lower
    yield data | {"N": data["N"] - 1}


@pytest.mark.parametrize("seed", range(20))
def test_no_single_change_improves_on_a_shrunk_list(seed):
    rng = Random(seed)
    spots = rng.sample([(r, c) for r in range(1, 16) for c in range(1, 16)], 6)
    start = {
        "N": 15,
        "coins": [[r, c, rng.randint(1, 99)] for r, c in spots],
        "events": [[time] for time in sorted(rng.sample(range(1, 1001), 4))],
    }

    def checksum(data):
        return sum(r * worth + c for r, c, worth in data["coins"]) + data["events"][-1][0]

    def fails(data):
        return len(data["coins"]) >= 2 and checksum(data) % 7 == checksum(start) % 7

    smallest = read_clean(LISTED, shrunk(LISTED, LISTED.write(start), fails))
    assert fails(smallest)
    for text in map(LISTED.write, single_changes(smallest)):
        assert not (is_official(LISTED, text) and fails(read_clean(LISTED, text))), text


@pytest.mark.parametrize("slug", slugs())
def test_each_problem_shrinks_through_legal_inputs_to_a_local_minimum(slug):
    problem = load_problem(slug)
    format = problem.format
    for trial in random_trials(problem, 1, 3, largest=0.05):
        start = read_clean(format, trial.input)
        half = measure(format, start)[2] // 2

        def fails(data, half=half):
            return measure(format, data)[2] >= half

        smallest = read_clean(format, shrunk(format, trial.input, fails))
        assert measure(format, smallest) <= measure(format, start)
        for step in steps(format, smallest):
            if smaller := apply(format, smallest, step):
                assert smaller == read_clean(format, format.write(smaller)), "a size is out of step"
                assert not fails(smaller)
