"""The checker's calls for a program that the reader runs in their own IDE."""

from solutions.browser.judging import describe, pasted_cases
from solutions.judge.exam_inputs import first_cases, narrower_cases
from solutions.judge.forms import input_of
from solutions.judge.report import Cases
from solutions.judge.reviewing import review_best_match
from solutions.language import Language
from solutions.problems.model import Problem
from solutions.replay.encoding import Json


def exam_input(
    problem: Problem, language: Language, seed: int, own: str = "", failing: Cases = ()
) -> Json:
    """The first `input.txt`, or one that narrows down the `failing` cases of a report."""
    return {"text": input_of("exam", _cases(problem, seed, own, failing))}


def review_output(
    problem: Problem, language: Language, output: str, seed: int, own: str = "", failing: Cases = ()
) -> Json:
    """The output may be that of the first input, or of the one that `failing` gave."""
    inputs = [_cases(problem, seed, own, it) for it in dict.fromkeys([tuple(failing), ()])]
    return describe(problem, *review_best_match(problem, inputs, output, seed), language)


def _cases(problem: Problem, seed: int, own: str, failing: Cases) -> Cases:
    if failing and all(map(problem.is_official, failing)):
        return narrower_cases(problem, tuple(failing), seed)
    return first_cases(problem, seed, pasted_cases(problem, own))
