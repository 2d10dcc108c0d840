"""The toolchains that readers own, each played by a shell script that has its quirk."""

import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from scripts.site.paths import ROOT
from solutions.cli.main import main
from solutions.cli.processes import Runner
from solutions.cli.programs import CompileError, ToolError
from solutions.cli.toolchains import prepare
from solutions.judge.runs import Run
from tests.support.tools import require

SYSTEM_PATH = os.environ["PATH"]
NO_JAVA = "The operation couldn’t be completed. Unable to locate a Java Runtime."
NO_XCODE = "xcode-select: note: No developer tools were found, requesting install."
SEVEN = '#include <stdio.h>\nint main() { puts("7"); }'
SEVEN_IN_JAVA = "class Main { public static void main(String[] a) { System.out.println(7); } }"
BUILD_SEVEN = "printf '#!/bin/sh\\necho 7' > program.exe; chmod +x program.exe"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Returns a function that adds a script to a PATH that holds nothing else."""
    if sys.platform == "win32":
        pytest.skip("the stand-in programs are shell scripts")
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.chdir(tmp_path)

    def install(name, script, real=None):
        with monkeypatch.context() as system:
            system.setenv("PATH", SYSTEM_PATH)
            variables = f"PATH={shlex.quote(SYSTEM_PATH)} real={shlex.quote(require(real or 'sh'))}"
        (folder / name).write_text(f"#!/bin/sh\n{variables}\n{script}\n", "utf-8")
        (folder / name).chmod(0o755)
        monkeypatch.setenv("PATH", str(folder))

    install("ps", 'exec "$real" "$@"', "ps")  # the runner's own, on macOS
    return install


def fails_with(message):
    return f"echo {shlex.quote(message)} >&2; exit 1"


def output_of(name, source):
    Path(name).write_text(source, "utf-8")
    with prepare(Path(name), None) as program, Runner(program) as runner:
        return runner.run([Run("", 60)])[0].stdout


@pytest.mark.parametrize(
    ("tools", "arguments", "said"),
    [
        ({"javac": NO_JAVA, "java": NO_JAVA}, ["Main.java"], NO_JAVA),
        ({"javac": None, "java": "could not open jvm.cfg"}, ["Main.java"], "jvm.cfg"),
        ({"g++": NO_XCODE, "clang++": NO_XCODE}, ["a.cpp"], NO_XCODE),
        ({"gcc": "cannot execute 'cc1'"}, ["a.c"], "cc1"),
        ({"java": NO_JAVA}, ["--command", "java Main"], NO_JAVA),
        ({"python3": NO_XCODE}, ["a.py", "--command", "python3"], NO_XCODE),
        ({"python": "Python was not found; run it"}, ["a.py", "--command", "python"], "not found"),
    ],
)
@pytest.mark.parametrize(("language", "lead"), [("en", "not judged"), ("ko", "채점하지 못했")])
def test_a_tool_that_cannot_start_is_no_verdict(
    install, capsys, tools, arguments, said, language, lead
):
    for name, message in tools.items():
        install(name, fails_with(message) if message else "exit 0")
    for name in ("Main.java", "a.cpp", "a.c", "a.py"):
        Path(name).touch()
    assert main(["judge", "17135", *arguments, "--json", "--lang", language]) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert lead in err
    assert said in err


@pytest.mark.parametrize(
    "build", ["touch program.exe", "echo '#!/no/such/loader' > program.exe; chmod +x program.exe"]
)
def test_a_build_that_the_system_will_not_run_is_no_verdict(install, build):
    install("g++", build)
    with pytest.raises(ToolError, match="not judged"):
        output_of("a.cpp", SEVEN)


def test_a_programs_own_exit_code_127_is_still_a_verdict(install, capsys):
    install("mine", "echo oops >&2; exit 127")
    assert main(["judge", "17135", "--command", "mine", "--json"]) == 1
    assert json.loads(capsys.readouterr().out)["verdict"] == "runtime_error"


def test_a_broken_compiler_gives_way_to_the_next(install):
    install("g++", fails_with("cannot execute 'cc1plus'"))
    install("clang++", BUILD_SEVEN)
    assert output_of("a.cpp", SEVEN) == "7\n"


def test_a_jvm_that_lacks_one_of_our_options(install):
    rename = 'set -- $(echo "$@" | sed s/StackReservedPages/UnheardOf/)'
    install("java", f'{rename}\nexec "$real" "$@"', "java")
    install("javac", 'exec "$real" "$@"', "javac")
    assert output_of("Main.java", SEVEN_IN_JAVA) == "7\n"


def test_clang_with_its_own_library_takes_what_gcc_takes(install):
    install("g++", 'exec "$real" -stdlib=libc++ "$@"', "clang++")
    source = """
        #include <bits/stdc++.h>
        #ifndef _LIBCPP_VERSION
        #error this is GCC's library
        #endif
        int main() {
            register int i = 0;
            std::vector<int> seen(7);
            std::array<int, 2> narrowed = {seen.size(), i};
            std::cout << std::optional(narrowed[0]).value() << std::endl;
        }
    """
    assert output_of("a.cpp", source) == "7\n"


MINGW_8_1 = f"""
case "$*" in
  *gnu++20*) {fails_with("unrecognized command line option")};;
  *gnu++17*) if grep -q bits/stdc "$3"; then {fails_with("fs_path.h:237: error")}; fi;;
