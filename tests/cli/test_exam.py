"""The exam's form on the command line, with real programs."""

import json

import pytest

from solutions.cli.main import main
from solutions.problems import find_problem
from tests.support.cases import source_of
from tests.support.tools import require

BISHOP = find_problem("bishop")
OWN = "3\n1 0 1\n0 0 0\n0 1 1\n"


def with_a_loop_over_cases(file, leftover):
    source = source_of(BISHOP, file)
    if file == "solver.py":
        loop = f"""{leftover}
    words = read_words()
    for k in range(1, int(next(words)) + 1):
        print(f"#{{k}} {{main(words)}}")"""
        return source.replace("print(main(read_words()))", loop)
    if file == "main.cpp":
        one_case = source.replace("int main()", "void one_case()")
        return f"""#include <cstdio>\n{one_case}
            int main() {{ {leftover} int t; cin >> t;
                for (int k = 1; k <= t; k++) {{ cout << '#' << k << ' '; one_case(); }} }}"""
    loop = f"""public static void main(String[] args) {{
            try {{ {leftover} }} catch (java.io.FileNotFoundException error) {{ return; }}
            Scanner in = new Scanner(System.in);
            for (int k = 1, t = in.nextInt(); k <= t; k++) {{
                System.out.print("#" + k + " ");
                oneCase(in);
            }}
        }}
        static void oneCase(Scanner in) {{"""
    source = source.replace("Scanner in = new Scanner(System.in);", "").replace("Main", "Solution")
    return source.replace("public static void main(String[] args) {", loop)


@pytest.fixture
def gridbook(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        status = main([*words, "--lang", "en"])
        out, err = capsys.readouterr()
        return status, json.loads(out) if out and "--json" in words else out, err

    return run


@pytest.mark.parametrize(
    ("file", "tool", "leftover"),
    [
        ("solver.py", "python3", 'import sys; sys.stdin = open("input.txt")'),
        ("main.cpp", "g++", 'FILE *f = freopen("input.txt", "r", stdin);'),
        ("Main.java", "javac", 'System.setIn(new java.io.FileInputStream("res/input.txt"));'),
    ],
)
def test_a_program_as_written_in_the_exam_passes_with_a_note(
    gridbook, tmp_path, file, tool, leftover
):
    require(tool)
    source = with_a_loop_over_cases(file, leftover)
    (tmp_path / file).write_text(source, "utf-8")
    status, report, _ = gridbook("judge", "bishop", file, "--json")
    assert (status, report["verdict"], report["form"]) == (0, "accepted", "exam")
    line = source[: source.index(leftover)].count("\n") + 1
    assert report["notes"][0].startswith(f"Line {line} opens a file")
    assert ("imports `sys`" in report["notes"][-1]) == (file == "solver.py")
    assert (tmp_path / file).read_text("utf-8") == source


def test_answers_are_numbered_unasked_only_in_the_form_that_was_set(gridbook, tmp_path):
    (tmp_path / "bare.txt").write_text("5 5 1\n0 1 1 1 1 1\n")
    (tmp_path / "counted.txt").write_text("1\n5 5 1\n0 1 1 1 1 1\n")
    (tmp_path / "other.txt").write_text("2\n" + OWN * 2)
    assert gridbook("solve", "lake", "counted.txt")[:2] == (0, "#1 3\n")
    assert gridbook("solve", "lake", "counted.txt", "--form", "single")[:2] == (0, "3\n")
    assert gridbook("solve", "lake", "bare.txt")[:2] == (0, "3\n")
    status, out, _ = gridbook("solve", "bishop", "other.txt")
    assert (status, len(out.split())) == (0, 2)


def test_the_exams_files_are_solved_judged_and_narrowed(gridbook, tmp_path):
    (tmp_path / "own.txt").write_text(OWN)
    assert gridbook("tests", "bishop", "exam", "--exam", "--add", "own.txt")[0] == 0
    assert OWN in (tmp_path / "exam/input.txt").read_text()
    right = (tmp_path / "exam/output.txt").read_text()
    assert gridbook("solve", "bishop", "exam/input.txt", "--form", "exam")[:2] == (0, right)
    judge = "judge", "bishop", "--add", "own.txt", "--json", "--output"
    assert gridbook(*judge, "exam/output.txt")[1]["verdict"] == "accepted"

    (tmp_path / "cut.txt").write_text(right[: right.index("#31")], "utf-16")
    status, out, err = gridbook(*judge, "cut.txt")
    assert (status, out, "cut off: it has 30 of" in err) == (2, "", True)

    (tmp_path / "wrong.txt").write_text(right.replace(" 5\n", " 4\n"))
    status, first, _ = gridbook(*judge, "wrong.txt", "--narrow", "second.txt")
    assert (status, first["expected"], first["actual"]) == (1, "#1 5", "#1 4")
    _, right, _ = gridbook("solve", "bishop", "second.txt", "--form", "exam")
    (tmp_path / "wrong.txt").write_text(right.replace(" 5\n", " 4\n"))
    _, second, _ = gridbook(*judge, "wrong.txt", "--input", "second.txt")
    assert second["input"].count("1") < first["input"].count("1")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--output", "a", "main.py"], "or else --output"),
        (["main.py", "--input", "own.txt"], "--add adds inputs"),
        (["main.py", "--add", "own.txt"], "own.txt: case 1 is outside the problem's bounds"),
        (["main.py", "--add", "missing.txt"], "cannot read missing.txt"),
    ],
)
def test_bad_usage_is_explained(gridbook, tmp_path, words, message):
    (tmp_path / "own.txt").write_text("11\n" + ("0 " * 11 + "\n") * 11)
    status, _, err = gridbook("judge", "bishop", *words)
    assert (status, message in err) == (2, True)
