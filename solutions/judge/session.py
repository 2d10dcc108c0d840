"""The judge does no I/O. It yields a `Request`, and is sent the outcomes of its runs."""

from collections.abc import Callable, Generator, Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple, TypeVar

from solutions.judge.chatter import has_debug_prints, without_debug_prints
from solutions.judge.crashes.threads import with_thread_crash
from solutions.judge.forms import Form, input_of
from solutions.judge.report import Attempt, Cases
from solutions.judge.runs import Outcome, Run
from solutions.language import Text
from solutions.problems.model import Problem

T = TypeVar("T")


class Progress(NamedTuple):
    doing: Text
    done: int = 0
    total: int = 0  # 0 when it is not known


class Request(NamedTuple):
    """Run these in order. The answer may end early, after an outcome that is not "ok"."""

    runs: list[Run]
    progress: Progress
    program: str | None = None  # Python to run in place of the reader's


Asking = Generator[Request, list[Outcome], T]


class Job(NamedTuple):
    cases: Cases
    seconds: float


class Session:
    """Every run of one program in one form, so that none is asked for twice."""

    def __init__(self, problem: Problem, form: Form = "single") -> None:
        self.problem, self.form = problem, form
        self.attempts: dict[Cases, Attempt] = {}
        self.prints_more = False  # than its answers, as the first such run showed
        self.answer = cache(problem.solve)

    def attempt(self, jobs: Sequence[Job], progress: Progress) -> Asking[list[Attempt]]:
        """The attempts for the first of these jobs: at least one, and all unless one breaks."""
        new = {job.cases: job.seconds for job in jobs if job.cases not in self.attempts}
        runs = [Run(input_of(self.form, cases), seconds) for cases, seconds in new.items()]
        outcomes = (yield Request(runs, progress)) if runs else []
        for cases, outcome in zip(new, outcomes):
            self.attempts[cases] = self._attempt(cases, outcome)
        done = takewhile(lambda job: job.cases in self.attempts, jobs)
        return [self.attempts[job.cases] for job in done]

    def _attempt(self, cases: Cases, outcome: Outcome) -> Attempt:
        attempt = Attempt(cases, tuple(map(self.answer, cases)), outcome, self.form)
        if attempt.verdict != "wrong_answer":
            return attempt
        if (crashed := with_thread_crash(outcome)) != outcome:
            return attempt._replace(outcome=crashed)
        format, printed = self.problem.format, outcome.stdout
        self.prints_more = self.prints_more or has_debug_prints(format, printed, attempt.expected)
        if not self.prints_more:
            return attempt
        return attempt._replace(
            bare=without_debug_prints(format, self.form, printed, attempt.answers)
        )

    def alone(self) -> list[Attempt]:
        """The attempts on one case each."""
        return [attempt for attempt in self.attempts.values() if len(attempt.cases) == 1]


def drive(asking: Asking[T], run: Callable[[Request], list[Outcome]]) -> T:
    try:
        request = next(asking)
        while True:
            request = asking.send(run(request))
    except StopIteration as end:
        result: T = end.value
        return result
