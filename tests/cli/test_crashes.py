"""`gridbook judge` says on which line a program fails, and what the compiler has against it."""

import json
from pathlib import Path

import pytest

from solutions.cli.compilers.debugging import Debugging
from solutions.cli.main import main
from tests.cli.test_other_machines import install  # noqa: F401
from tests.support.tools import require

PROGRAMS = Path(__file__).with_name("programs")
NO_SANITIZERS = 'case "$*" in *-fsanitize*) echo "cannot find -lasan" >&2; exit 1;; esac\n'
REAL = 'exec "$real" "$@"'


def sample(name):
    """Those in Python end in .txt, out of the linter's sight."""
    [path] = PROGRAMS.glob(f"1926-{name}*")
    return path.read_text("utf-8")


@pytest.fixture
def judge(tmp_path, capsys):
    def run(name, source=None, *options, text=False):
        if not name.endswith(".py") and not (tmp_path / "bin").exists():
            require("javac" if name.endswith(".java") else "g++")
        (tmp_path / name).write_text(source or sample(name), "utf-8")
        json_flag = [] if text else ["--json"]
        main(["judge", "1926", str(tmp_path / name), "--lang", "en", *json_flag, *options])
        out, _ = capsys.readouterr()
        return out if text else json.loads(out)

    return run


@pytest.mark.parametrize(
    ("name", "verdict", "line", "said"),
    [
        ("freopen-same-line.cpp", "accepted", None, "Line 10 opens a file"),
        ("size-ambiguous.cpp", "accepted", None, "C++17 refuses line 9. There `size` is"),
        ("scanf-s.cpp", "compile_error", None, "`scanf_s` on line 10 is a Visual Studio habit"),
        ("scanf-s.cpp", "compile_error", None, "Use `scanf`."),
        ("nbsp.cpp", "compile_error", None, "On line 9 there is a non-breaking space"),
        ("segfault-no-line.cpp", "runtime_error", 7, "stops on line 7"),
        ("missing-return.cpp", "runtime_error", 4, "no return statement"),
    ],
)
def test_a_cpp_accident_gets_its_note(judge, name, verdict, line, said):
    report = judge(name)
    assert (report["verdict"], report["line"]) == (verdict, line)
    assert said in " ".join(report["notes"])
    assert (report["input"] is None) == (verdict != "runtime_error")


def test_a_failed_assertion_gets_its_line_once_and_advice_in_cpp_terms(judge):
    said = " ".join(judge("python-advice-for-cpp.cpp", text=True).split())
    assert said.count("line 15") == 1
    assert "`*max_element(…)`" in said
    assert "default=" not in said


@pytest.mark.parametrize("command", [None, "pypy3"])
@pytest.mark.parametrize(
    ("name", "line", "error"),
    [("crash.py", 4, "IndexError"), ("crash-in-thread.py", 15, "ValueError")],
)
def test_a_python_crash_gets_its_line_and_exception(judge, command, name, line, error):
    options = ["--command", require(command)] if command else []
    report = judge(name, None, *options)
    assert (report["verdict"], report["line"]) == ("runtime_error", line)
    assert error in report["error"]


def test_the_text_says_it_too(judge):
    assert "It stops on line 4: `IndexError: list index out of range`." in judge(
        "crash.py", text=True
    )


def test_a_file_that_shares_its_name_with_a_library_module(judge):
    assert judge("random.py", "import random\nrandom.choice([])")["line"] == 2


JAVA = """import java.util.*;
public class Solution {
    static int first() {
        return new ArrayList<Integer>().get(0);
    }
    public static void main(String[] args) { %s }
    static class Lazy { static int value = first(); }
}"""


@pytest.mark.parametrize(
    "call", ["first();", "new Thread(() -> first()).start();", "System.out.print(Lazy.value);"]
)
def test_a_java_crash_gets_the_first_frame_in_the_readers_file(judge, call):
    said = judge("풀이.java", JAVA % call, text=True)
    assert said.startswith("Runtime error")
    assert "It stops on line 4: `java.lang.IndexOutOfBoundsException" in said


