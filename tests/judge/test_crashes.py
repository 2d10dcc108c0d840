"""Reading tools' messages, and what the source alone gives away."""

import pytest

from solutions.judge.crashes.crash import crash_line
from solutions.judge.crashes.error_lines import error_lines
from solutions.judge.portability import about_the_standard
from solutions.judge.runs import Outcome
from solutions.judge.source import Source
from solutions.problems import find_problem
from tests.support.judging import check

PICTURES = find_problem("1926")
IN_A_THREAD = """Exception in thread Thread-1 (main):
Traceback (most recent call last):
  File "main.py", line 3, in main
ValueError: no
"""


@pytest.mark.parametrize(
    "said",
    [
        "program.exe: main.cpp:15: int main(): Assertion `n' failed.",
        "Assertion failed: f(n) (main.cpp: main: 15)",
        "Assertion failed: (n), function main, file main.cpp, line 15.",
        "Assertion failed: n, file C:\\work\\main.cpp, line 15",
    ],
)
def test_each_c_librarys_assertion(said):
    assert crash_line(Outcome("runtime_error", stderr=said)) == 15
    assert crash_line(Outcome("runtime_error", stderr=said), ["other.cpp"]) is None


def test_gcc_names_the_readers_line_before_an_error_in_a_header():
    said = "main.cpp:6:9:   required from here\n/usr/include/ops.h:45:23: error: no match"
    assert error_lines(Outcome("compile_error", stderr=said)) == [6]


def test_a_threads_crash_counts_only_with_a_wrong_answer():
    report = check(PICTURES, lambda text: Outcome("ok", "", IN_A_THREAD))
    assert (report.verdict, report.unsteady, report.as_json()["line"]) == (
        "runtime_error",
        False,
        3,
    )
    right = check(PICTURES, lambda text: Outcome("ok", PICTURES.solve(text), IN_A_THREAD))
    assert right.verdict == "accepted"


def test_a_traceback_that_the_program_printed_itself_is_no_crash():
    caught = IN_A_THREAD.partition("\n")[2]
    report = check(PICTURES, lambda text: Outcome("ok", "", caught))
    assert (report.verdict, report.as_json()["line"]) == ("wrong_answer", None)


@pytest.mark.parametrize(
    ("kind", "text", "said"),
    [
        ("c", "/*\n*/\u00a0int a;\nint\u00a0b;", "On lines 2, 3 there is a non-breaking"),
        ("c", "\u00a0\n" * 7, "On lines 1, 2, 3, 4, 5 and 2 more"),
        ("python", "# it's\nprint(\u201ca\u201d)", "On line 2 there is a curly quote"),
        ("java", "\n\u3000int a;", "On line 2 there is a full-width space"),
        ("c", "\n__int64 a;", "`__int64` on line 2"),
        ("c", '// \u00a0 scanf_s\nputs("\u00a0 scanf_s");', None),
        ("python", 'print("\u00a0"', None),
        ("c", '#define scanf_s scanf\nscanf_s("%d", &n);', None),
        ("c", "#ifdef _MSC_VER\n#define scanf scanf_s\n#endif", None),
        ("python", "scanf_s = 1", None),
    ],
)
def test_notes_on_the_source(kind, text, said):
    notes = [note.en for note in Source(text, kind).notes()]
    assert [said in note for note in notes] == ([True] if said else [])


def test_a_compiler_that_refuses_its_own_header_says_nothing_of_the_program():
    said = "In file included from main.cpp:1:\nC:/mingw/bits/fs_path.h:237:47: error: no match"
    assert about_the_standard(said, ["main.cpp"]) == []
