"""Make a failing input smaller until no single step does, or time is up."""

import re
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice

from solutions.formats.declaring.fields import Data
from solutions.formats.declaring.format import Format
from solutions.formats.reading.cases import read_clean
from solutions.formats.shrinking import Reduction, apply, steps
from solutions.judge.report import Attempt, Cases
from solutions.judge.session import Asking, Job, Progress, Session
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
    candidates = _candidates(format, failure.cases, 0, deadline)
    waiting: list[tuple[int, Cases]] = []
    while waiting := waiting + list(islice(candidates, BATCH - len(waiting))):
        length = len(failure.input)
        doing = Text(f"shrinking: {length:,} characters", f"반례 줄이는 중: {length:,}자")
        jobs = [Job(cases, seconds) for _, cases in waiting]
        for attempt in (yield from session.attempt(jobs, Progress(doing))):
            position, _ = waiting.pop(0)
            if way_of_failing(attempt) == way:
                failure, waiting = attempt, []
                candidates = _candidates(format, failure.cases, position, deadline)
                break
    return failure, time.monotonic() < deadline


def _candidates(
    format: Format, cases: Cases, first: int, deadline: float
) -> Iterator[tuple[int, Cases]]:
    """One round of all steps. It starts where the last success was: those before just failed."""
    later = islice(enumerate(_steps(format, cases)), first, None)
    earlier = islice(enumerate(_steps(format, cases)), first)
    for position, step in chain(later, earlier):
        if time.monotonic() >= deadline:
            return
        if smaller := step():
            yield position, smaller


def _steps(format: Format, cases: Cases) -> Iterator[Callable[[], Cases]]:
    """Leave a case out, or make one smaller. A step that is not possible gives no cases."""

    def without(index: int) -> Cases:
        return cases[:index] + cases[index + 1 :]

    def reduced(index: int, data: Data, step: Reduction) -> Cases:
        if (smaller := apply(format, data, step)) is None:
            return ()
        return (*cases[:index], format.write(smaller), *cases[index + 1 :])

    yield from (partial(without, index) for index in range(len(cases)))
    for index, case in enumerate(cases):
        data = read_clean(format, case)
        yield from (partial(reduced, index, data, step) for step in steps(format, data))
