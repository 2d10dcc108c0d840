"""Nothing that a reader sees may lack its Korean."""

import ast
import re

import pytest

from scripts.site.paths import DOCS, PACKAGE, ROOT, WEB
from solutions.language import josa

HANGUL = re.compile("[가-힣]")
WORD = re.compile(r"\b[a-z]{3,}\b")
STRING = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`)"""
SAID = re.compile(rf"\bsay\(\s*{STRING}\s*(?:,\s*{STRING}\s*,?\s*)?\)")
PAGES = sorted(path for path in DOCS.rglob("*.md") if not path.name.endswith(".ko.md"))


def literal_text(node):
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return "".join(str(part.value) for part in parts if isinstance(part, ast.Constant))


def python_pairs():
    for path in [*PACKAGE.rglob("*.py"), *(ROOT / "scripts/site").glob("*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            name = ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""
            if name in ("Text", "say", "_error", "ToolError") and len(node.args) == 2:
                yield path.name, literal_text(node.args[0]), ast.unparse(node.args[1])


def script_pairs():
    for path in [*WEB.rglob("*.ts"), *(ROOT / "scripts/site/templates").iterdir()]:
        for english, korean in SAID.findall(path.read_text("utf-8")):
            yield path.name, re.sub(r"\$\{.*?\}", "", english), korean


@pytest.mark.parametrize("pairs", [python_pairs, script_pairs])
def test_every_message_has_its_korean(pairs):
    found = list(pairs())
    assert len(found) > 100
    # A Korean message may also consist of other messages alone.
    assert [
        (name, english)
        for name, english, korean in found
        if HANGUL.search(english)
        or (WORD.search(english) and not HANGUL.search(korean) and ".ko" not in korean)
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.stem)
def test_every_page_has_a_korean_twin_with_the_same_parts(page):
    english, korean = (path.read_text("utf-8") for path in (page, page.with_suffix(".ko.md")))
    for pattern in (r"(?m)^#+ ", r"\{\{ (?:code\([^)]*\)|figure|example|mistakes|programs)"):
        assert re.findall(pattern, english) == re.findall(pattern, korean)
    prose = re.sub(r"(?s)```.*?```|\{\{.*?\}\}|\{%.*?%\}|`[^`]*`|<[^>]*>|\]\([^)]*\)", "", korean)
    untranslated = [p for p in prose.split("\n\n") if WORD.findall(p)[3:] and not HANGUL.search(p)]
    assert untranslated == []


@pytest.mark.parametrize(
    "expected", ["3이", "2가", "10이", "상어가", "벽이", "(1, 4)가", "(2, 7)이", "R이", "B가"]
)
def test_particles_follow_the_sound(expected):
    assert josa(expected[:-1], "이/가") == expected


def test_the_particle_of_direction_skips_a_final_rieul():
    assert [josa(number, "으로/로") for number in (1, 2, 3)] == ["1로", "2로", "3으로"]
