"""The inputs that a program is tried on, in order. The seed fixes them."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Literal, NamedTuple

from solutions.formats.reading.errors import InputError
from solutions.formats.reading.pastes import read_paste
from solutions.judge.limits import Load
from solutions.language import Text, join
from solutions.problems.model import Problem

Stage = Literal["previous", "own", "example", "edge", "random", "slowest", "together"]
STAGE_NAMES: dict[Stage, Text] = {
    "previous": Text("last counterexample", "지난번 반례"),
    "own": Text("your own inputs", "직접 추가한 입력"),
    "example": Text("examples", "예제"),
    "edge": Text("edge cases", "경계 케이스"),
    "random": Text("random inputs", "랜덤 입력"),
    "slowest": Text("slowest inputs", "가장 느린 입력"),
    "together": Text("several cases in a run", "여러 케이스를 이은 입력"),
}
DEFAULT_SEED = 1
TINY_SIZE = 0.05
LIGHT_SIZE = 0.4
LIGHT_LENGTH = 4  # times the worked example's


class Trial(NamedTuple):
    stage: Stage
    input: str
    load: Load

    @property
    def tiny(self) -> bool:
        return self.load == "tiny"


def load_of(problem: Problem, text: str) -> Load:
    """Judged by the worked example's length, and by whether the literal rules are quick on it."""
    if known := next((example for example in problem.examples if example.input == text), None):
        return "tiny" if known.tiny else "heavy"
    worked = len(problem.examples[0].input)
    if len(text) > LIGHT_LENGTH * worked or not problem.rules_fit(problem.read(text)):
        return "heavy"
    return "tiny" if len(text) < worked else "light"


def own_cases(problem: Problem, paste: str | bytes) -> list[str]:
    """The cases of a reader's paste. No program need answer one that is beyond the bounds."""
    cases = read_paste(problem.format, paste).cases
    for number, case in enumerate(cases, 1):
        if not problem.is_official(case.text):
            refusal = Text(
                f"case {number} is outside the problem's bounds, so a check cannot use it",
                f"{number}번째 케이스는 문제의 제한을 벗어나므로 채점에 쓸 수 없습니다",
            )
            raise InputError(join([refusal, *case.beyond_bounds], ": "))
    return [case.text for case in cases]


def trials(
    problem: Problem, seed: int = DEFAULT_SEED, previous: str = "", own: Sequence[str] = ()
) -> Iterator[Trial]:
    seen = set()
    for trial in _with_repeats(problem, seed, previous, own):
        if trial.input not in seen:
            seen.add(trial.input)
            yield trial


def most_trials(problem: Problem) -> int:
    fixed = len(problem.examples) + len(problem.mistakes) + len(problem.edge_cases())
    return fixed + problem.random_cases + 1


def _with_repeats(
    problem: Problem, seed: int, previous: str, own: Sequence[str]
) -> Iterator[Trial]:
    if previous and problem.is_official(previous):
        clean = problem.format.write(problem.read(previous))
        yield Trial("previous", clean, load_of(problem, clean))
    for text in own:
        yield Trial("own", text, "heavy")  # its length does not tell what it costs
    for example in problem.examples:
        yield Trial("example", example.input, load_of(problem, example.input))
    for mistake in problem.mistakes:
        if mistake.verdict != "time_limit":
            yield Trial("edge", mistake.example, load_of(problem, mistake.example))
    for text in map(problem.format.write, problem.edge_cases()):
        yield Trial("edge", text, load_of(problem, text))
    # A known way of being slow shows here in seconds, and on the slowest inputs only much later.
    for mistake in problem.mistakes:
        if mistake.verdict == "time_limit" and not mistake.needs_a_large_input:
            yield Trial("edge", mistake.example, "light")
    yield from random_trials(problem, seed, problem.random_cases)
    yield from slowest_trials(problem)


def slowest_trials(problem: Problem) -> Iterator[Trial]:
    return (Trial("slowest", problem.format.write(data), "heavy") for data in problem.slowest())


def random_trials(problem: Problem, seed: int, count: int, largest: float = 1.0) -> Iterator[Trial]:
    """From small to large, and mostly small: those find most bugs and cost least."""
    for index in range(count):
        size = largest * ((index + 1) / count) ** 3
        generator = problem.generators[index % len(problem.generators)]
        data = generator(Random(f"{seed}/{index}"), size)
        text = problem.format.write(data)
        is_light = size <= LIGHT_SIZE and problem.rules_fit(problem.format.sized(data))
        yield Trial(
            "random", text, "tiny" if size <= TINY_SIZE else "light" if is_light else "heavy"
        )
