"""Java, from JDK 8 on."""

import shutil
from pathlib import Path

from solutions.cli.compilers.java_source import java_names
from solutions.cli.compilers.tools import not_found, on_path, run_tool
from solutions.cli.process_tree.usage import STACK_BYTES
from solutions.cli.programs import CompileError, Program, messages, out_of_order
from solutions.judge.runs import MOST_MEMORY_MB, Outcome

JVM_OPTIONS = (
    "-XX:+IgnoreUnrecognizedVMOptions",  # JDK 8 has no StackReservedPages
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
)
JAVAC_OPTIONS = (
    *(f"-J{option}" for option in (*JVM_OPTIONS, "-XX:TieredStopAtLevel=1")),
    *("-encoding", "UTF-8"),
    "-XDstringConcat=inline",  # the usual way to join strings slows every start
    "-nowarn",
)
JAVA_OPTIONS = (
    *JVM_OPTIONS,
    f"-Xss{STACK_BYTES >> 20}m",
    "-XX:StackReservedPages=0",  # or reporting an overflow of that stack takes gigabytes
    "-Xms64m",  # the default is a share of the machine's memory
    f"-Xmx{MOST_MEMORY_MB * 3 // 4}m",  # collect garbage well before the cap is reached
    "-XX:MaxJavaStackTraceDepth=20",
    "-DONLINE_JUDGE=1",
)


def build_java(source: str, folder: Path) -> Program:
    javac = _find("javac")
    # The `java` on PATH may be older than the compiler, and unable to load its classes.
    java = shutil.which("java", path=Path(javac).resolve().parent) or _find("java")
    names = java_names(source)
    outcome = _compile(javac, folder / names.file, source)
    if outcome.status != "ok":
        _must_work(javac, _compile(javac, folder / "Faultless.java", "class Faultless {}"))
        raise CompileError(messages(outcome))
    _must_work(java, run_tool([java, *JAVA_OPTIONS, "-version"], folder))
    return Program((java, *JAVA_OPTIONS, "-cp", str(folder), names.main_class), "java")


def _find(name: str) -> str:
    if found := on_path(name):
        return found[0]
    raise not_found(name)


def _compile(javac: str, file: Path, source: str) -> Outcome:
    file.write_bytes(source.encode())
    return run_tool([javac, *JAVAC_OPTIONS, "-d", ".", file.name], file.parent)


def _must_work(tool: str, outcome: Outcome) -> None:
    if outcome.status != "ok":
        raise out_of_order(tool, outcome)
