"""Runs that share a JVM end as they do in JVMs of their own."""

import os
import re
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.site.paths import ROOT
from solutions.cli.jvm import hosting
from solutions.cli.process_tree import ProcessTree
from solutions.cli.processes import Runner
from solutions.cli.toolchains import prepare
from solutions.judge.runs import Run
from tests.support.tools import require

HABITS = Path(__file__).parent / "programs/Habits.java"
AMPLE = 60


@pytest.fixture(scope="module")
def habits():
    require("javac")
    with prepare(HABITS, None) as program:
        assert program.host_argv
        yield program


@pytest.fixture(scope="module")
def shared(habits):
    with Runner(habits) as runner:
        yield runner


@pytest.fixture
def jvms(monkeypatch):
    """The processes of the JVMs that are started from now on."""
    started = []

    def noting(*arguments):
        tree = ProcessTree(*arguments)
        started.append(tree.process)
        return tree

    monkeypatch.setattr(hosting, "ProcessTree", noting)
    return started


def do(runner, habit, seconds=AMPLE):
    return runner.run([Run(f"{habit}\n답\nleft unread\n", seconds)])[0]


def seen(outcome):
    """The count of frames that a cause shares with its effect includes the host's."""
    return outcome.status, outcome.stdout, re.sub(r"\d+ more", "more", outcome.stderr)


def assert_is_fresh(runner):
    assert seen(do(runner, "echo")) == ("ok", "run 1\n답\n", "디버그\n")


HARMLESS = {
    "echo": "ok",
    "exit": "ok",
    "exit 3": "runtime_error",
    "exit -1": "runtime_error",
    "exit in a thread": "ok",
    "big stack": "ok",
    "crash in a thread": "ok",
    "count threads": "ok",
    "crash": "runtime_error",
    "crash in an initializer": "runtime_error",
    "print a trace": "ok",
    "swap streams": "ok",
    "close streams": "ok",
    "descriptors": "ok",
    "no flush": "ok",
    "flood stderr": "ok",
}
HARMFUL = {
    "exit caught": "ok",
    "exit past a thread": "runtime_error",
    "halt": "ok",
    "Runtime.exit": "runtime_error",
    "daemon": "ok",
    "parallel": "ok",
    "leave a file": "ok",
    "flood": "output_limit",
}


@pytest.mark.parametrize(("habit", "status"), (HARMLESS | HARMFUL).items())
def test_a_run_ends_as_in_a_jvm_of_its_own(habits, shared, habit, status):
    with Runner(habits._replace(host_argv=())) as alone:
        wanted = do(alone, habit)
    assert wanted.status == status
    for _ in range(2):
        status, stdout, stderr = seen(do(shared, habit))
        assert (status, stdout) == seen(wanted)[:2]
        assert stderr[-1000:] == seen(wanted)[2][-1000:]
    assert_is_fresh(shared)


def test_one_jvm_serves_all_harmless_runs_and_ends_with_the_check(habits, jvms):
    with Runner(habits) as runner:
        assert {habit: do(runner, habit).status for habit in HARMLESS} == HARMLESS
        assert [jvm.returncode for jvm in jvms] == [None]
    assert jvms[0].returncode is not None


@pytest.mark.parametrize(
    ("habit", "seconds", "status", "said"),
    [
        ("loop", 0.5, "time_limit", ""),
        ("loop in a thread", 0.5, "time_limit", ""),
        ("sleep", 0.5, "time_limit", ""),
        ("overflow", AMPLE, "runtime_error", "StackOverflowError\n\tat Habits.depth("),
        ("hoard", AMPLE, "memory_limit", "OutOfMemoryError"),
    ],
)
def test_a_run_that_breaks_a_limit_does_not_affect_the_next(shared, habit, seconds, status, said):
    assert_is_fresh(shared)
    outcome = do(shared, habit, seconds)
    assert (outcome.status, outcome.stdout) == (status, "run 1\n")
    assert said in outcome.stderr
    assert "gridbook" not in outcome.stderr
    assert_is_fresh(shared)


def test_time_and_memory_are_each_runs_own(shared):
    assert_is_fresh(shared)
    assert [it.status for it in shared.run([Run("work\n", 1)] * 6)] == ["ok"] * 6
    held = shared.run([Run("hold memory\n", AMPLE)] * 4)
    assert [280 < it.megabytes < 600 for it in held] == [True] * 4
    if sys.platform != "win32":  # which tells only the JVM's peak
        assert_is_fresh(shared)
        assert do(shared, "echo").megabytes < 250


@pytest.mark.parametrize(
    ("body", "printed"),
    [
        ('System.out.print(System.setProperty("seen", "yes"));', "null"),
        ("Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(7)));", "7"),
        (
            'System.out.printf("%.1f", .5); java.util.Locale.setDefault(java.util.Locale.GERMANY);',
            "0.5",
        ),
        ('System.out.print(new java.io.RandomAccessFile("/dev/stdin", "r").readLine());', "7"),
    ],
)
def test_a_program_that_changes_its_jvm_gets_one_for_each_run(tmp_path, body, printed):
    require("javac")
    if "/dev/" in body and sys.platform == "win32":
        pytest.skip("there is no /dev")
    path = tmp_path / "Main.java"
    path.write_text(
        f"class Main {{ public static void main(String[] a) throws Exception {{ {body} }} }}"
    )
    with prepare(path, None) as program, Runner(program) as runner:
        assert [it.stdout for it in runner.run([Run("7", AMPLE)] * 2)] == [printed] * 2


def test_a_class_without_main_gets_the_jvms_own_message(tmp_path):
    require("javac")
    (tmp_path / "Main.java").write_text("class Main {}")
    with prepare(tmp_path / "Main.java", None) as program, Runner(program) as runner:
        outcome = do(runner, "")
    assert outcome.status == "runtime_error"
    assert "public static void main(String[] args)" in outcome.stderr


JUDGE = """
import sys
from solutions.cli.processes import Runner
from solutions.cli.programs import Program
from solutions.judge.runs import Run
with Runner(Program(("java",), "java", tuple(sys.argv[1:]))) as runner:
    runner.run([Run("echo\\n7\\n", 100)])
    print(flush=True)
    runner.run([Run("loop\\n", 100)])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="the system empties a job object")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_the_jvm_does_not_outlive_a_killed_judge(habits, tmp_path, name):
    os.mkfifo(tmp_path / "alive")
    holding = ["/bin/sh", "-c", 'exec "$@" 9>"$0"', tmp_path / "alive", *habits.host_argv]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    argv = [sys.executable, "-c", JUDGE, *holding]
    with (
        subprocess.Popen(argv, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as judge,
        (tmp_path / "alive").open() as alive,
    ):
        assert judge.stdout.readline() == b"\n"
        judge.send_signal(getattr(signal, name))
        assert select.select([alive], [], [], AMPLE)[0]
        assert alive.read() == ""
