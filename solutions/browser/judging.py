"""The checker's calls. The page carries requests to the sandbox and outcomes back."""

import base64
import io
import time
import zipfile
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from solutions.browser.cpp_notes import CppNotes
from solutions.browser.own_inputs import kept_cases
from solutions.formats.reading.pastes import read_paste
from solutions.judge import wording
from solutions.judge.accidents import explain_accidents
from solutions.judge.checking import Check
from solutions.judge.classifying import kinds_of_mistake
from solutions.judge.crashes.clues import Clues, may_have_clues
from solutions.judge.crashes.crash import about_the_crash
from solutions.judge.crashes.error_lines import error_lines
from solutions.judge.detection import attempt_in_its_form
from solutions.judge.exporting import case_files
from solutions.judge.forms import Form
from solutions.judge.limits import Kind, Limits, limits_for
from solutions.judge.report import Report
from solutions.judge.runs import Outcome
from solutions.judge.session import Asking
from solutions.judge.source import Source
from solutions.judge.summary import Summary, summarise
from solutions.language import Language, Text, join
from solutions.problems.answering import notes
from solutions.problems.mistakes import Mistake
from solutions.problems.model import Problem
from solutions.replay.encoding import Json

# CPython's time for `_browser_factor`'s sum on the machine that the manual's figures come from.
NATIVE_SECONDS = 0.0015
FACTOR_BOUNDS = (1.5, 5.0)
# The page's C++ checks its indices and pointers, and starts each program unoptimised.
CHECKED_CPP_FACTOR = 2
RIGHT = Text("The output is right for this input.", "이 입력에서는 출력이 맞습니다.")
ONLY_THE_FIRST = Text("your program is given the first", "첫 번째 케이스만 실행합니다")


class Running(NamedTuple):
    asking: Asking[Json]
    cpp: CppNotes
    so_far: Callable[[], Json | None] = lambda: None


_running: dict[str, Running] = {}
last_checks: dict[str, tuple[Check, Source]] = {}


@cache
def _browser_factor() -> float:
    def timed() -> float:
        started = time.perf_counter()
        sum(abs(a - b) < 50 for a in range(200) for b in range(200))
        return time.perf_counter() - started

    factor = min(timed() for _ in range(20)) / NATIVE_SECONDS
    return round(min(max(factor, FACTOR_BOUNDS[0]), FACTOR_BOUNDS[1]), 1)


def limits_in_browser(problem: Problem, kind: Kind) -> Limits:
    return limits_for(problem, kind, _browser_factor() * (CHECKED_CPP_FACTOR if kind == "c" else 1))


def start_check(
    problem: Problem,
    language: Language,
    source: str,
    seed: int,
    previous: str,
    kind: Kind = "python",
    own: str = "",
    form: Form | None = None,
) -> Json:
    read, cpp = Source(source, kind), CppNotes()
    check = Check(
        problem,
        limits_in_browser(problem, kind),
        seed,
        previous=previous,
        own=kept_cases(problem, own),
        form=form,
        likely_form=read.likely_form,
    )

    last_checks[problem.slug] = check, read

    def described() -> Json:
        report, summary = check.report, summarise(check.report, read)
        failure = report.failure if may_have_clues(report) else None
        clues = cpp.clues(failure, read) if failure else Clues()
        summary.notes.extend([*clues.notes, *cpp.notes()])
        return describe(problem, report, summary, language, clues.lines)

    def asking() -> Asking[Json]:
        yield from check.run()
        return described()

    running = Running(asking(), cpp, lambda: described() if check.report.shrinking else None)
    return start(problem, language, read, running)


def start(problem: Problem, language: Language, source: Source, running: Running) -> Json:
    """The first reply also has the `program` to run: the source, less any leftover file."""
    _running[problem.slug] = running
    return carry_on(problem, language, None) | {"program": source.runnable}


