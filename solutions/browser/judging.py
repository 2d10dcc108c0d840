"""The checker's calls. The page carries requests to the sandbox and outcomes back."""

import base64
import io
import time
import zipfile
from functools import cache
from typing import NamedTuple

from solutions.formats.reading.pastes import read_paste
from solutions.judge import wording
from solutions.judge.accidents import explain_accidents
from solutions.judge.checking import Check
from solutions.judge.exporting import case_files
from solutions.judge.limits import Limits, limits_for
from solutions.judge.report import Attempt, Report
from solutions.judge.runs import Outcome
from solutions.judge.session import Asking
from solutions.judge.trials import load_of
from solutions.language import Language, Text, join
from solutions.problems.answering import notes
from solutions.problems.mistakes import Mistake
from solutions.problems.model import Problem
from solutions.replay.encoding import Json

# CPython's time for `_browser_factor`'s sum on the machine that the manual's figures come from.
NATIVE_SECONDS = 0.0015
FACTOR_BOUNDS = (1.5, 5.0)


class Running(NamedTuple):
    check: Check
    asking: Asking[Report]
    source: str


_checks: dict[str, Running] = {}


@cache
def _browser_factor() -> float:
    def timed() -> float:
        started = time.perf_counter()
        sum(abs(a - b) < 50 for a in range(200) for b in range(200))
        return time.perf_counter() - started

    factor = min(timed() for _ in range(20)) / NATIVE_SECONDS
    return round(min(max(factor, FACTOR_BOUNDS[0]), FACTOR_BOUNDS[1]), 1)


def _limits(problem: Problem) -> Limits:
    return limits_for(problem, "python", _browser_factor())


def start_check(
    problem: Problem, language: Language, source: str, seed: int, previous: str
) -> Json:
    check = Check(problem, _limits(problem), seed, previous)
    _checks[problem.slug] = Running(check, check.run(), source)
    return continue_check(problem, language, None)


def continue_check(problem: Problem, language: Language, outcomes: list[Json] | None) -> Json:
    """Either more `runs` to do or none; with a `report` as soon as there is something to show."""
    check, asking, source = _checks[problem.slug]
    try:
        request = asking.send([Outcome(**o) for o in outcomes]) if outcomes else next(asking)
    except StopIteration:
        return {"runs": None, "report": _describe(problem, check.report, source, language)}
    doing, done, total = request.progress
    shrunk = check.report.shrinking is not None
    return {
        "runs": [run._asdict() for run in request.runs],
        "progress": {"doing": doing.into(language), "done": done, "total": total},
        "report": _describe(problem, check.report, source, language) if shrunk else None,
    }


def _describe(problem: Problem, report: Report, source: str, language: Language) -> Json:
    def said(texts: list[Text]) -> list[str]:
        return [text.into(language) for text in texts]

    failure = report.failure
    mistakes = [
        {
            "name": mistake.name,
            "title": mistake.title.into(language),
            "explanation": mistake.explanation.into(language),
            "replayOn": _replayable(problem, mistake, failure.input) if failure else None,
        }
        for mistake in report.mistakes
    ]
    return report.as_json() | {
        "slow": report.correct_but_slow,
        "headline": wording.headline(report).into(language),
        "findings": said(wording.findings(report)),
        "accidents": said(explain_accidents(source, failure)) if failure else [],
        "stderr": failure.outcome.stderr if failure else "",
        "tried": said(wording.what_was_tried(report)),
        "diagnosis": wording.diagnosis_lead(report).into(language),
        "mistakes": mistakes,
    }


def _replayable(problem: Problem, mistake: Mistake, text: str) -> str | None:
    """The input to show a misread rule on: the reader's own, unless that would take long."""
    if mistake.misreading is None:
        return None
    return text if problem.can_run(mistake, problem.read(text)) else mistake.example


def prepare_run(problem: Problem, language: Language, text: str) -> Json:
    """The run of the reader's program on the input box, and the answer it should give."""
    paste = read_paste(problem.format, text)
    remarks = notes(paste)
    if paste.cases[1:]:
        remarks.append(Text("your program is given the first", "첫 번째 케이스만 실행합니다"))
    clean = paste.cases[0].text
    return {
        "run": {"input": clean, "seconds": _limits(problem).seconds_for(load_of(problem, clean))},
        "expected": problem.solve(clean),
        "notes": [remark.into(language) for remark in remarks],
    }


def explain_run(
    problem: Problem, language: Language, source: str, expected: str, outcome: Json
) -> Json:
    attempt = Attempt("", expected, Outcome(**outcome))
    verdict = attempt.verdict
    right = Text("The output is right for this input.", "이 입력에서는 출력이 맞습니다.")
    memory = wording.about_memory(attempt.outcome.megabytes, _limits(problem))
    return {
        "verdict": verdict,
        "finding": join([wording.FAILURES.get(verdict, right), *memory]).into(language),
        "accidents": [text.into(language) for text in explain_accidents(source, attempt)],
    }


def case_archive(problem: Problem, language: Language, seed: int) -> Json:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in case_files(problem, seed):
            archive.writestr(name, text)
    return {"base64": base64.b64encode(content.getvalue()).decode()}
