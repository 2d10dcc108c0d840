"""What search can find, in each language. scripts/web/search/ answers the queries.

The theme's own search takes any one word of a query and only a word's start. It would miss a name
that is spaced differently, and answer a problem's name with the lesson that gives it away.
"""

import json
import re
from dataclasses import asdict, dataclass, field
from html import unescape
from pathlib import Path

from solutions.language import Language, Text
from solutions.problems import newest_first
from solutions.problems.model import Problem

INDEX = "search/search_index.json"
PREFIXES: dict[Language, str] = {"en": "", "ko": "ko/"}
BLOCK = re.compile(r"</?(?:p|li|ol|ul|pre)>")
TAG = re.compile(r"<[^>]+>")

# A query's word on the left is read as the one on the right.
SYNONYMS = {
    "자바": "java",
    "파이썬": "python",
    "cpp": "c++",
    "boj": "baekjoon",
    "코테": "코딩테스트",
    "역테": "역량테스트",
    "비트마스킹": "비트마스크",
}
LANGUAGES = "Python, C++, Java"
THE_TEST = ["Samsung", "삼성", "삼성전자", "역량테스트", "코딩테스트", "coding test"]
# What candidates call a page, whatever its own words are.
KEYWORDS = {
    "": [*THE_TEST, "삼성 기출", "기출문제 목록", "past problems", "시뮬레이션", LANGUAGES],
    "exam/": [*THE_TEST, "시험 안내", "기출 경향", "합격 후기", "the exam", LANGUAGES],
    "plan/": ["학습 계획", "공부 순서", "일정", "study plan", "schedule"],
    "mock/": ["모의고사", "모의 시험", "삼성 모의고사", "mock exam", "practice test"],
    "techniques/backtracking/": ["DFS", "완전 탐색", "브루트포스", "brute force"],
    "techniques/heaps/": ["우선순위 큐", "priority queue"],
    "manual/using/": [LANGUAGES],
}
OF_A_WRITE_UP = ["해설", "풀이", "정답 코드", "write-up", "solution", "editorial", LANGUAGES]
WRITE_UP = Text(
    "Gives the solution away: the idea, the code and the common mistakes.",
    "풀이 방법과 코드, 자주 하는 실수를 설명합니다. 먼저 풀어 본 뒤에 읽으세요.",
)


@dataclass
class Entry:
    """A page, or with `#` in its location a section."""

    location: str
    title: str
    paragraphs: list[str]
    keywords: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)  # of the problem that the page is about


def write_indexes(site: Path) -> None:
    """One for each language, in place of the theme's one for both."""
    collected = [
        Entry(it["location"], _plain(it["title"]), _paragraphs(it["text"]))
        for it in json.loads((site / INDEX).read_bytes())["docs"]
    ]
    for language, prefix in PREFIXES.items():
        entries = [asdict(entry) for entry in _entries(collected, language)]
        path = site / prefix / INDEX
        path.parent.mkdir(exist_ok=True)
        index = {"config": {"synonyms": SYNONYMS}, "docs": entries}  # the theme passes on these two
        path.write_bytes(json.dumps(index, ensure_ascii=False).encode())


def _entries(collected: list[Entry], language: Language) -> list[Entry]:
    """Of two that match equally well, the earlier is shown first."""
    own = _in_language(collected, language)
    twins = _in_language(collected, "ko" if language == "en" else "en")
    guides = [it for it in own.values() if not it.location.startswith(("solve/", "problems/"))]
    for entry in guides:
        if "#" not in entry.location:
            entry.keywords = [twins[entry.location].title, *KEYWORDS.get(entry.location, [])]
    guides.sort(key=lambda entry: (entry.location.startswith("manual/"), entry.location))
    return [
        *guides,
        *(_solve_page(problem, language, own) for problem in newest_first()),
        *(_write_up(problem, language) for problem in newest_first()),
    ]


def _in_language(collected: list[Entry], language: Language) -> dict[str, Entry]:
    """By their locations from that language's home page."""
    own = [it for it in collected if it.location.startswith(PREFIXES["ko"]) == (language == "ko")]
    moved = (
        Entry(it.location.removeprefix(PREFIXES[language]), it.title, it.paragraphs) for it in own
    )
    return {entry.location: entry for entry in moved}


def _solve_page(problem: Problem, language: Language, collected: dict[str, Entry]) -> Entry:
    location = f"solve/{problem.slug}/"
    parts = [it for it in collected.values() if it.location.startswith(location)]
    statement = [paragraph for part in parts for paragraph in part.paragraphs]
    keywords = [problem.source.en, problem.source.ko]
    if problem.exam:
        keywords += [problem.exam.en, problem.exam.ko, problem.exam_key, "기출문제"]
    paragraphs = [_facts(problem, language), problem.summary.into(language), *statement]
    return Entry(location, problem.title.into(language), paragraphs, keywords, _names(problem))


def _write_up(problem: Problem, language: Language) -> Entry:
    """None of its own text, since any heading or sentence of it may give the idea away."""
    title = Text(f"{problem.title.en}: write-up", f"{problem.title.ko} 해설").into(language)
    location = f"problems/{problem.slug}/"
    return Entry(location, title, [WRITE_UP.into(language)], OF_A_WRITE_UP, _names(problem))


def _names(problem: Problem) -> list[str]:
    names = [problem.title.en, problem.title.ko, str(problem.id), problem.slug]
    return list(dict.fromkeys([*names, *problem.other_names]))


def _facts(problem: Problem, language: Language) -> str:
    others = ", ".join(problem.other_names)
    facts = [
        problem.exam and problem.exam.into(language),
        f"{problem.source.into(language)} {problem.number or ''}".strip(),
        others and Text(f"also known as {others}", f"다른 이름: {others}").into(language),
    ]
    return " · ".join(filter(None, facts))


def _paragraphs(html: str) -> list[str]:
    return [text for block in BLOCK.split(html) if (text := _plain(block))]


def _plain(html: str) -> str:
    return " ".join(unescape(TAG.sub("", html)).split())
