"""The ten cases that come with a problem in the exam, and how an output does on them."""

from functools import cache

from solutions.judge.exam_inputs import spread
from solutions.judge.exam_outputs import read_output
from solutions.judge.report import Cases
from solutions.judge.trials import LIGHT_SIZE, random_trials
from solutions.language import Text
from solutions.problems.model import Problem

COUNT = 10
SEED = 0  # not the full check's, which thus brings new random inputs
DRAWN = 60


@cache
def sample_cases(problem: Problem) -> Cases:
    """Ordinary inputs. As in the exam, being right on them does not make a program right."""
    worked = problem.examples[0].input
    drawn = [trial.input for trial in random_trials(problem, SEED, DRAWN, LIGHT_SIZE)]
    # The first are too small to tell much, and so is an answer that another sample has.
    others = [text for text in dict.fromkeys(drawn[DRAWN // 3 :]) if text != worked]
    distinct = list({problem.solve(text): text for text in others}.values())
    chosen = spread(distinct, COUNT - 1)
    chosen += spread([text for text in others if text not in chosen], COUNT - 1 - len(chosen))
    return (worked, *sorted(chosen, key=len))


@cache
def sample_answers(problem: Problem) -> tuple[str, ...]:
    return tuple(map(problem.solve, sample_cases(problem)))


def wrong_samples(problem: Problem, output: str) -> list[int]:
    """Their numbers. Raises `InputError` if the output is not in the exam's form."""
    right = sample_answers(problem)
    printed = read_output(problem.format, output, len(right)).answers
    return [number for number, it in enumerate(right, 1) if printed.get(number) != it.split()]


def score(wrong: list[int]) -> Text:
    if not wrong:
        return Text(
            f"All {COUNT} sample answers are right.", f"샘플 {COUNT}개의 답이 모두 맞습니다."
        )
    right, labels = COUNT - len(wrong), ", ".join(f"#{number}" for number in wrong)
    return Text(
        f"Right on {right} of the {COUNT} samples. Wrong or missing: {labels}.",
        f"샘플 {COUNT}개 중 {right}개가 맞습니다. 틀렸거나 빠진 답: {labels}.",
    )
