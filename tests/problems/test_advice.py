"""What we tell a reader suits their programming language, and is allowed in the exam."""

import re

import pytest

from scripts.site.paths import DOCS
from solutions.language import LANGUAGES
from tests.support.cases import source_of
from tests.support.imports import imported_by

# Each pattern is searched for in the prose, backticks included.
IDIOMS = {
    "python": r"Python|PyPy|파이썬|\btuples?\b|튜플|\bslic(?:es?|ing)\b|슬라이[스싱]|딕셔너리"
    r"|\b(?:range|len|dict|sorted)\(|`(?:eval|set|min|max|deque|heapq)`|deepcopy|\.copy\(\)"
    r"|\.append\(|\[:+-?\d*\]|//|\*\*\d|\b(?:elif|None|True|False)\b`|\bfor \w+ in [^`]*`"
    r"|`while [^(`]|\w < \w+ < \w|\b(?:Index|Key|Value|Type|Recursion|ZeroDivision)Error",
    "java": r"Java|자바|\w+Exception|StackOverflowError|\bclone\(|`null`|`new |\w\[\]"
    r"|\b(?:Math|Arrays|Collections|Integer|System)\.\w|Array(?:List|Deque)|Hash(?:Set|Map)",
    "cpp": r"C\+\+|std::|`vector|`struct`|\b(?:memcpy|memset|cout|scanf|priority_queue)"
    r"|long long|undefined behaviour|정의되지 않은 동작|\bpointer|포인터",
}
FORBIDDEN = re.compile(r"`(?:import )?(?:sys|itertools)\b|setrecursionlimit")
SAYS_SO = re.compile("forbid|금지")
LESSONS = sorted([*DOCS.glob("problems/*.md"), *DOCS.glob("techniques/*.md")])


def idioms(texts, languages):
    pattern = re.compile("|".join(IDIOMS[it] for it in languages))
    return [(found[0], it) for text in texts for it in text if (found := pattern.search(it))]


def shared_prose(problem):
    return [*problem.hints, *(t for it in problem.mistakes for t in (it.title, it.explanation))]


def test_hints_titles_and_explanations_have_no_idiom_of_one_language(problem):
    assert idioms(shared_prose(problem), IDIOMS) == [], "move it to the mistake's advice"


def test_advice_has_no_idiom_of_another_language(problem):
    for mistake in problem.mistakes:
        for language, advice in mistake.advice.items():
            assert idioms([advice], IDIOMS.keys() - {language}) == []


def test_no_advice_needs_what_the_exam_forbids(problem):
    texts = shared_prose(problem) + [t for it in problem.mistakes for t in it.advice.values()]
    assert [it for text in texts for it in text if FORBIDDEN.search(it)] == []


def test_no_approach_imports_sys_and_a_write_up_warns_of_itertools(problem):
    sources = [source_of(problem, f"{it.module}.py") for it in problem.approaches]
    imported = set().union(*map(imported_by, sources))
    assert "sys" not in imported
    for language in LANGUAGES if "itertools" in imported else ():
        suffix = ".ko.md" if language == "ko" else ".md"
        assert "`itertools`" in (DOCS / "problems" / (problem.slug + suffix)).read_text("utf-8")


@pytest.mark.parametrize("page", LESSONS, ids=lambda it: it.name)
def test_a_page_names_a_forbidden_module_only_with_a_warning(page):
    paragraphs = page.read_text("utf-8").split("\n\n")
    assert [it for it in paragraphs if FORBIDDEN.search(it) and not SAYS_SO.search(it)] == []
    assert [it for it in paragraphs if re.search(r"\bsys\.\w", it)] == []
