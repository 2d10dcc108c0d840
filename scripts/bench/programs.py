"""The three exam programs of each problem against its time limit, as a judge would run them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from scripts.bench.tables import print_table
from scripts.site.archives import folder_of
from scripts.site.paths import SHARED
from solutions.cli.processes import Runner
from solutions.cli.toolchains import prepare
from solutions.judge.runs import Run
from solutions.problems.model import Problem

COMMANDS = {"solver.py": "pypy3", "Main.java": None, "main.cpp": None}
PATIENCE = 5  # times the limit
ROUNDS = 3


def reference_inputs(problem: Problem) -> list[str]:
    paths = [*SHARED.glob(f"speed/{problem.id}.in"), *SHARED.glob(f"speed/{problem.id}-*.in")]
    return [path.read_text() for path in paths]


def _slowest(path: Path, command: str | None, inputs: Sequence[str], limit: float) -> str:
    """The CPU time of the whole process, start-up included."""
    slowest = 0.0
    with prepare(path, command) as program, Runner(program._replace(host_argv=())) as runner:
        for text in inputs:
            outcomes = [runner.run([Run(text, PATIENCE * limit)])[0] for _ in range(ROUNDS)]
            if outcomes[0].status != "ok":
                return f"{outcomes[0].status} MISSED"
            slowest = max(slowest, min(outcome.seconds for outcome in outcomes))
    return f"{slowest:.2f}" + (" MISSED" if slowest > limit else "")


def _rows(problems: Sequence[Problem]) -> Iterator[list[object]]:
    for problem in problems:
        inputs = [*map(problem.format.write, problem.slowest()), *reference_inputs(problem)]
        limits = {"solver.py": problem.python_seconds or problem.seconds}
        times = [
            _slowest(folder_of(problem) / file, command, inputs, limits.get(file, problem.seconds))
            for file, command in COMMANDS.items()
        ]
        python = f" (Python {problem.python_seconds:g})" if problem.python_seconds else ""
        yield [problem.slug, f"{problem.seconds:g}{python}", *times]


def report(problems: Sequence[Problem]) -> None:
    header = ["Problem", "Limit", "solver.py on PyPy", "Main.java", "main.cpp"]
    print_table("Exam programs on their slowest inputs, in seconds", header, _rows(problems))
