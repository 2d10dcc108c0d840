"""Make a failing input smaller until no single step does, or time is up."""

import re
import time
from collections.abc import Iterator
from itertools import chain, islice

from solutions.formats.declaring.fields import Data
from solutions.formats.declaring.format import Format
from solutions.formats.reading.cases import read_clean
from solutions.formats.shrinking import apply, steps
from solutions.judge.report import Attempt
from solutions.judge.runs import Run
from solutions.judge.session import Asking, Progress, Session
from solutions.language import Text

BUDGET_SECONDS = 20.0
BATCH = 4
ERROR_NAME = re.compile(r"\b[A-Z]\w*(?:Error|Exception)\b|\bSIG[A-Z]+\b")


def way_of_failing(attempt: Attempt) -> tuple[str, list[str]]:
    crashed = attempt.verdict == "runtime_error"
    return attempt.verdict, ERROR_NAME.findall(attempt.outcome.stderr)[-1:] if crashed else []


def shrink(
    session: Session, failure: Attempt, seconds: float, budget: float = BUDGET_SECONDS
) -> Asking[tuple[Attempt, bool]]:
    """The smallest input found that fails the same way, and whether no step is left to try."""
    format, way = session.problem.format, way_of_failing(failure)
    deadline = time.monotonic() + budget
    candidates = _candidates(format, read_clean(format, failure.input), 0, deadline)
    waiting: list[tuple[int, str]] = []
    while waiting := waiting + list(islice(candidates, BATCH - len(waiting))):
        length = len(failure.input)
        doing = Text(f"shrinking: {length:,} characters", f"반례 줄이는 중: {length:,}자")
        runs = [Run(text, seconds) for _, text in waiting]
        for attempt in (yield from session.attempt(runs, Progress(doing))):
            position, _ = waiting.pop(0)
            if way_of_failing(attempt) == way:
                failure, waiting = attempt, []
                candidates = _candidates(
                    format, read_clean(format, failure.input), position, deadline
                )
                break
    return failure, time.monotonic() < deadline


def _candidates(
    format: Format, data: Data, first: int, deadline: float
) -> Iterator[tuple[int, str]]:
    """One round of all steps. It starts where the last success was: those before just failed."""
    later = islice(enumerate(steps(format, data)), first, None)
    earlier = islice(enumerate(steps(format, data)), first)
    for position, step in chain(later, earlier):
        if time.monotonic() >= deadline:
            return
        if (smaller := apply(format, data, step)) is not None:
            yield position, format.write(smaller)
