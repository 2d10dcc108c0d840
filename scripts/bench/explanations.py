"""How many wrong programs get a true name, step or line, and how many a false one."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import median
from typing import NamedTuple

from scripts.bench.tables import print_table
from scripts.bench.wrong_programs import WrongProgram, wrong_programs
from solutions.cli.scratch import scratch_folder
from solutions.cli.subject import Subject
from solutions.cli.toolchains import KINDS
from solutions.judge.checking import Check
from solutions.judge.explaining.course import course_of
from solutions.judge.explaining.divergence import Divergence
from solutions.judge.explaining.explanation import explain
from solutions.judge.explaining.printed import PRINTED
from solutions.judge.explaining.readings import Sample
from solutions.judge.explaining.sampling import from_prints, trace_of
from solutions.judge.limits import limits_for
from solutions.judge.report import Report
from solutions.judge.session import Job, Progress, Session, drive
from solutions.judge.source import Source
from solutions.language import Text
from solutions.problems.model import Problem

HELPED_PERCENT = 80
MISLED_PERCENT = 2


class Finding(NamedTuple):
    """For each kind of help, whether it was true; None if there was none."""

    name: bool | None
    step: bool | None
    line: bool | None
    cost: float  # of the explanation, over that of the check

    @property
    def misled(self) -> bool:
        return False in (self.name, self.step, self.line)

    @property
    def helped(self) -> bool:
        return any((self.name, self.step, self.line)) and not self.misled


@contextmanager
def _built(text: str, suffix: str) -> Iterator[Subject]:
    with scratch_folder() as folder:
        (path := folder / f"main{suffix}").write_bytes(text.encode())
        with Subject(path) as subject:
            yield subject


def examine(program: WrongProgram) -> Finding:
    source, started = Source(program.wrong, KINDS[program.suffix]), time.perf_counter()
    with _built(program.wrong, program.suffix) as subject:
        check = Check(program.problem, limits_for(program.problem, subject.kind))
        report = drive(check.run(), subject.run)
        checked = time.perf_counter()
        explanation = drive(explain(check.session, report, source), subject.run)
        cost = (time.perf_counter() - checked) / (checked - started)
    named = {mistake.name for mistake in report.mistakes}
    found = explanation.divergence
    return Finding(
        not named.isdisjoint(program.mistakes) if named else None,
        _is_the_bugs_doing(found, program, report) if found else None,
        True if explanation.loop or report.as_json()["line"] else None,
        cost,
    )


def _is_the_bugs_doing(found: Divergence, program: WrongProgram, report: Report) -> bool:
    """With the bug mended, the same variable must meet the rules at that same moment."""
    session, seconds = Session(program.problem), report.limits.seconds
    with _built(program.right, program.suffix) as subject:
        job = Job(report.failure.cases if report.failure else (), seconds)
        [attempt] = drive(session.attempt([job], Progress(Text("", ""))), subject.run)
        course = course_of(program.problem, attempt.case, found.path)
        if found.witness.reading.variable == PRINTED:
            sample = from_prints(attempt, course)
        elif trace := drive(trace_of(program.right, attempt, seconds), subject.run):
            sample = Sample(attempt.case, True, course, trace)
        else:
            return False
    if not sample.trace.histories.get(found.witness.reading.variable):
        return True  # only the bug made it get as far as to have that variable
    testimony = found.witness.testimony(sample)
    if testimony.missed is None and found.at.number not in testimony.met:  # it left the loop first
        testimony = found.witness._replace(clock=None).testimony(sample)
    return found.at.number in testimony.met


def _row(name: str, findings: Sequence[Finding]) -> list[object]:
    def share(count: int) -> str:
        return f"{count} ({100 * count / len(findings):.0f} %)"

    return [
        name,
        len(findings),
        *(sum(getattr(it, kind) is True for it in findings) for kind in ("name", "step", "line")),
        share(sum(it.helped for it in findings)),
        share(sum(it.misled for it in findings)),
        f"{median(it.cost for it in findings):.2f}, {max(it.cost for it in findings):.2f}",
    ]


def report(problems: Sequence[Problem], list_all: bool) -> None:
    findings = {
        it.name: (it, examine(it)) for problem in problems for it in wrong_programs(problem)
    }
    groups = {
        "Tuned on": [found for it, found in findings.values() if not it.kept_aside],
        "Kept aside": [found for it, found in findings.values() if it.kept_aside],
    }
    header = ["Programs", "Bugs", "True name", "True step", "Line"]
    header += [f"Helped (target {HELPED_PERCENT} %)", f"Misled (target {MISLED_PERCENT} %)"]
    header += ["Cost over the check's: median, most (target 1)"]
    print_table("Explanations", header, (_row(*group) for group in groups.items() if group[1]))
    for name, (program, found) in findings.items():
        if found.misled or (list_all and not found.helped):
            print(f"{name}, {'misled' if found.misled else 'not helped'}: {program.about}")