def carry_on(problem: Problem, language: Language, outcomes: list[Json] | None) -> Json:
    """Either more `runs` to do or none; with a `report` as soon as there is something to show."""
    asking, cpp, so_far = _running[problem.slug]
    finished = [Outcome(**fields) for fields in outcomes or ()]
    cpp.see(finished)
    try:
        request = asking.send(finished) if finished else next(asking)
    except StopIteration as end:
        return {"runs": None, "report": end.value}
    doing, done, total = request.progress
    return {
        "runs": [run._asdict() for run in request.runs],
        "instead": request.program,
        "progress": {"doing": doing.into(language), "done": done, "total": total},
        "report": so_far(),
    }


def describe(
    problem: Problem,
    report: Report,
    summary: Summary,
    language: Language,
    suspect_lines: Sequence[int] = (),
) -> Json:
    def said(texts: list[Text]) -> list[str]:
        return [text.into(language) for text in texts]

    failure = report.failure
    mistakes = [
        {
            "name": mistake.name,
            "title": mistake.title.into(language),
            "explanation": wording.explanation(mistake, summary.kind).into(language),
            "replayOn": _replayable(problem, mistake, failure.case) if failure else None,
        }
        for mistake in report.mistakes
    ]
    return report.as_json() | {
        "slow": report.correct_but_slow,
        "headline": summary.headline.into(language),
        "findings": said(summary.findings),
        "notes": said(summary.notes),
        "cases": failure.cases if failure else [],
        "stderr": failure.outcome.stderr if failure else "",
        "markedLines": _marked(failure.outcome, suspect_lines) if failure else [],
        "tried": said(summary.tried),
        "diagnosis": wording.diagnosis_lead(report).into(language),
        "mistakes": mistakes,
        "kinds": kinds_of_mistake(report, summary),
    }


def _marked(outcome: Outcome, suspect_lines: Sequence[int]) -> list[int]:
    return list(dict.fromkeys([*error_lines(outcome), *suspect_lines]))


def _replayable(problem: Problem, mistake: Mistake, text: str) -> str | None:
    """The input to show a misread rule on: the reader's own, unless that would take long."""
    if mistake.misreading is None:
        return None
    return text if problem.can_run(mistake, problem.read(text)) else mistake.example


def start_run(
    problem: Problem, language: Language, source: str, text: str, kind: Kind = "python"
) -> Json:
    """One run of the reader's program on the input box."""
    paste, read, cpp = read_paste(problem.format, text), Source(source, kind), CppNotes()
    cases, limits = tuple(case.text for case in paste.cases), limits_in_browser(problem, kind)

    def asking() -> Asking[Json]:
        attempt = yield from attempt_in_its_form(problem, cases, limits, read.likely_form)
        remarks = [*notes(paste), *([ONLY_THE_FIRST] if attempt.cases != cases else [])]
        memory = wording.about_memory(attempt.outcome.megabytes, limits)
        failed = attempt.verdict in ("wrong_answer", "runtime_error")
        clues = cpp.clues(attempt, read) if failed else Clues()
        advice = *explain_accidents(read, attempt), *read.notes(), *clues.notes, *cpp.notes()
        verdict = wording.FAILURES.get(attempt.verdict, RIGHT)
        crash = about_the_crash(attempt.outcome, read.files)
        return {
            "verdict": attempt.verdict,
            "outcome": attempt.outcome._asdict(),
            "expected": attempt.expected,
            "markedLines": _marked(attempt.outcome, clues.lines),
            "finding": join([verdict, *crash, *memory]).into(language),
            "notes": [note.into(language) for note in advice],
            "remarks": [remark.into(language) for remark in remarks],
        }

    return start(problem, language, read, Running(asking(), cpp))


def case_archive(problem: Problem, language: Language, seed: int, own: str = "") -> Json:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in case_files(problem, seed, kept_cases(problem, own)):
            archive.writestr(name, text)
    return {"base64": base64.b64encode(content.getvalue()).decode()}
