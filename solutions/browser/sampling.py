"""The calls of a mock exam under way, which tell no more than the exam would."""

from solutions.browser.cpp_notes import CppNotes
from solutions.browser.judging import Running, limits_in_browser, start
from solutions.formats.reading.decoding import check_size
from solutions.formats.reading.errors import InputError
from solutions.judge import wording
from solutions.judge.accidents import explain_accidents
from solutions.judge.crashes.crash import about_the_crash
from solutions.judge.crashes.error_lines import error_lines
from solutions.judge.crashes.threads import with_thread_crash
from solutions.judge.detection import RUNNING
from solutions.judge.forms import input_of, output_of
from solutions.judge.limits import Kind
from solutions.judge.report import Attempt
from solutions.judge.runs import Outcome, Run
from solutions.judge.samples import sample_answers, sample_cases, score, wrong_samples
from solutions.judge.session import Asking, Request
from solutions.judge.source import Source
from solutions.language import Language, Text, join
from solutions.problems.model import Problem
from solutions.replay.encoding import Json

FINISHED = Text("The program ran to its end.", "프로그램이 끝까지 실행되었습니다.")
NOT_IN_FORM = Text(
    "The output is not in the exam's form: `#1`, `#2` and so on, each before its answer.",
    "출력이 시험 형식이 아닙니다. `#1`, `#2`처럼 답마다 케이스 번호를 붙여야 합니다.",
)
NOT_ONLY_ANSWERS = Text(
    "The output must hold nothing else, though.", "다만 출력에 답 말고 다른 것이 있으면 안 됩니다."
)


def sample_files(problem: Problem, language: Language) -> Json:
    cases = sample_cases(problem)
    return {
        "input": input_of("exam", cases),
        "output": _expected(problem) + "\n",
        "first": input_of("exam", cases[:1]),
    }


def start_samples(problem: Problem, language: Language, source: str, kind: Kind) -> Json:
    read, cases = Source(source, kind), sample_cases(problem)

    def asking() -> Asking[Json]:
        outcome = yield from _run(problem, kind, input_of("exam", cases))
        attempt = Attempt(cases, sample_answers(problem), outcome, "exam")
        findings = [*_breakdown(outcome, read), *_scored(problem, attempt)]
        notes = [*explain_accidents(read, attempt), *read.notes()]
        return _describe(language, attempt.verdict, outcome, attempt.expected, findings, notes)

    return start(problem, language, read, Running(asking(), CppNotes()))


def start_blind_run(
    problem: Problem, language: Language, source: str, kind: Kind, text: str
) -> Json:
    """On the reader's own input, as it stands, and with no word on the right answer."""
    check_size(len(text))
    read = Source(source, kind)

    def asking() -> Asking[Json]:
        outcome = yield from _run(problem, kind, text)
        findings = _breakdown(outcome, read) or [FINISHED]
        return _describe(language, outcome.status, outcome, None, findings, read.notes())

    return start(problem, language, read, Running(asking(), CppNotes()))


def review_samples(problem: Problem, language: Language, output: str) -> Json:
    wrong = wrong_samples(problem, output)
    verdict = "wrong_answer" if wrong else "accepted"
    return _describe(
        language, verdict, Outcome("ok", output), _expected(problem), [score(wrong)], []
    )


def _expected(problem: Problem) -> str:
    return output_of("exam", sample_answers(problem))


def _run(problem: Problem, kind: Kind, text: str) -> Asking[Outcome]:
    [outcome] = yield Request([Run(text, limits_in_browser(problem, kind).seconds)], RUNNING)
    return with_thread_crash(outcome)


def _breakdown(outcome: Outcome, source: Source) -> list[Text]:
    if outcome.status == "ok":
        return []
    return [wording.FAILURES[outcome.status], *about_the_crash(outcome, source.files)]


def _scored(problem: Problem, attempt: Attempt) -> list[Text]:
    try:
        wrong = wrong_samples(problem, attempt.printed)
    except InputError:
        return [NOT_IN_FORM] if attempt.outcome.status == "ok" else []
    has_more = not wrong and attempt.verdict == "wrong_answer"
    return [score(wrong), *([NOT_ONLY_ANSWERS] if has_more else [])]


def _describe(
    language: Language,
    verdict: str,
    outcome: Outcome,
    expected: str | None,
    findings: list[Text],
    notes: list[Text],
) -> Json:
    return {
        "verdict": verdict,
        "outcome": outcome._asdict(),
        "expected": expected,
        "markedLines": list(error_lines(outcome)),
        "finding": join(findings).into(language),
        "notes": [note.into(language) for note in notes],
        "remarks": [],
    }
