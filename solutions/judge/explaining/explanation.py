"""What can be added to a verdict: where the program parts from the rules, or never stops."""

from typing import NamedTuple

from solutions.judge.explaining import telling
from solutions.judge.explaining.divergence import Divergence, find_divergence
from solutions.judge.explaining.loops import running_loop
from solutions.judge.explaining.sampling import from_prints, from_traces, telling_attempts, trace_of
from solutions.judge.explaining.traces import traced
from solutions.judge.report import Attempt, Report
from solutions.judge.session import Asking, Session
from solutions.judge.source import Source
from solutions.language import Text
from solutions.problems.model import Problem

RUNAWAYS = ("memory_limit", "output_limit")


class Explanation(NamedTuple):
    divergence: Divergence | None = None
    loop: int | None = None  # its line

    def sentences(self, problem: Problem) -> list[Text]:
        if self.divergence:
            return telling.sentences(problem, self.divergence)
        return [telling.about_the_loop(self.loop)] if self.loop else []

    def as_json(self) -> dict[str, object]:
        """What it adds to the object that `gridbook judge --json` prints."""
        found = self.divergence and {
            "step": self.divergence.at.moment.step,
            "choices": list(self.divergence.path),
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
        return Explanation(divergence=(yield from _divergence(session, report, failure, source)))
    is_endless = report.verdict == "time_limit" and not report.correct_but_slow
    if source.kind == "python" and (is_endless or report.verdict in RUNAWAYS):
        trace = yield from trace_of(traced(source.runnable), failure, report.limits.tiny_seconds)
        return Explanation(loop=running_loop(trace, source.runnable) if trace else None)
    return Explanation()


def _divergence(
    session: Session, report: Report, failure: Attempt, source: Source
) -> Asking[Divergence | None]:
    problem, prints = session.problem, session.prints_more or bool(failure.outcome.stderr)
    if not (source.kind == "python" or prints) or not problem.rules_fit(problem.read(failure.case)):
        return None
    chosen = yield from telling_attempts(session, report, failure)
    if source.kind == "python":
        seconds = report.limits.tiny_seconds
        samples = yield from from_traces(chosen, traced(source.runnable), seconds)
        if samples and (found := find_divergence(problem, samples)):
            return found
    return find_divergence(problem, [from_prints(*it) for it in chosen.items()]) if prints else None
