"""The kinds of mistake that the page is told of, and that it is told of no others."""

import pytest

from solutions.browser.judging import describe
from solutions.judge.limits import limits_for
from solutions.judge.report import Attempt, Report
from solutions.judge.runs import Outcome
from solutions.judge.source import Source
from solutions.judge.summary import summarise
from solutions.problems import find_problem
from solutions.problems.mistake_kinds import KINDS
from tests.support.judging import check, in_exam_form

CASTLE = find_problem("castle-defense")
MISTAKES = {mistake.name: mistake for mistake in CASTLE.mistakes}


def kinds(report):
    found = describe(CASTLE, report, summarise(report, Source("", "python")), "en")["kinds"]
    assert set(found) <= KINDS.keys()
    assert "kinds" not in report.as_json()
    return found


def failed(status, **fields):
    example = CASTLE.examples[0]
    failure = Attempt((example.input,), (example.answer,), Outcome(status, "-7"))
    return Report(1, limits_for(CASTLE, "python"), failure=failure, **fields)


def test_a_named_mistake_gives_its_kind():
    program = CASTLE.program_with(MISTAKES["range-too-short"])
    assert kinds(check(CASTLE, program)) == ["off-by-one"]


def test_each_kind_of_several_mistakes_comes_once():
    names = "ties-to-the-right", "range-too-long", "ties-to-the-lower-row"
    report = failed("ok", mistakes=[MISTAKES[name] for name in names])
    assert kinds(report) == ["tie-break", "off-by-one"]


def test_a_named_cause_goes_before_the_verdict():
    report = failed("time_limit", failed_on="tiny", mistakes=[MISTAKES["bfs-without-visited"]])
    assert kinds(report) == ["traversal"]


@pytest.mark.parametrize(
    ("status", "kind"), [("runtime_error", "crash"), ("time_limit", "stopping")]
)
def test_a_program_that_never_answers(status, kind):
    assert kinds(check(CASTLE, lambda _: Outcome(status))) == [kind]


def test_a_time_out_on_a_large_input_is_too_slow_only_after_right_answers():
    report = failed("time_limit", failed_on="heavy")
    assert kinds(report) == []
    report.passed["random"] += 1
    assert kinds(report) == ["too-slow"]


def test_a_crash_on_a_later_case_only_is_state_not_reset():
    def program(text):
        return in_exam_form(CASTLE)(text) if text.startswith("1\n") else Outcome("runtime_error")

    assert kinds(check(CASTLE, program, form="exam")) == ["not-reset"]


def test_a_wrong_label_on_a_later_case_is_not():
    report = check(CASTLE, in_exam_form(CASTLE, label="#1 "), form="exam")
    assert (report.not_reset, kinds(report)) == (True, [])


@pytest.mark.parametrize(
    "status", ["ok", "compile_error", "memory_limit", "output_limit", "browser_limit"]
)
def test_other_failures_prove_no_kind(status):
    assert kinds(failed(status)) == []


def test_a_pass_has_none():
    assert kinds(Report(1, limits_for(CASTLE, "python"))) == []
