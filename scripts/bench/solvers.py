"""Each solver beside its target and its other approaches."""

import json
import multiprocessing
from collections.abc import Iterator, Sequence
from functools import partial

from scripts.bench.programs import reference_inputs
from scripts.bench.tables import against, print_table
from scripts.bench.timing import cpu_seconds, yardstick
from scripts.site.archives import folder_of
from solutions.problems import load_problem
from solutions.problems.model import Problem

PATIENCE_SECONDS = 10


def _time(slug: str, module: str, text: str) -> float:
    solve = partial(load_problem(slug).solve, text, module)
    return cpu_seconds(solve, 3)


def slowest_time(problem: Problem, module: str, inputs: Sequence[str]) -> float | None:
    """None if the approach does not finish. A process of its own makes that stoppable."""
    with multiprocessing.Pool(1) as pool:
        try:
            return max(
                pool.apply_async(_time, (problem.slug, module, text)).get(PATIENCE_SECONDS)
                for text in inputs
            )
        except multiprocessing.TimeoutError:
            return None


def _rows(problems: Sequence[Problem], record: bool) -> Iterator[list[object]]:
    for problem in problems:
        own = [problem.format.write(data) for data in problem.slowest()]
        reference = reference_inputs(problem) or own
        unit = yardstick()
        solver = max(_time(problem.slug, problem.answering, text) for text in reference) / unit
        seconds = {it.module: slowest_time(problem, it.module, own) for it in problem.approaches}
        if record:
            rounded = {name: time and float(f"{time:.3g}") for name, time in seconds.items()}
            (folder_of(problem) / "costs.json").write_text(json.dumps(rounded, indent=2) + "\n")
        approaches = ", ".join(
            f"{name} {f'over {PATIENCE_SECONDS} s' if time is None else f'{time / unit:.3g}'}"
            for name, time in seconds.items()
        )
        target = problem.speed_target
        yield [
            problem.slug,
            against(solver, target) if target else f"{solver:.3g}",
            target or "",
            approaches,
        ]


def report(problems: Sequence[Problem], record: bool) -> None:
    title = f"Solvers, in yardsticks of {yardstick() * 1000:.0f} ms"
    header = [
        "Problem",
        "Answering file",
        "Target",
        "Approaches, on the problem's own slowest inputs",
    ]
    print_table(title, header, _rows(problems, record))
