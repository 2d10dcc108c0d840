"""Name the known mistakes that a program behaves like. A false diagnosis is worse than none."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from solutions.judge.forms import output_of
from solutions.judge.report import Attempt, Report
from solutions.judge.session import Asking, Job, Progress, Session
from solutions.judge.trials import random_trials, trials
from solutions.language import Text
from solutions.problems.mistakes import Mistake
from solutions.problems.model import Problem

PROBES = 120
PROBE_SIZE = 0.4
BATCH = 16
FEWEST_ALIKE = 8
COMPARING = Text("comparing with known mistakes", "알려진 실수와 비교하는 중")


class Diagnosis(NamedTuple):
    mistakes: list[Mistake]
    is_variant: bool = False  # the program makes the mistake on some of its inputs only


class Suspect:
    """A mistake, held against the program's runs."""

    def __init__(self, problem: Problem, mistake: Mistake) -> None:
        self.problem, self.mistake = problem, mistake
        self.alike = 0  # inputs on which both are wrong in the same way
        self.spared = 0  # inputs on which only the mistake is wrong

    def weigh(self, attempt: Attempt) -> bool:
        """False if the program is wrong there in a way that the mistake is not."""
        finished = attempt.outcome.status in ("ok", "runtime_error")
        if not (finished and self.problem.can_run(self.mistake, self.problem.read(attempt.case))):
            return True
        output = self.problem.output_of(self.mistake, attempt.case)
        printed = attempt.printed.split() if attempt.outcome.status == "ok" else None
        same = printed == (None if output is None else output_of(attempt.form, [output]).split())
        if attempt.verdict == "accepted":
            self.spared += not same
            return True
        self.alike += same
        return same


def diagnose(session: Session, report: Report) -> Asking[Diagnosis]:
    if report.verdict == "time_limit":
        return Diagnosis((yield from _slow_like(session, report)))
    if report.verdict not in ("wrong_answer", "runtime_error"):
        return Diagnosis([])
    problem = session.problem
    known = [mistake for mistake in problem.mistakes if mistake.verdict != "time_limit"]
    suspects = [Suspect(problem, mistake) for mistake in known]
    if not (suspects := _still_suspected(suspects, session.alone())):
        return Diagnosis([])
    # Each mistake's own example tells it from the others; random inputs, from unknown bugs.
    inputs = []
    for text in dict.fromkeys((*(it.example for it in known), *probes(problem, report.seed))):
        data = problem.read(text)
        is_new = (text,) not in session.attempts
        if is_new and all(problem.can_run(it.mistake, data) for it in suspects):
            inputs.append(text)
    done = 0
    while suspects and done < len(inputs):
        jobs = [Job((text,), report.limits.tiny_seconds) for text in inputs[done : done + BATCH]]
        attempts = yield from session.attempt(jobs, Progress(COMPARING, done, len(inputs)))
        suspects = _still_suspected(suspects, attempts)
        # A slow program would spend its whole limit on each of the larger probes that follow.
        if attempts[-1].verdict == "time_limit":
            return _conclusion(suspects if done >= len(inputs) // 2 else [])
        done += len(attempts)
    return _conclusion(suspects)


def _still_suspected(suspects: list[Suspect], attempts: list[Attempt]) -> list[Suspect]:
    failures_first = sorted(attempts, key=lambda it: it.verdict == "accepted")
    return [it for it in suspects if all(map(it.weigh, failures_first))]


def _conclusion(suspects: list[Suspect]) -> Diagnosis:
    if exact := [it.mistake for it in suspects if not it.spared]:
        return Diagnosis(exact)
    # A mistake that is wrong on most inputs gives any rare bug's answers by chance.
    variants = [it for it in suspects if it.alike >= max(it.spared, FEWEST_ALIKE)]
    closest = min(variants, key=lambda it: it.spared, default=None)
    return Diagnosis([closest.mistake], is_variant=True) if closest else Diagnosis([])


def probes(problem: Problem, seed: int) -> Iterator[str]:
    return (trial.input for trial in random_trials(problem, seed + 1, PROBES, PROBE_SIZE))


def explains(problem: Problem, mistake: Mistake, attempts: Iterable[Attempt]) -> bool:
    suspect = Suspect(problem, mistake)
    return all(suspect.weigh(attempt) and not suspect.spared for attempt in attempts)


def _slow_like(session: Session, report: Report) -> Asking[list[Mistake]]:
    """A slow mistake fits if the program is slow on its example, and quick wherever it is quick."""
    problem = session.problem
    read = cache(problem.read)  # these inputs may be 100,000 lines long

    def is_contradicted(mistake: Mistake) -> bool:
        timed_out = (it.case for it in session.alone() if it.verdict == "time_limit")
        return any(mistake.fits(read(text)) for text in timed_out)

    def largest_quick_input(mistake: Mistake) -> str:
        """A program that is slow on this too is slow for some other reason."""
        inputs = sorted((it.input for it in trials(problem, report.seed)), key=len, reverse=True)
        return next(text for text in inputs if mistake.fits(read(text)))

    alike = []
    for mistake in problem.mistakes:
        if mistake.verdict == "time_limit" and not is_contradicted(mistake):
            job = Job((mistake.example,), report.limits.tiny_seconds)
            [attempt] = yield from session.attempt([job], Progress(COMPARING))
            if attempt.verdict == "time_limit":
                alike.append(mistake)
                control = job._replace(cases=(largest_quick_input(mistake),))
                yield from session.attempt([control], Progress(COMPARING))
    return [mistake for mistake in alike if not is_contradicted(mistake)]
