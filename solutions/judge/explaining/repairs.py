"""A change to one line that makes a wrong Python program right on every input at hand."""

import ast
import json
from typing import NamedTuple

from solutions.judge.diagnosis import probes
from solutions.judge.exam_inputs import spread
from solutions.judge.explaining.edits import edits
from solutions.judge.explaining.sampling import LOOKING
from solutions.judge.forms import input_of, output_of
from solutions.judge.leftovers import python_tree
from solutions.judge.report import Attempt, Report
from solutions.judge.runs import Run
from solutions.judge.session import Asking, Request, Session
from solutions.judge.source import imported_modules
from solutions.judge.trials import load_of
from solutions.problems.manifest import read_file

# The edited programs run with the reader's rights, so they must have no way to do harm.
HARMLESS_MODULES = {
    *("array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq"),
    *("itertools", "math", "operator", "pprint", "queue", "re", "string", "sys", "typing"),
}
ESCAPES = {"__import__", "eval", "exec", "modules"}
LONGEST_SOURCE = 20_000
MOST_WRONG = 20
MOST_RIGHT = 40
FEWEST_CASES = 30
PATIENCE = 3  # times a tiny input's limit


class Repair(NamedTuple):
    line: int
    text: str  # the line as it would be
    indentation: int  # what that adds to it
    program: str  # with that line
    cases: int  # on which it was tried


def find_repair(
    session: Session, report: Report, failure: Attempt, source: str
) -> Asking[Repair | None]:
    if len(source) > LONGEST_SOURCE or not is_harmless(source):
        return None
    lines = [line.decode() for line in source.encode(errors="replace").splitlines()]
    candidates, form = edits(source), session.form
    cases = [
        (input_of(form, [case]), output_of(form, [session.answer(case)]))
        for case in _telling_cases(session, report, failure)
    ]
    job = {"lines": lines, "edits": candidates, "cases": cases, "prints_more": session.prints_more}
    run = Run(json.dumps(job), PATIENCE * report.limits.tiny_seconds)
    [outcome] = yield Request([run], LOOKING, read_file(__package__, "trier.py"))
    try:
        place, right = json.loads(outcome.stdout)
        line, text = candidates[place]
    except (ValueError, TypeError, IndexError):  # none was found, or time ran out
        return None
    if right < FEWEST_CASES:
        return None
    indentation = len(text) - len(lines[line - 1]) if text.split() == lines[line - 1].split() else 0
    program = "\n".join([*lines[: line - 1], text, *lines[line:]])
    return Repair(line, text.strip(), indentation, program, right)


def is_harmless(source: str) -> bool:
    nodes = ast.walk(python_tree(source))
    names = {getattr(node, "id", getattr(node, "attr", "")) for node in nodes}
    return imported_modules(source) <= HARMLESS_MODULES and names.isdisjoint(ESCAPES)


def _telling_cases(session: Session, report: Report, failure: Attempt) -> list[str]:
    """Those that failed come first, since they soonest expose an edit that only fits one."""
    problem = session.problem

    def tried(*verdicts: str) -> list[str]:
        return sorted((it.case for it in session.alone() if it.verdict in verdicts), key=len)

    wrong, right = tried("wrong_answer", "runtime_error"), tried("accepted")
    known = [it.example for it in problem.mistakes if it.verdict != "time_limit"]
    cases = [*wrong[:2], *right[:2], *spread(wrong, MOST_WRONG), *known, *spread(right, MOST_RIGHT)]
    cases += probes(problem, report.seed)
    small = (case for case in dict.fromkeys(cases) if load_of(problem, case) != "heavy")
    return list(dict.fromkeys([failure.case, *small]))
