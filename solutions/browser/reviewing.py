"""The checker's calls for a program that the reader runs in their own IDE."""

from functools import lru_cache

from solutions.browser.judging import describe
from solutions.browser.own_inputs import kept_cases
from solutions.judge.exam_inputs import first_cases, narrower_cases
from solutions.judge.forms import input_of
from solutions.judge.report import Cases
from solutions.judge.reviewing import best_match, review
from solutions.language import Language, Text, counted, join
from solutions.problems.model import Problem
from solutions.replay.encoding import Json

REPLACE = Text(
    "Put it in the place of the earlier one, run the same program, and check its output.",
    "이전 파일을 이것으로 바꾸고, 같은 프로그램을 실행한 뒤 출력을 채점하세요.",
)
PARTIAL = Text("Right on the narrower input", "범위를 좁힌 입력에서는 정답")
BACK_TO_THE_FIRST = Text(
    "That input covers one failure only. To pass, download `input.txt` again and run that.",
    "이 입력은 반례 하나의 주변만 다룹니다. 통과하려면 `input.txt`를 다시 내려받아 실행하세요.",
)


def exam_input(
    problem: Problem, language: Language, seed: int, own: str = "", failing: Cases = ()
) -> Json:
    """The first `input.txt`, or one that narrows down the `failing` cases of a report."""
    cases = _cases(problem, seed, own, tuple(failing))
    count = len(cases)
    holds = Text(
        f"input.txt holds {counted(count, 'case')}.", f"input.txt에는 케이스가 {count}개 있습니다."
    )
    remarks = [REPLACE] if failing else _about_the_left_out(kept_cases(problem, own), cases)
    return {"text": input_of("exam", cases), "note": join([holds, *remarks]).into(language)}


def review_output(problem: Problem, language: Language, output: str, downloads: list[Json]) -> Json:
    """The output may be that of any download: `exam_input`'s arguments, newest first."""
    inputs = [_cases(problem, it["seed"], it["own"], tuple(it["failing"])) for it in downloads]
    cases = best_match(problem, inputs, output)
    download = downloads[inputs.index(cases)]
    report, summary = review(problem, cases, output, download["seed"])
    partial = report.verdict == "accepted" and bool(download["failing"])
    if partial:
        summary = summary._replace(headline=PARTIAL, notes=[BACK_TO_THE_FIRST, *summary.notes])
    return describe(problem, report, summary, language) | {"partial": partial}


@lru_cache(maxsize=8)
def _cases(problem: Problem, seed: int, own: str, failing: Cases) -> Cases:
    if failing and all(map(problem.is_official, failing)):
        return narrower_cases(problem, failing, seed)
    return first_cases(problem, seed, kept_cases(problem, own))


def _about_the_left_out(own: list[str], cases: Cases) -> list[Text]:
    if not (count := len(set(own) - set(cases))):
        return []
    return [
        Text(
            f"It had no room for {count} of your own.",
            f"직접 만든 입력 중 {count}개는 자리가 모자라 넣지 못했습니다.",
        )
    ]
