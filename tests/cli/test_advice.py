"""`gridbook judge` speaks the language of the program that it was given."""

import sys

import pytest

from solutions.cli.main import main
from solutions.problems import find_problem
from tests.support.cases import source_of
from tests.support.tools import require

OPERATORS = find_problem("operators")
ROUNDS_DOWN = source_of(OPERATORS, "solver.py").replace("-(-value // number)", "value // number")
ADVICE = {"python": "`//` rounds", "java": "`Math.floorDiv` and", "cpp": "`floor` rounds"}


@pytest.fixture
def judge(tmp_path, capsys):
    def run(name, source, *options):
        (tmp_path / name).write_text(source, "utf-8")
        assert main(["judge", "operators", str(tmp_path / name), "--lang", "en", *options]) == 1
        return " ".join("".join(capsys.readouterr()).split())

    return run


def advised(said):
    assert "(rounds-down) Division drops the fraction" in said
    return [language for language, words in ADVICE.items() if words in said]


def test_a_python_program_gets_pythons_advice(judge):
    assert advised(judge("main.py", ROUNDS_DOWN)) == ["python"]


def test_a_program_in_an_unknown_language_gets_no_advice(judge):
    assert advised(judge("main.txt", ROUNDS_DOWN, "--command", f'"{sys.executable}"')) == []


@pytest.mark.parametrize(
    ("file", "compiler", "language", "division"),
    [
        ("Main.java", "javac", "java", "Math.floorDiv(value, number)"),
        ("main.cpp", "g++", "cpp", "value / number - (value % number < 0)"),
    ],
)
def test_a_compiled_program_gets_its_own_advice(judge, file, compiler, language, division):
    require(compiler)
    source = source_of(OPERATORS, file).replace("value / number", division)
    assert advised(judge(file, source)) == [language]


@pytest.mark.parametrize(("file", "compiler"), [("Main.java", "javac"), ("main.cpp", "g++")])
def test_a_character_copied_from_a_web_page_is_explained(judge, file, compiler):
    require(compiler)
    source = source_of(OPERATORS, file).replace("    return", "\u00a0   return", 1)
    assert "only looks like a space" in judge(file, source)


def test_pythons_prompt_is_not_blamed_in_another_language(judge):
    require("g++")
    source = '#include <cstdio>\nvoid input(const char* s) { puts(s); }\nint main() { input("N"); }'
    assert "prompt" not in judge("main.cpp", source)
