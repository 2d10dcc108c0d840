"""What is read from a program's text."""

import pytest

from solutions.judge.source import Source


@pytest.mark.parametrize(
    ("kind", "line", "runnable"),
    [
        ("python", 'sys.stdin = open("입력.txt", "r")', 'sys.stdin = open(0, "r")'),
        ("python", '한 = open(join(here, "in.txt"))', "한 = open(0)"),
        ("python", 'sys.stdout = open("out.txt", "w")', 'sys.stdout = open(1, "w")'),
        ("python", 'if __name__ == "__main__": open("a")', 'if __name__ == "__main__": open(0)'),
        ("c", 'FILE *f = freopen("C:\\\\in.txt", "r", stdin);', "FILE *f = (stdin);"),
        ("c", 'std::freopen(NAME,\n"w", stdout); f();', "(stdout)\n; f();"),
        ("c", 'freopen_s(&f, "in.txt", "r", stdin);', "(0);"),
        ("c", 'puts("//"); f = fopen("in.txt", "r");', 'puts("//"); f = (stdin);'),
        (
            "java",
            'System.setIn(new FileInputStream("res/in.txt"));',
            'System.setIn(true ? System.in : new FileInputStream("res/in.txt"));',
        ),
    ],
)
def test_a_leftover_file_is_disarmed_and_its_line_named(kind, line, runnable):
    source = Source(f"\n\n{line}\n", kind)
    assert source.runnable == f"\n\n{runnable}\n"
    [note] = source.notes()
    assert note.en.startswith("Line 3 opens a file")
    assert "a real judge will refuse" in note.en


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("python", '# sys.stdin = open("input.txt")'),
        ("python", 'open(0), open("/dev/stdin"), open("log", "w"), "open(\'a\')"'),
        ("python", 'if exists("in.txt"): stdin = open("in.txt")'),
        ("python", 'try: stdin = open("in.txt")\nexcept OSError: pass'),
        ("python", 'open("in.txt"'),
        ("c", '// freopen("in.txt", "r", stdin);\n/* freopen("in.txt", "r", stdin); */'),
        ("c", '#ifdef LOCAL\nfreopen("in.txt", "r", stdin);\n#endif'),
        ("c", 'freopen(NULL, "rb", stdin); freopen( "/dev/stdin", "r", stdin);'),
        ("java", "f(new FileInputStream(FileDescriptor.in));"),
        ("java", "f(new FileInputStream(java.io.FileDescriptor.in));"),
        ("java", 'if (getProperty("ONLINE_JUDGE") == null) f(new FileInputStream("in"));'),
    ],
)
def test_what_a_real_judge_accepts_is_left_alone(kind, text):
    source = Source(text, kind)
    assert (source.runnable, source.notes()) == (text, [])


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("import os, sys", "`sys`"),
        (
            "def f():\n from itertools import product\n from sys import stdin",
            "`sys` and `itertools`",
        ),
        ("'import sys'\nimport system", None),
    ],
)
def test_imports_that_the_exam_forbids_get_a_note(text, named):
    openings = [note.en.partition(".")[0] for note in Source(text, "python").notes()]
    assert openings == ([f"The program imports {named}"] if named else [])