def cpp(line_6, top=""):
    return f"""#include <cstdio>
#include <vector>
int n, m, a[3][3]; {top}
int main() {{
    scanf("%d %d", &n, &m);
    {line_6}
    printf("-1 -1");
}}"""


@pytest.mark.parametrize(
    ("line_6", "verdict", "line", "said"),
    [
        ("a[1][-n] = 1;", "wrong_answer", None, "line 6 has undefined behaviour: index -1 is"),
        ('printf("%d", 2147483647 + n);', "wrong_answer", None, "overflows `int`"),
        ("std::vector<int>().at(n);", "runtime_error", 6, "throws `std::out_of_range`"),
        ("m = std::vector<int>().back();", "runtime_error", 6, "an empty container"),
        ("m /= a[0][0];", "runtime_error", 6, "divides by zero"),
        ('scanf("%d", a[0][0]);', "runtime_error", 6, "warns about line 6"),
        ("if (n = 0) m++;", "wrong_answer", None, "warns about line 6"),
        ('int s; while (n--) s += m; printf("%d", s);', "wrong_answer", None, "uninitialized"),
    ],
)
@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_a_cpp_failure_gets_its_clue(install, judge, compiler, line_6, verdict, line, said):  # noqa: F811
    install(compiler, REAL, compiler)
    report = judge("-풀이.cpp", cpp(line_6))
    assert (report["verdict"], report["line"]) == (verdict, line)
    assert said in " ".join(report["notes"])


def test_a_stray_access_before_the_crash_is_not_taken_for_it(judge):
    top = "void stray() { volatile int x = a[0][-n]; }"
    report = judge("a.cpp", cpp("stray(); *(volatile int*)(long)a[0][0] = 1;", top))
    assert report["line"] == 6
    assert "line 3 has undefined behaviour" in " ".join(report["notes"])


def test_an_exit_code_has_no_line(judge):
    report = judge("a.cpp", cpp("a[1][-n] = 1; return 3;"))
    assert (report["verdict"], report["line"]) == ("runtime_error", None)


def test_warnings_that_right_programs_raise_too_are_left_out(judge):
    top = "int sign(int x) { if (x > 0) return 1; if (x <= 0) return 0; }"
    harmless = """std::vector<int> v(n); int unused, start; char row[9]; long long wide = n;
        for (int i = 0; i < v.size(); i++) if (sign(m) && n || m) start = i;
        while (m = a[0][0]) sscanf("a", "%s", &row);
        printf("%d%d%d", v.size(), start, wide);"""
    report = judge("a.cpp", cpp(harmless, top))
    assert (report["verdict"], report["notes"]) == ("wrong_answer", [])


def test_a_right_program_is_not_built_again(judge, monkeypatch):
    monkeypatch.delattr(Debugging, "evidence")
    assert judge("freopen-same-line.cpp")["verdict"] == "accepted"


def test_the_verdict_is_out_before_the_second_build_which_can_be_stopped(judge, monkeypatch):
    def interrupt(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr(Debugging, "evidence", interrupt)
    assert judge("segfault-no-line.cpp", text=True).startswith("Runtime error")


def test_without_sanitizers_or_a_debugger_only_the_warnings_are_left(install, judge):  # noqa: F811
    install("g++", NO_SANITIZERS + REAL, "g++")
    report = judge("segfault-no-line.cpp")
    assert (report["verdict"], report["line"], report["notes"]) == ("runtime_error", None, [])
    assert "no return statement" in judge("missing-return.cpp")["notes"][0]


def test_without_sanitizers_gdb_finds_the_line(install, judge):  # noqa: F811
    install("g++", NO_SANITIZERS + REAL, "g++")
    install("gdb", REAL, "gdb")
    assert judge("segfault-no-line.cpp")["line"] == 7


def test_clang_finds_the_line_and_warns(install, judge):  # noqa: F811
    install("clang++", REAL, "clang++")
    assert judge("segfault-no-line.cpp")["line"] == 7
    assert "does not return a value" in " ".join(judge("missing-return.cpp")["notes"])
    assert "C++17 refuses line 9" in judge("size-ambiguous.cpp")["notes"][0]
