import io
import json
import subprocess
import sys
import zipfile

import pytest

from scripts.site.pyz import OLDEST_DATE, build_pyz
from tests.support.tools import require


@pytest.fixture
def python(tmp_path):
    (tmp_path / "gridbook.pyz").write_bytes(build_pyz())
    # Without site-packages, where the checkout itself is installed.
    return lambda *arguments, text="": subprocess.run(
        [sys.executable, "-I", "-S", "-X", "utf8", *arguments],
        input=text,
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
    )


def test_it_holds_the_command_alone_and_no_trace_of_when_it_was_made():
    entries = zipfile.ZipFile(io.BytesIO(build_pyz())).infolist()
    names = [entry.filename for entry in entries]
    assert names == sorted(names)
    assert "solutions/cli/toolchains.py" in names
    assert not any(name.startswith("solutions/browser/") for name in names)
    assert {entry.date_time for entry in entries} == {OLDEST_DATE}


def test_it_runs_on_its_own_and_passes_exit_codes_on(python, tmp_path):
    solved = python("gridbook.pyz", "solve", "castle-defense", text="3 3 1\n0 0 0\n0 0 0\n1 1 1\n")
    assert (solved.returncode, solved.stdout) == (0, "3\n")
    assert python("gridbook.pyz", "solve", "castle-defense", text="x").returncode == 2
    (tmp_path / "wrong.py").write_text("print(-1)")
    judged = python("gridbook.pyz", "judge", "castle-defense", "wrong.py", "--json")
    assert judged.returncode == 1
    assert '"wrong_answer"' in judged.stdout


def test_it_carries_the_library_that_reads_files_and_its_licence(python, tmp_path):
    (tmp_path / "in.txt").write_text("예제 입력 1\n1\n1\n", "cp949")
    solved = python("gridbook.pyz", "solve", "bishop", "in.txt")
    assert (solved.returncode, solved.stdout) == (0, "1\n")
    assert b"Permission" in zipfile.ZipFile(tmp_path / "gridbook.pyz").read("chardet/LICENSE")


def test_it_carries_the_host_that_java_runs_in(python, tmp_path):
    require("javac")
    source = "class Main { public static void main(String[] a) { System.out.println(-1); } }"
    (tmp_path / "Main.java").write_text(source)
    judged = python("gridbook.pyz", "judge", "bishop", "Main.java", "--json")
    assert (judged.returncode, json.loads(judged.stdout)["actual"]) == (1, "-1")


def test_an_old_python_gets_one_sentence(python):
    pretend = "import runpy, sys; sys.version_info = (3, 9, 1)"
    result = python("-c", f"{pretend}; runpy.run_path('gridbook.pyz')")
    assert result.returncode == 2
    (sentence,) = result.stderr.splitlines()
    assert "3.11 or newer, and this is 3.9" in sentence
