"""Name the known mistakes that a program behaves like. A false diagnosis is worse than none."""

from collections.abc import Iterable, Iterator
from functools import cache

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
COMPARING = Text("comparing with known mistakes", "알려진 실수와 비교하는 중")


def diagnose(session: Session, report: Report) -> Asking[list[Mistake]]:
    if report.verdict == "time_limit":
        return (yield from _slow_like(session, report))
    if report.verdict not in ("wrong_answer", "runtime_error"):
        return []
    problem = session.problem
    failures_first = sorted(session.alone(), key=lambda a: a.verdict == "accepted")
    known = [mistake for mistake in problem.mistakes if mistake.verdict != "time_limit"]
    suspects = [mistake for mistake in known if explains(problem, mistake, failures_first)]
    if not suspects:
        return []
    # Each mistake's own example tells it from the others; random inputs, from unknown bugs.
    inputs = []
    for text in (*(mistake.example for mistake in known), *probes(problem, report.seed)):
        data = problem.read(text)
        if all(problem.can_run(suspect, data) for suspect in suspects):
            inputs.append(text)
    done = 0
    while suspects and done < len(inputs):
        jobs = [Job((text,), report.limits.tiny_seconds) for text in inputs[done : done + BATCH]]
        attempts = yield from session.attempt(jobs, Progress(COMPARING, done, len(inputs)))
        suspects = [mistake for mistake in suspects if explains(problem, mistake, attempts)]
        # A slow program would spend its whole limit on each of the larger probes that follow.
        if attempts[-1].verdict == "time_limit":
            return suspects if done >= len(inputs) // 2 else []
        done += len(attempts)
    return suspects


def probes(problem: Problem, seed: int) -> Iterator[str]:
    return (trial.input for trial in random_trials(problem, seed + 1, PROBES, PROBE_SIZE))


def explains(problem: Problem, mistake: Mistake, attempts: Iterable[Attempt]) -> bool:
    for attempt in attempts:
        finished = attempt.outcome.status in ("ok", "runtime_error")
        if finished and problem.can_run(mistake, problem.read(attempt.case)):
            output = problem.output_of(mistake, attempt.case)
            printed = attempt.outcome.stdout.split() if attempt.outcome.status == "ok" else None
            if printed != (None if output is None else output_of(attempt.form, [output]).split()):
                return False
    return True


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
