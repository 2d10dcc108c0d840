"""Several cases in one run, as in the exam, where what one leaves behind can spoil the next."""

from collections.abc import Iterator
from random import Random

from solutions.judge.limits import Limits
from solutions.judge.report import Attempt
from solutions.judge.session import Job

CASES_A_RUN = 10
LONGEST_CASE = 20_000  # characters
BUDGET_SECONDS = 4.0
SLACK = 3


def sequences(passed: list[Attempt], seed: int, limits: Limits) -> Iterator[Job]:
    """The cases that were right alone, shuffled, for as long as the program is quick on them."""
    start_up = min(attempt.outcome.seconds for attempt in passed)
    quick = [
        attempt
        for attempt in passed
        if len(attempt.case) <= LONGEST_CASE
        and attempt.outcome.seconds - start_up <= BUDGET_SECONDS / CASES_A_RUN
    ]
    Random(seed).shuffle(quick)
    spent = 0.0
    for first in range(0, len(quick), CASES_A_RUN):
        group = quick[first : first + CASES_A_RUN]
        seconds = sum(attempt.outcome.seconds - start_up for attempt in group)
        yield Job(tuple(attempt.case for attempt in group), limits.tiny_seconds + SLACK * seconds)
        if (spent := spent + seconds) > BUDGET_SECONDS:
            return
