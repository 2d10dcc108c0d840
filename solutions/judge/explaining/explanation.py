"""What can be added to a verdict: where the program parts from the rules, or never stops."""

from typing import NamedTuple

from solutions.judge.explaining import telling
from solutions.judge.explaining.divergence import Divergence, find_divergence
from solutions.judge.explaining.loops import running_loop
from solutions.judge.explaining.repairs import Repair, find_repair
from solutions.judge.explaining.sampling import from_prints, from_traces, telling_attempts, trace_of
from solutions.judge.report import Attempt, Report
from solutions.judge.session import Asking, Session
from solutions.judge.source import Source
from solutions.language import Text
from solutions.problems.model import Problem

RUNAWAYS = ("memory_limit", "output_limit")


class Explanation(NamedTuple):
    divergence: Divergence | None = None
    repair: Repair | None = None
    loop: int | None = None  # its line

    @property
    def line(self) -> int | None:
        """The one to mark in the editor."""
        lines = (it.line for it in (self.divergence, self.repair) if it and it.line)
        return next(lines, self.loop)

    @property
    def notes(self) -> list[Text]:
        return [telling.about_the_repair(self.repair)] if self.repair else []

    def sentences(self, problem: Problem) -> list[Text]:
        return [
            *(telling.sentences(problem, self.divergence) if self.divergence else ()),
            *self.notes,
            *([telling.about_the_loop(self.loop)] if self.loop else ()),
        ]

    def as_json(self) -> dict[str, object]:
        """What it adds to the object that `gridbook judge --json` prints."""
        found = self.divergence and {
            "step": self.divergence.at.moment.shown_step,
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
    python = source.runnable.removeprefix("\ufeff") if source.kind == "python" else None
    if report.verdict in ("wrong_answer", "runtime_error"):
        repair = (yield from find_repair(session, report, failure, python)) if python else None
        if report.verdict == "runtime_error":
            return Explanation(repair=repair)
        return Explanation(
            (yield from _divergence(session, report, failure, python, repair)), repair
        )
    is_endless = report.verdict == "time_limit" and not report.correct_but_slow
    if python and (is_endless or report.verdict in RUNAWAYS):
        trace = yield from trace_of(python, failure, report.limits.tiny_seconds)
        return Explanation(loop=running_loop(trace, python) if trace else None)
    return Explanation()


def _divergence(
    session: Session, report: Report, failure: Attempt, python: str | None, repair: Repair | None
) -> Asking[Divergence | None]:
    problem, prints = session.problem, session.prints_more or bool(failure.outcome.stderr)
    if not (python or prints) or not problem.rules_fit(problem.read(failure.case)):
        return None
    chosen = yield from telling_attempts(session, report, failure)
    if python:
        repaired = repair.program if repair else None
        samples = yield from from_traces(chosen, python, repaired, report.limits.tiny_seconds)
        if samples and (found := find_divergence(problem, samples)):
            return found
    return find_divergence(problem, [from_prints(*it) for it in chosen.items()]) if prints else None
