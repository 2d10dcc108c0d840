"""How many wrong programs get a true name, step or line, and how many a false one."""

import time
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple
from zlib import crc32

from scripts.bench.pointers import built, is_true_repair, is_true_step
from scripts.bench.tables import print_table
from scripts.bench.wrong_programs import WrongProgram, wrong_programs
from solutions.cli.inspecting import inspect
from solutions.cli.toolchains import KINDS
from solutions.judge.checking import Check
from solutions.judge.explaining.explanation import explain
from solutions.judge.limits import limits_for
from solutions.judge.runs import Outcome
from solutions.judge.session import Request, drive
from solutions.judge.source import Source
from solutions.problems.model import Problem

HELPED_PERCENT = 80
MISLED_PERCENT = 2
SPOILED_ONE_IN = 4


class Finding(NamedTuple):
    """For each kind of help, whether it was true; None if there was none."""

    name: bool | None
    step: bool | None
    repair: bool | None
    line: bool | None  # of a crash, a loop or a sanitizer's finding
    cost: float  # of the explanation, over that of the check

    @property
    def misled(self) -> bool:
        return any(it is False for it in self[:-1])

    @property
    def helped(self) -> bool:
        return any(self[:-1]) and not self.misled


def examine(program: WrongProgram) -> Finding:
    source, started = Source(program.wrong, KINDS[program.suffix]), time.perf_counter()
    with built(program.wrong, program.suffix) as subject:
        check = Check(program.problem, limits_for(program.problem, subject.kind))
        report = drive(check.run(), subject.run)
        checked = time.perf_counter()
        clues = inspect(subject.program, report, source)
        found, repair, loop = drive(explain(check.session, report, source), subject.run)
        cost = (time.perf_counter() - checked) / (checked - started)
    if report.verdict == "accepted":  # a gap in the cases, or a bug that changes no answer
        print(f"{program.name}: {program.about} It passed the check. MISSED")
    named = {mistake.name for mistake in report.mistakes}
    return Finding(
        not named.isdisjoint(program.mistakes) if named else None,
        is_true_step(found, program, report) if found else None,
        is_true_repair(repair, program, report) if repair else None,
        True if loop or clues.crash_line or program.line in clues.lines else None,
        cost,
    )


def is_accused_for_nothing(program: WrongProgram) -> bool:
    """The right program, with some of its answers spoiled on their way out."""

    def run(request: Request) -> list[Outcome]:
        return [
            it._replace(stdout=it.stdout.rstrip() + it.stdout.rstrip()[-1:])
            if request.program is None and crc32(given.input.encode()) % SPOILED_ONE_IN == 0
            else it
            for given, it in zip(request.runs, subject.run(request))
        ]

    with built(program.right, program.suffix) as subject:
        check = Check(program.problem, limits_for(program.problem, subject.kind), form="single")
        report = drive(check.run(), run)
        explanation = drive(
            explain(check.session, report, Source(program.right, subject.kind)), run
        )
    return any(explanation)


def _rows(findings: dict[WrongProgram, Finding]) -> Iterator[list[object]]:
    groups: dict[str, list[Finding]] = {}
    for program, found in findings.items():
        language = "Python" if program.suffix == ".py" else "C++ with prints"
        name = f"{'Kept aside' if program.kept_aside else 'Tuned on'}, {language}"
        groups.setdefault(name, []).append(found)
    for name, group in [*sorted(groups.items()), ("All", list(findings.values()))]:
        counts = (sum(it.helped for it in group), sum(it.misled for it in group))
        yield [
            name,
            len(group),
            *(sum(it is True for it in kind) for kind in zip(*(found[:-1] for found in group))),
            *(f"{count} ({100 * count / len(group):.0f} %)" for count in counts),
            f"{median(it.cost for it in group):.2f}, {max(it.cost for it in group):.2f}",
        ]


def report(problems: Sequence[Problem], list_all: bool) -> None:
    findings = {it: examine(it) for problem in problems for it in wrong_programs(problem)}
    if not findings:
        return
    header = ["Programs", "Bugs", "True name", "True step", "True repair", "Line"]
    header += [f"Helped (target {HELPED_PERCENT} %)", f"Misled (target {MISLED_PERCENT} %)"]
    header += ["Cost over the check's: median, most (target 1)"]
    print_table("Explanations", header, _rows(findings))
    for program, found in findings.items():
        if found.misled or (list_all and not found.helped):
            print(f"{program.name}: {program.about} {found}")
    programs = {it.right: it for it in findings}.values()
    accused = [it.name for it in programs if is_accused_for_nothing(it)]
    print(
        f"\nAccused of {len(programs)} right programs with spoiled answers:", len(accused), *accused
    )
