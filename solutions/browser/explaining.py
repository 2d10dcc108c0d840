"""The checker's call that follows a verdict: where the program goes wrong."""

from solutions.browser.cpp_notes import CppNotes
from solutions.browser.judging import Running, last_checks, start
from solutions.judge.explaining import telling
from solutions.judge.explaining.divergence import Snapshot
from solutions.judge.explaining.explanation import Explanation, explain
from solutions.judge.session import Asking
from solutions.language import Language
from solutions.problems.model import Problem
from solutions.replay.encoding import Json


def start_explanation(problem: Problem, language: Language) -> Json:
    """Of the last check. The page carries its runs as it did that check's."""
    check, source = last_checks[problem.slug]

    def asking() -> Asking[Json]:
        explanation = yield from explain(check.session, check.report, source)
        return _describe(problem, explanation, language)

    return start(problem, language, source, Running(asking(), CppNotes()))


def _describe(problem: Problem, explanation: Explanation, language: Language) -> Json:
    def described(snapshot: Snapshot) -> Json:
        return {
            "step": snapshot.moment.step,
            "when": telling.when(problem, snapshot.moment).into(language),
            "ours": snapshot.ours,
            "theirs": snapshot.theirs,
            "cells": snapshot.cells,
        }

    found = explanation.divergence
    return {
        "sentences": [it.into(language) for it in explanation.sentences(problem)],
        "line": explanation.line,
        "divergence": found
        and {
            "variable": telling.variable_of(found),
            "path": list(found.path),
            "origin": problem.rules.origin,
            "timeline": [described(snapshot) for snapshot in found.timeline],
            "first": found.timeline.index(found.at),
        },
    }
