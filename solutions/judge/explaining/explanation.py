"""Gather samples of a wrong program, and find where it parts from the rules."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from solutions.judge.explaining import telling
from solutions.judge.explaining.course import Course, course_of
from solutions.judge.explaining.divergence import Divergence, find_divergence
from solutions.judge.explaining.loops import running_loop
from solutions.judge.explaining.printed import printed_boards
from solutions.judge.explaining.readings import Sample
from solutions.judge.explaining.traces import Trace, read_trace, traced
from solutions.judge.report import Attempt, Report
from solutions.judge.runs import Run
from solutions.judge.session import Asking, Job, Progress, Request, Session
from solutions.judge.source import Source
from solutions.judge.trials import random_trials
from solutions.language import Text
from solutions.problems.model import Problem

LOOKING = Progress(Text("looking for where it goes wrong", "틀리기 시작하는 곳을 찾는 중"))
RIGHT_INPUTS = 8
WRONG_INPUTS = 3
FURTHER_INPUTS = 24
FURTHER_SIZE = 0.15
MOST_CONSIDERED = 60
FEWEST_SAMPLES = 6
MOST_LINES_IN_ALL = 100_000
ENOUGH_MOMENTS = 6
MOST_MOMENTS = 120
RUNAWAYS = ("memory_limit", "output_limit")


class Explanation(NamedTuple):
    divergence: Divergence | None = None
    loop: int | None = None  # its line
    steps: Sequence[int] = ()  # the replay's, for each moment of the rules

    @property
    def step(self) -> int | None:
        return self.steps[self.divergence.at.number] if self.divergence else None

    def sentences(self, problem: Problem) -> list[Text]:
        if self.divergence:
            return telling.sentences(problem, self.divergence)
        return [telling.about_the_loop(self.loop)] if self.loop else []

    def as_json(self) -> dict[str, object]:
        """What it adds to the object that `gridbook judge --json` prints."""
        found = self.divergence and {
            "step": self.step,
            "cells": self.divergence.at.cells,
            "variable": telling.variable_of(self.divergence),
            "line": self.divergence.line,
            "guess": self.divergence.trust == "likely",
        }
        return {"divergence": found} | ({"line": self.loop} if self.loop else {})


def explain(session: Session, report: Report, source: Source) -> Asking[Explanation]:
    """It follows the verdict, and never changes it."""
    if (failure := report.failure) is None or report.unsteady or report.not_reset:
        return Explanation()
    if report.verdict == "wrong_answer":
        if (found := (yield from _divergence(session, report, failure, source))) is None:
            return Explanation()
        steps = session.problem.story(session.problem.read(failure.case)).steps_at_checkpoints()
        return Explanation(found, steps=list(islice(steps, found.timeline[-1].number + 1)))
    is_endless = report.verdict == "time_limit" and not report.correct_but_slow
    if source.kind == "python" and (is_endless or report.verdict in RUNAWAYS):
        trace = yield from trace_of(traced(source.runnable), failure, report.limits.tiny_seconds)
        return Explanation(loop=running_loop(trace, source.runnable) if trace else None)
    return Explanation()


def _divergence(
    session: Session, report: Report, failure: Attempt, source: Source
) -> Asking[Divergence | None]:
    problem = session.problem
    can_be_watched = source.kind == "python" or session.prints_more or failure.outcome.stderr
    if not can_be_watched or not problem.rules_fit(problem.read(failure.case)):
        return None
    course = course_of(problem, failure.case)
    if not course.moments:
        return None
    if sum(it.verdict == "accepted" for it in session.alone()) < 2 * RIGHT_INPUTS:
        further = random_trials(problem, report.seed + 2, FURTHER_INPUTS, FURTHER_SIZE)
        jobs = [Job((trial.input,), report.limits.tiny_seconds) for trial in further]
        yield from session.attempt(jobs, LOOKING)
    chosen = {failure: course} | dict(_telling(session, failure))
    samples = []
    if source.kind == "python":
        samples = yield from _traced(chosen, source, report.limits.tiny_seconds)
    return _among(samples) or _among([from_prints(*pair) for pair in chosen.items()])


def _among(samples: list[Sample]) -> Divergence | None:
    return find_divergence(samples[0], samples[1:]) if samples else None


def _telling(session: Session, failure: Attempt) -> Iterator[tuple[Attempt, Course]]:
    """Small inputs on which something happens: right and wrong ones in turn, while both last."""
    problem = session.problem

    def best(verdict: str, count: int) -> list[tuple[Attempt, Course]]:
        attempts = [it for it in session.alone() if it.verdict == verdict and it is not failure]
        attempts.sort(key=lambda attempt: len(attempt.case))
        fitting = (it for it in attempts if problem.rules_fit(problem.read(it.case)))
        found = [(it, course_of(problem, it.case)) for it in islice(fitting, MOST_CONSIDERED)]
        found = [(it, course) for it, course in found if 0 < len(course.moments) <= MOST_MOMENTS]
        return sorted(found, key=lambda pair: -min(_variety(pair[1]), ENOUGH_MOMENTS))[:count]

    right = best("accepted", RIGHT_INPUTS)
    wrong = best("wrong_answer", WRONG_INPUTS + (RIGHT_INPUTS - len(right)) // 2)
    while right or wrong:
        yield from (*right[:2], *wrong[:1])
        right, wrong = right[2:], wrong[1:]


def _variety(course: Course) -> int:
    return len({tuple(moment.state.values()) for moment in course.moments})


def _traced(chosen: dict[Attempt, Course], source: Source, seconds: float) -> Asking[list[Sample]]:
    """Nothing, unless the first can be traced."""
    program, samples, lines = traced(source.runnable), list[Sample](), 0
    for tried, (attempt, course) in enumerate(chosen.items()):
        if tried >= FEWEST_SAMPLES and lines > MOST_LINES_IN_ALL:
            break
        trace = yield from trace_of(program, attempt, seconds)
        lines += len(trace.lines) if trace else MOST_LINES_IN_ALL
        if trace and trace.complete:
            samples.append(Sample(course, trace, attempt.verdict == "accepted"))
        elif not samples:
            break
    return samples


def trace_of(program: str, attempt: Attempt, seconds: float) -> Asking[Trace | None]:
    [outcome] = yield Request([Run(attempt.input, 2 * seconds)], LOOKING, program)
    return read_trace(outcome.stdout)


def from_prints(attempt: Attempt, course: Course) -> Sample:
    board = max(course.moments[-1].state.values(), key=lambda grid: len(grid) * len(grid[0]))
    printed = f"{attempt.outcome.stdout}\n{attempt.outcome.stderr}"
    trace = printed_boards(printed, len(board), len(board[0]))
    return Sample(course, trace, attempt.verdict == "accepted")
