"""The judge's cases as files: their names and their text."""

from collections.abc import Iterator, Sequence

from solutions.judge.forms import input_of, output_of
from solutions.judge.report import Cases
from solutions.judge.trials import DEFAULT_SEED, trials
from solutions.problems.model import Problem


def case_files(
    problem: Problem, seed: int = DEFAULT_SEED, own: Sequence[str] = ()
) -> Iterator[tuple[str, str]]:
    for number, trial in enumerate(trials(problem, seed, own=own), 1):
        yield f"{number:03}-{trial.stage}.in", trial.input
        yield f"{number:03}-{trial.stage}.out", problem.solve(trial.input) + "\n"


def exam_files(problem: Problem, cases: Cases) -> Iterator[tuple[str, str]]:
    yield "input.txt", input_of("exam", cases)
    yield "output.txt", output_of("exam", [problem.solve(case) for case in cases]) + "\n"
