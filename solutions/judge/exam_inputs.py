"""The `input.txt` for a reader's own IDE: the first, and one that narrows a failure."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import TypeVar

from solutions.formats.declaring.fields import Data
from solutions.formats.declaring.format import Format
from solutions.formats.reading.cases import read_clean
from solutions.formats.reading.splitting import MOST_CASES
from solutions.formats.shrinking import apply, measure, steps
from solutions.judge.report import Cases
from solutions.judge.trials import DEFAULT_SEED, Stage, trials
from solutions.problems.model import Problem

T = TypeVar("T")

REPEATED = 10  # cases that come again after the largest, to show what is not reset
MOST_OWN = 30
MOST_EDGES = 25
MOST_CHARACTERS = 1_000_000
MOST_PRINTED = 40_000  # Eclipse's console keeps the last 80,000 characters
DESCENTS = 12
STEPS_TRIED = 40


def first_cases(problem: Problem, seed: int = DEFAULT_SEED, own: Sequence[str] = ()) -> Cases:
    """From small to large, so that a slow program has answered most of them before it stalls."""
    everything = list(trials(problem, seed, own=own[:MOST_OWN]))

    def of(*stages: Stage) -> list[str]:
        return [trial.input for trial in everything if trial.stage in stages]

    slow_ones = {mistake.example for mistake in problem.mistakes if mistake.verdict == "time_limit"}
    edges = [text for text in of("edge") if text not in slow_ones]
    chosen, slowest = [*of("example", "own"), *edges[:MOST_EDGES]], of("slowest")
    randoms = spread(of("random"), MOST_CASES - REPEATED - len(chosen) - len(slowest))
    cases = list(_affordable(problem, [*chosen, *randoms, *slowest]))
    return (*cases, *reversed(spread(cases[: len(cases) // 2], REPEATED)))


def narrower_cases(problem: Problem, failing: Cases, seed: int = DEFAULT_SEED) -> Cases:
    """Smaller variants of a failing case, or of the case that spoils it."""
    if failing[1:]:
        earlier, spoiled = failing[-2:]
        variants = _variants(problem.format, earlier, MOST_CASES // 2 - 1, Random(seed))
        return (spoiled, *_affordable(problem, (it for each in variants for it in (each, spoiled))))
    # The mistakes' own examples keep a name from resting on look-alike inputs alone.
    known = [it.example for it in problem.mistakes if it.verdict != "time_limit"]
    variants = _variants(problem.format, failing[0], MOST_CASES - 1 - len(known), Random(seed))
    cases = list(_affordable(problem, dict.fromkeys([*variants, *known])))
    return (*cases, cases[0])


def spread(items: Sequence[T], count: int) -> list[T]:
    """At most `count` of the items, evenly from the first to the last."""
    places = {round(n * (len(items) - 1) / max(count - 1, 1)) for n in range(count)}
    return [item for place, item in enumerate(items) if place in places]


def _affordable(problem: Problem, cases: Iterable[str]) -> Iterator[str]:
    """Leaves out those that would make the file too large to open, or its output to copy."""
    read = printed = 0
    for case in cases:
        if read + len(case) <= MOST_CHARACTERS:
            length = len(problem.solve(case))
            if printed + length <= MOST_PRINTED:
                read, printed = read + len(case), printed + length
                yield case


def _variants(format: Format, case: str, count: int, rng: Random) -> list[str]:
    """The case itself last, and before it what random runs of shrinking steps make of it."""
    found = {case: None}
    for _ in range(DESCENTS):
        data: Data | None = read_clean(format, case)
        for _ in range(count):
            if data is None or (data := _one_step_smaller(format, data, rng)) is None:
                break
            found[format.write(data)] = None
    by_size = sorted(found, key=lambda text: measure(format, read_clean(format, text)))
    return spread(by_size, count)


def _one_step_smaller(format: Format, data: Data, rng: Random) -> Data | None:
    possible = (apply(format, data, step) for step in steps(format, data))
    boldest = list(islice(filter(None, possible), rng.randint(1, STEPS_TRIED)))
    return boldest[-1] if boldest else None
