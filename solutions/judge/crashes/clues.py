"""What the compiler and a checked build add to a C or C++ program's failure."""

import re
from typing import NamedTuple

from solutions.judge.crashes.compiler_warnings import CompilerWarning, Concern, find_warnings
from solutions.judge.crashes.crash import as_code, crash_line
from solutions.judge.crashes.faults import NO_RETURN, STACK_OVERFLOW, Fault, find_faults
from solutions.judge.report import Attempt, Report
from solutions.judge.runs import Outcome
from solutions.judge.source import Source
from solutions.language import Text

MOST_WARNINGS = 3
INT_DIGITS = 9  # any number of so many fits an `int`


class Evidence(NamedTuple):
    warnings: str = ""  # all that the compiler said
    rerun: Outcome | None = None  # of the failing input, in a build that can name lines
    checked: bool = False  # that build checks indices and returns


class Clues(NamedTuple):
    notes: tuple[Text, ...] = ()
    lines: tuple[int, ...] = ()  # that the notes name
    crash_line: int | None = None


def may_have_clues(report: Report) -> bool:
    unrelated = report.verdict in ("accepted", "compile_error", "browser_limit")
    return not (unrelated or report.correct_but_slow)


def find_clues(failure: Attempt, source: Source, evidence: Evidence) -> Clues:
    faults = _faults(failure, source, evidence.rerun)
    warnings = _bearing(failure, source, evidence, faults)
    line = crash_line(failure.outcome, source.files)
    # The first fault may be the cause of the last. Between them there are mostly repeats.
    shown = {it.line: it for it in reversed([*faults[:1], *(it for it in faults if it.fatal)])}
    told = [it for it in shown.values() if it.line != line]
    if line is None and _was_killed(failure.outcome):
        line = next(iter(shown), None)
    return Clues(
        (*map(_about_a_fault, told), *map(_about_a_warning, warnings)),
        (*(it.line for it in told), *(it.line for it in warnings)),
        line,
    )


def _was_killed(outcome: Outcome) -> bool:
    """Unlike a program that chose an exit code of its own, where no fault is to blame."""
    return outcome.status == "runtime_error" and not re.search(
        r"exit code \d{1,3}$", outcome.stderr
    )


def _faults(failure: Attempt, source: Source, rerun: Outcome | None) -> list[Fault]:
    faults = find_faults(rerun.stderr, source.files) if rerun else []
    # Checks make frames larger, so they can overflow a stack that the program itself did not.
    finished = failure.verdict == "wrong_answer"
    return [it for it in faults if not (finished and it.what == STACK_OVERFLOW)]


def _bearing(
    failure: Attempt, source: Source, evidence: Evidence, faults: list[Fault]
) -> list[CompilerWarning]:
    """A warning is dropped where the run on the failing input speaks against it."""
    concerns: set[Concern] = {"slip"}
    if not evidence.checked:
        concerns |= {"no_return", "bounds"} if not faults else set()
    elif evidence.rerun and not faults and _differ(evidence.rerun, failure.outcome):
        concerns.add("maybe_unset")  # the checked build fills unset variables with a pattern
    if any(len(word.lstrip("-")) > INT_DIGITS for word in failure.expected.split()):
        concerns.add("narrow_print")

    warnings = sorted(set(find_warnings(evidence.warnings, source)))
    chosen = [it for it in warnings if it.concern in concerns]
    for fault in faults:
        if fault.what == NO_RETURN:  # it names the function's start, and the warning its end
            ends = (it for it in warnings if it.concern == "no_return" and it.line >= fault.line)
            chosen[:0] = list(ends)[:1]
    return list({it.line: it for it in chosen}.values())[:MOST_WARNINGS]


def _differ(rerun: Outcome, first: Outcome) -> bool:
    return rerun.status == "ok" and rerun.stdout.split() != first.stdout.split()


def _about_a_fault(fault: Fault) -> Text:
    line, what = fault.line, fault.what
    if fault.fatal:
        return Text(
            f"Rebuilt for debugging, the program stops on line {line}: {what.en}.",
            f"디버깅용으로 다시 빌드해 실행하면 {line}번째 줄에서 멈춥니다. {what.ko}.",
        )
    return Text(
        f"On this input, line {line} has undefined behaviour: {what.en}. That may be the cause.",
        f"이 입력에서 {line}번째 줄이 정의되지 않은 동작을 합니다. {what.ko}. "
        "이것이 원인일 수 있습니다.",
    )


def _about_a_warning(warning: CompilerWarning) -> Text:
    line, said = warning.line, as_code(warning.message)
    return Text(
        f"The compiler warns about line {line}, which may be the cause: {said}.",
        f"컴파일러가 {line}번째 줄에 경고를 냈고, 이것이 원인일 수 있습니다: {said}.",
    )
