"""The inputs that a program is tried on, in order. The seed fixes them."""

from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

from solutions.language import Text
from solutions.problems.model import Problem

Stage = Literal["previous", "example", "edge", "random", "slowest"]
STAGE_NAMES: dict[Stage, Text] = {
    "previous": Text("last counterexample", "지난번 반례"),
    "example": Text("examples", "예제"),
    "edge": Text("edge cases", "경계 케이스"),
    "random": Text("random inputs", "랜덤 입력"),
    "slowest": Text("slowest inputs", "가장 느린 입력"),
}
DEFAULT_SEED = 1
TINY_SIZE = 0.05


class Trial(NamedTuple):
    stage: Stage
    input: str
    tiny: bool  # any program that ends at all ends at once on it


def trials(problem: Problem, seed: int = DEFAULT_SEED, previous: str = "") -> Iterator[Trial]:
    seen = set()
    for trial in _with_repeats(problem, seed, previous):
        if trial.input not in seen:
            seen.add(trial.input)
            yield trial


def most_trials(problem: Problem) -> int:
    fixed = len(problem.examples) + len(problem.mistakes) + len(problem.edge_cases())
    return fixed + problem.random_cases + 1


def _with_repeats(problem: Problem, seed: int, previous: str) -> Iterator[Trial]:
    def short(text: str) -> bool:
        return len(text) < len(problem.examples[0].input)

    if previous and problem.is_official(previous):
        clean = problem.format.write(problem.read(previous))
        yield Trial("previous", clean, short(clean))
    for example in problem.examples:
        yield Trial("example", example.input, example.tiny)
    for mistake in problem.mistakes:
        if mistake.verdict != "time_limit":
            yield Trial("edge", mistake.example, short(mistake.example))
    for text in map(problem.format.write, problem.edge_cases()):
        yield Trial("edge", text, short(text))
    yield from random_trials(problem, seed, problem.random_cases)
    for text in map(problem.format.write, problem.slowest()):
        yield Trial("slowest", text, False)


def random_trials(problem: Problem, seed: int, count: int, largest: float = 1.0) -> Iterator[Trial]:
    """From small to large, and mostly small: those find most bugs and cost least."""
    for index in range(count):
        size = largest * ((index + 1) / count) ** 3
        generator = problem.generators[index % len(problem.generators)]
        data = generator(Random(f"{seed}/{index}"), size)
        yield Trial("random", problem.format.write(data), size <= TINY_SIZE)
