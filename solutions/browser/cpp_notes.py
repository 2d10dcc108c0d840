"""Explains what the page's build of a C++ program wrote to standard error.

The messages come from scripts/site/cpp_files/support.cpp, from Clang and from the browser.
"""

import re
from collections.abc import Iterable

from solutions.judge.crashes.clues import Clues, Evidence, find_clues
from solutions.judge.crashes.error_lines import USUAL_FILES
from solutions.judge.portability import about_the_standard
from solutions.judge.report import Attempt
from solutions.judge.runs import Outcome
from solutions.judge.source import Source
from solutions.language import Text

NEAR_MISS = re.compile(r"^main\.cpp:(\d+):\d+: warning: index (-?\d+) is out of bounds", re.M)

LIMITS = {
    r"\[-Wformat\]": Text(
        "A `printf` or `scanf` format does not match the width of its argument. A 64-bit judge "
        "may let that pass, but here it would give rubbish. Use `%lld` for `long long` only.",
        "`printf`나 `scanf`의 서식이 인자의 크기와 맞지 않습니다. 64비트 채점 서버에서는 넘어갈 수 "
        "있지만 여기서는 엉뚱한 값이 나옵니다. `long long`에만 `%lld`를 쓰세요.",
    ),
    r"32-bit long|\[-W[\w-]+(conversion|overflow)\]": Text(
        "`long` has 32 bits here, as in Visual Studio, and a value did not fit. `long long` has "
        "64 everywhere.",
        "여기서는 Visual Studio처럼 `long`이 32비트여서 값이 넘쳤습니다. `long long`은 어디서나 "
        "64비트입니다.",
    ),
    r"was thrown": Text(
        "An exception was thrown, and C++ in the page cannot catch one.",
        "예외가 발생했는데, 페이지의 C++에서는 예외를 잡을 수 없습니다.",
    ),
    r"threads are not": Text(
        "C++ in the page has no threads.", "페이지의 C++에서는 스레드를 쓸 수 없습니다."
    ),
    r"call stack|too much recursion": Text(
        "The browser allows some thousands of nested calls. If the recursion should be shallower "
        "than that, it never ends: check its base case and its visited marks.",
        "브라우저에서는 재귀 깊이가 수천 단계로 제한됩니다. 그보다 얕아야 하는 재귀라면 끝나지 "
        "않는 것이니 종료 조건과 방문 표시를 확인하세요.",
    ),
    r"variable-sized object": Text(
        "Only GCC can initialise an array whose size is a variable. Use a constant size or a "
        "`vector`.",
        "크기가 변수인 배열의 초기화는 GCC에서만 됩니다. 크기를 상수로 하거나 `vector`를 쓰세요.",
    ),
}


class CppNotes:
    """Sees every run, since a program can go out of bounds and still be right."""

    def __init__(self) -> None:
        self._near_miss: list[Text] = []
        self._limit: list[Text] = []
        self._remarks = ""

    def see(self, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            self._remarks = self._remarks or outcome.remarks
            if not self._near_miss and (found := NEAR_MISS.search(outcome.stderr)):
                self._near_miss = [_out_of_bounds(*found.groups())]
            if outcome.status == "browser_limit":
                reasons = (it for sign, it in LIMITS.items() if re.search(sign, outcome.stderr))
                self._limit = list(reasons)[:1]

    def notes(self) -> list[Text]:
        return [*self._limit, *self._near_miss, *about_the_standard(self._remarks, USUAL_FILES)]

    def clues(self, failure: Attempt, source: Source) -> Clues:
        """The page's only build is a checked one, so the failing run is its own rerun."""
        return find_clues(failure, source, Evidence(self._remarks, failure.outcome, checked=True))


def _out_of_bounds(line: str, index: str) -> Text:
    return Text(
        f"On some input, line {line} uses index {index}, which is outside its array. The program "
        "went on, but what it reads or overwrites there differs from judge to judge.",
        f"어떤 입력에서 {line}번째 줄이 배열 범위를 벗어난 인덱스({index})를 씁니다. 실행은 "
        "이어졌지만, 그 자리에서 읽거나 덮어쓰는 값은 채점 환경마다 다릅니다.",
    )
