"""How long a reader waits, on a clock that the test keeps."""

import pytest

from solutions.browser.judging import FACTOR_BOUNDS, start_run
from solutions.judge.checking import Check
from solutions.judge.limits import TINY_SECONDS, limits_for
from solutions.judge.runs import Outcome
from solutions.judge.session import drive
from solutions.problems import find_problem

BISHOP = find_problem("bishop")


def wait_for(seconds_on, factor):
    """The report on a right program that takes this long on a board, and the time in all."""
    spent = []

    def run(request):
        outcomes = []
        for text, allowed in request.runs:
            spent.append(min(allowed, factor * seconds_on(BISHOP.read(text)["board"])))
            if spent[-1] == allowed:
                return [*outcomes, Outcome("time_limit", seconds=allowed)]
            outcomes.append(Outcome("ok", BISHOP.solve(text), seconds=spent[-1]))
        return outcomes

    return drive(Check(BISHOP, limits_for(BISHOP, "python", factor)).run(), run), sum(spent)


@pytest.mark.parametrize("factor", [1, 2])
@pytest.mark.parametrize("growth", [1.22, 1.3, 1.5, 2])
def test_a_bishop_that_is_too_slow_is_told_so_within_a_minute(growth, factor):
    report, seconds = wait_for(lambda board: 1e-7 * growth ** sum(map(sum, board)), factor)
    assert report.correct_but_slow
    assert seconds < 60


def test_a_bishop_that_needs_most_of_its_allowance_still_passes():
    report, _ = wait_for(lambda board: 25 * 1.15 ** (sum(map(sum, board)) - 100), 1)
    assert report.verdict == "accepted"


def test_a_run_on_the_input_box_gets_an_allowance_for_its_size():
    def allowance(text):
        return start_run(BISHOP, "en", "", text)["runs"][0]["seconds"]

    full = BISHOP.format.write(BISHOP.slowest()[0])
    assert allowance("1\n1\n") == allowance(BISHOP.examples[0].input)
    assert allowance("1\n1\n") <= TINY_SECONDS * FACTOR_BOUNDS[1] < allowance(full) == 30
