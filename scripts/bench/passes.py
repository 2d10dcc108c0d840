"""What a whole check of a right program costs in Java, against the same check in Python."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence

from scripts.bench.tables import against, print_table
from scripts.site.archives import folder_of
from scripts.site.paths import ROOT
from solutions.problems.model import Problem

TARGET = 1.0


def _cpu_seconds(problem: Problem, file: str) -> float | None:
    """Of the command and all its children, the compiler too. None unless it is accepted."""
    program = folder_of(problem) / file
    command = [sys.executable, "-m", "solutions.cli", "judge", problem.slug, str(program)]
    before = os.times()
    judged = subprocess.run(command, cwd=ROOT, capture_output=True)
    after = os.times()
    user = after.children_user - before.children_user
    return None if judged.returncode else user + after.children_system - before.children_system


def _rows(problems: Sequence[Problem]) -> Iterator[list[object]]:
    for problem in problems:
        java, python = (_cpu_seconds(problem, file) for file in ("Main.java", "solver.py"))
        times = ["not accepted" if it is None else f"{it:.1f}" for it in (java, python)]
        yield [
            problem.slug,
            *times,
            against(java / python, TARGET) if java and python else "MISSED",
        ]


def report(problems: Sequence[Problem]) -> None:
    if sys.platform == "win32":
        print("\nWindows does not report the CPU time of children, so passes are not measured.")
        return
    header = ["Problem", "Main.java", "solver.py", f"Ratio (target {TARGET:g})"]
    print_table("A whole check in the CLI, in seconds of CPU time", header, _rows(problems))
