"""Real Python, C, C++ and Java programs, from source file to outcome."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from solutions.cli.compilers.java_source import java_names
from solutions.cli.processes import Runner
from solutions.cli.programs import CompileError, ToolError
from solutions.cli.toolchains import prepare
from solutions.judge.runs import Run
from tests.support.tools import require

PYTHON = shlex.quote(Path(sys.executable).as_posix())
DOUBLE = "print(2 * int(input()))  # 두 배 똠\r\n"

C = r"""
#include <math.h>
#include <stdio.h>
int main(void) { /* 제곱근 */
    double new;
    scanf("%lf", &new);
    printf("%.0f\n", sqrt(new));
}
"""
CPP = r"""
#include <cstdio>
#include <vector>
using namespace std;
int depth(int n) { // 깊은 재귀
    volatile char frame[64] = {1};
    return n ? depth(n - 1) + frame[0] : 0;
}
int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n;
    scanf("%d", &n);
    if (n == -1) *(volatile int *)nullptr = 0;
    if (n == -2) printf("%p", vector<char>(1ULL << 60).data());
    printf("%d\n", depth(n));
}
"""
JAVA = """
package study.week1;
import java.util.*;
// public class Wrong { 주석 똠
class Helper { static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; } }
public class BOJ_1 {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        if (n == -1) throw new IllegalStateException("틀림");
        List<long[]> hoard = new ArrayList<>();
        while (n == -2) hoard.add(new long[60_000_000]);
        System.out.println("답 " + Helper.depth(n));
    }
}
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    folder = tmp_path / "내 풀이"
    folder.mkdir()
    monkeypatch.chdir(folder)


def write(name, source, encoding="utf-8"):
    Path(name).write_bytes(source.encode(encoding))
    return Path(name)


def outcomes(path, command, *inputs):
    with prepare(path, command) as program, Runner(program) as runner:
        return [runner.run([Run(text, 60)])[0] for text in inputs]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
def test_python_in_any_encoding(encoding):
    assert outcomes(write("풀이.py", DOUBLE, encoding), None, "4")[0].stdout == "8\n"


def test_python_that_declares_its_encoding():
    path = write("a.py", "# coding: cp949\nprint('답')", "cp949")
    assert outcomes(path, None, "")[0].stdout == "답\n"


def test_a_neighbour_does_not_hide_a_standard_module():
    write("heapq.py", "raise SystemExit(9)")
    assert outcomes(write("a.py", "import heapq"), None, "")[0].status == "ok"


def test_c():
    require("gcc")
    assert outcomes(write("-a.c", C, "cp949"), None, "49")[0].stdout == "7\n"


def test_cpp():
    require("g++")
    deep, crash, bomb = outcomes(write("a.cpp", CPP, "utf-16"), None, "500000", "-1", "-2")
    assert deep.stdout == "500000\n"
    assert crash.status == "runtime_error"
    assert ("access violation" if sys.platform == "win32" else "SIGSEGV") in crash.stderr
    assert bomb.status == "memory_limit"


def test_cpp_20():
    require("g++")
    source = "consteval int zero() { return 0; }\nint main() { return zero(); }"
    assert outcomes(write("a.cc", source), None, "")[0].status == "ok"


def test_java():
    require("javac")
    path = write("내 코드.java", JAVA, "cp949")
    deep, crash, bomb, endless = outcomes(path, None, "1000000", "-1", "-2", "-3")
    assert deep.stdout == "답 1000000\n"
    assert crash.status == "runtime_error"
    assert "IllegalStateException: 틀림" in crash.stderr
    assert bomb.status == "memory_limit"
    assert endless.status == "runtime_error"
    assert "StackOverflowError" in endless.stderr
    assert list(Path().iterdir()) == [path]


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("class Solution { public static void main(String[] a) {} }", "Solution.java Solution"),
        ("public class A {} class B { static void main(String[] a) {} }", "A.java B"),
        ("class B { public class C {} } public final class A { void main() {} }", "A.java A"),
        ("""class A { char c = '{'; String s = "\\"{"; } class B { void main() {} }""", "B.java B"),
        ("/* package a; */ package b.c; class Main { void main() {} }", "Main.java b.c.Main"),
        ("void main() {}", "Main.java Main"),
    ],
)
def test_java_names(source, names):
    assert " ".join(java_names(source)) == names


@pytest.mark.parametrize(
    ("name", "compiler", "source", "place"),
    [
        ("a.py", None, "x = 1\nprint(x", '"a.py", line 2'),
        ("a.py", None, "x = 1\0", "null bytes"),
        ("a.c", "gcc", "int main() {\nreturn x; }", "a.c:2"),
        ("a.cpp", "g++", "int main() {\nreturn x; }", "a.cpp:2"),
        ("a.java", "javac", "public class Main {\nint x = y; }", "Main.java:2"),
    ],
)
def test_a_compile_error_says_where(name, compiler, source, place):
    if compiler:
        require(compiler)
    with pytest.raises(CompileError) as error:
        outcomes(write(name, source), None)
    assert place in error.value.output


@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("a.py", PYTHON),
        ("a.py", f"{PYTHON} {{}} --unused"),
        (None, f"{PYTHON} a.py"),
        (None, f"{PYTHON} './a.py'"),
    ],
)
def test_commands(file, command):
    write("a.py", DOUBLE)
    assert outcomes(file and Path(file), command, "4")[0].stdout == "8\n"


def test_pypy_as_a_command():
    require("pypy3")
    assert outcomes(write("a.py", DOUBLE), "pypy3", "4")[0].stdout == "8\n"


def test_programs_that_the_reader_compiled():
    subprocess.run([require("gcc"), write("a.c", C), "-lm", "-o", "a.exe"], check=True)
    assert outcomes(None, "./a.exe", "49")[0].stdout == "7\n"
    source = "class Main { public static void main(String[] a) { System.out.println(1); } }"
    subprocess.run([require("javac"), write("Main.java", source)], check=True)
    assert outcomes(None, "java Main", "")[0].stdout == "1\n"


@pytest.mark.parametrize(
    ("file", "command", "named"),
    [
        ("a.c", None, "gcc"),
        ("a.cpp", None, "g++"),
        ("a.java", None, "javac"),
        ("a.rs", None, "a.rs"),
        ("missing.py", None, "missing.py"),
        ("missing.py", PYTHON, "missing.py"),
        ("a.c", "no-such-tool", "no-such-tool"),
        (None, f"{PYTHON} {{}}", "{}"),
        (None, "'open", "--command"),
        (None, " ", "--command"),
        (None, None, "--command"),
    ],
)
def test_what_is_missing_is_named_in_both_languages(file, command, named, monkeypatch):
    monkeypatch.setenv("PATH", "")
    if file and file != "missing.py":
        write(file, "")
    with pytest.raises(ToolError) as error:
        outcomes(file and Path(file), command)
    assert all(named in message for message in error.value.text)
