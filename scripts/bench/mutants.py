"""How many of a solver's behaviour-changing mutants the judge's cases catch."""

import multiprocessing
import signal
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from scripts.bench.mutation import mutants
from scripts.bench.tables import print_table
from scripts.site.archives import folder_of
from solutions.formats.changing import assign
from solutions.formats.declaring.fields import Data
from solutions.formats.declaring.format import Group, Layout
from solutions.formats.declaring.parts import Slot, Table
from solutions.formats.reading.cases import is_official, read_clean
from solutions.judge.limits import Load, limits_for
from solutions.judge.runs import MOST_MEMORY_MB
from solutions.judge.trials import random_trials, trials
from solutions.problems.model import Problem

AVAILABLE = "fork" in multiprocessing.get_all_start_methods()
TARGET_PERCENT = 99
LONGER = 10  # times as many cases in the long search
LONG_SEED = 2
TINY_SECONDS = 0.5
PATIENCE_SECONDS = 20  # a mutant that is merely slow is not followed for longer


class Case(NamedTuple):
    input: str
    answer: list[str]
    seconds: float


def _cases(problem: Problem, inputs: Sequence[tuple[str, Load]]) -> list[Case]:
    limits = limits_for(problem, "python")._replace(tiny_seconds=TINY_SECONDS)
    return [
        Case(text, problem.solve(text).split(), limits.seconds_for(load))
        for text, load in dict.fromkeys(inputs)
    ]


def judge_cases(problem: Problem) -> list[Case]:
    return _cases(problem, [(trial.input, trial.load) for trial in trials(problem)])


def _set_a_value(layout: Layout, data: Data, rng: Random) -> None:
    parts: list[Table | Group] = [*layout.tables, *layout.groups]
    part = rng.choice(parts)
    if not data[part.name]:
        return
    index = rng.randrange(len(data[part.name]))
    chosen = data[part.name][index]
    if isinstance(part, Group):
        _set_a_value(part, chosen, rng)
    elif offsets := range(bool(part.commands), len(chosen)):  # a command's code decides its fields
        offset = rng.choice(offsets)
        if values := part.field_at(offset, chosen).values(data):
            assign(layout, data, Slot(part.name, index, offset), rng.choice(values))


def _perturbed(problem: Problem, text: str, rng: Random) -> str:
    """A few values set at random, to reach inputs that no generator would make."""
    format = problem.format
    data = read_clean(format, text)
    for _ in range(rng.randint(1, 4)):
        _set_a_value(format, data, rng)
    changed = format.write(data)
    return changed if is_official(format, changed) else text


def _long_search(problem: Problem) -> list[Case]:
    rng = Random(LONG_SEED)
    inputs: list[tuple[str, Load]] = [
        (_perturbed(problem, trial.input, rng) if rng.random() < 0.5 else trial.input, "heavy")
        for trial in random_trials(problem, LONG_SEED, LONGER * problem.random_cases)
    ]
    rng.shuffle(inputs)  # so that a search that runs out of patience has seen every size
    return _cases(problem, inputs)


def _exit_unless_right(source: str, cases: Sequence[Case]) -> None:
    import resource  # Unix only, as this benchmark is

    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (2 * MOST_MEMORY_MB << 20,) * 2)
    namespace: dict[str, Any] = {"__name__": "mutant"}
    try:
        signal.setitimer(signal.ITIMER_PROF, TINY_SECONDS)  # its signal ends the process
        exec(source, namespace)
        for case in cases:
            signal.setitimer(signal.ITIMER_PROF, case.seconds)
            if namespace["solve"](case.input).split() != case.answer:
                sys.exit(1)
            if time.process_time() > PATIENCE_SECONDS:
                return
    except Exception:
        sys.exit(1)


def _exit_code(source: str, cases: Sequence[Case]) -> int | None:
    process = multiprocessing.get_context("fork").Process(
        target=_exit_unless_right, args=(source, cases)
    )
    process.start()
    process.join()
    return process.exitcode


def fails(source: str, cases: Sequence[Case]) -> bool:
    return _exit_code(source, cases) != 0


def _rows(problems: Sequence[Problem], missed: list[str]) -> Iterator[list[object]]:
    total: Counter[str] = Counter()
    for problem in problems:
        judged = judge_cases(problem)
        long_search = _long_search(problem)
        fates: Counter[str] = Counter()
        for mutant in mutants((folder_of(problem) / "solver.py").read_text("utf-8")):
            if code := _exit_code(mutant.source, judged):
                fates["caught"] += 1
                fates["timed out"] += code == -signal.SIGPROF
                continue
            fate = "missed" if fails(mutant.source, long_search) else "unchanged"
            fates[fate] += 1
            missed.append(f"{problem.slug}, {fate}: {mutant.change}")
        total += fates
        yield _row(problem.slug, fates)
    yield _row("all", total)


def _row(name: str, fates: Counter[str]) -> list[object]:
    percent = 100 * fates["caught"] / (fates["caught"] + fates["missed"])
    share = f"{percent:.1f} %" + (" MISSED" if percent < TARGET_PERCENT else "")
    return [name, fates["caught"], fates["timed out"], fates["missed"], fates["unchanged"], share]


def report(problems: Sequence[Problem], list_survivors: bool) -> None:
    if not AVAILABLE:
        print("\nThe mutation benchmark needs fork, which Windows lacks.")
        return
    survivors: list[str] = []
    header = [
        "Problem",
        "Caught",
        "Of those, by a time-out",
        "Missed",
        "No change found",
        f"Share (target {TARGET_PERCENT} %)",
    ]
    print_table("Mutants", header, _rows(problems, survivors))
    print("", *(line for line in survivors if list_survivors or ", missed: " in line), sep="\n")