esac
if grep -q typo "$3"; then echo "$3:2: error: typo" >&2; exit 1; fi
{BUILD_SEVEN}
"""


def test_mingw_8_1_builds_a_right_program_and_blames_a_wrong_one_for_its_own_error(install):
    install("g++", MINGW_8_1)
    assert output_of("a.cpp", "#include <bits/stdc++.h>") == "7\n"
    with pytest.raises(CompileError) as error:
        output_of("풀이.cpp", "#include <bits/stdc++.h>\ntypo")
    assert error.value.output == "풀이.cpp:2: error: typo\n"


def test_a_compiler_that_cannot_open_a_path_with_hangul(install, tmp_path, monkeypatch):
    for name in ("홍길동", "shared"):
        (tmp_path / name).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "홍길동"))
    monkeypatch.setenv("TMP", tempfile.tempdir)
    monkeypatch.setenv("PROGRAMDATA", str(tmp_path / "missing"))
    monkeypatch.setenv("PUBLIC", str(tmp_path / "shared"))
    refuse = "if echo \"$PWD $TMP $3\" | LC_ALL=C grep '[^ -~]'; then exit 1; fi"
    install("g++", f"{refuse}\n{BUILD_SEVEN}")
    assert output_of("홍길동/풀이.cpp", SEVEN) == "7\n"
    assert list((tmp_path / "shared").iterdir()) == []


def test_visual_cpp_is_used_in_its_own_prompt_and_speaks_the_locales_encoding(install, monkeypatch):
    complaint = "".join(f"\\{byte:o}" for byte in "구문 오류".encode("cp949"))
    install("cl", f"if grep -q typo \"$2\"; then printf '{complaint}'; exit 2; fi; {BUILD_SEVEN}")
    monkeypatch.setattr("locale.getencoding", lambda: "cp949")
    monkeypatch.delenv("INCLUDE", raising=False)
    with pytest.raises(ToolError, match="was not found"):
        output_of("a.cpp", SEVEN)
    monkeypatch.setenv("INCLUDE", "headers")
    assert output_of("a.cpp", SEVEN) == "7\n"
    with pytest.raises(CompileError, match="구문 오류"):
        output_of("a.cpp", "typo")


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interrupted_compile_leaves_no_file(install, tmp_path, name):
    os.mkfifo(tmp_path / "started")
    install("g++", f"mktemp > {shlex.quote(str(tmp_path / 'started'))}; sleep 100")
    (tmp_path / "temporary").mkdir()
    Path("a.cpp").touch()
    gridbook = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
        "import solutions.cli.__main__"
    )
    argv = [sys.executable, "-c", gridbook, "judge", "17135", tmp_path / "a.cpp"]
    environment = os.environ | {"TMPDIR": str(tmp_path / "temporary")}
    with subprocess.Popen(argv, cwd=ROOT, env=environment) as judge:
        assert Path((tmp_path / "started").read_text().strip()).exists()
        judge.send_signal(getattr(signal, name))
        assert judge.wait(60) == 128 + getattr(signal, name)
    assert list((tmp_path / "temporary").iterdir()) == []
