"""Java, from JDK 8 on."""

import shutil
from importlib.resources import files
from pathlib import Path

from solutions.cli.compilers.java_source import java_names
from solutions.cli.compilers.tools import not_found, on_path, run_tool
from solutions.cli.jvm.class_files import HOST, ClassFile
from solutions.cli.process_tree.usage import STACK_BYTES
from solutions.cli.programs import CompileError, Program, messages, out_of_order
from solutions.judge.runs import MOST_MEMORY_MB, Outcome

HOST_SOURCE = f"{HOST}.java"
HOST_CLASSES, HOSTED_CLASSES = "host-classes", "hosted-classes"  # no package has such a name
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
    _write(folder / HOST_SOURCE, files("solutions.cli.jvm").joinpath("Host.java").read_bytes())
    _write(folder / names.file, source.encode())
    outcome = _compile(javac, folder, names.file, HOST_SOURCE)
    if outcome.status != "ok":
        _must_work(javac, _compile(javac, folder, HOST_SOURCE))
        raise CompileError(messages(outcome))

    alone = Program((java, *JAVA_OPTIONS, "-cp", str(folder), names.main_class), "java")
    if _fit_for_the_host(folder):
        host = (java, *JAVA_OPTIONS, "-cp", str(folder / HOST_CLASSES), HOST.replace("/", "."))
        host_argv = (*host, str(folder / HOSTED_CLASSES), names.main_class)
        # Given no run, the host only looks for a `main` of the classic kind.
        if run_tool(host_argv, folder).status == "ok":
            return alone._replace(host_argv=host_argv)
    _must_work(java, run_tool([java, *JAVA_OPTIONS, "-version"], folder))
    return alone


def _fit_for_the_host(folder: Path) -> bool:
    """Set the host's classes apart, and copy the program's for it if they can share a JVM."""
    for path in list(folder.rglob("*.class")):
        name, content = path.relative_to(folder), path.read_bytes()
        if name.as_posix().startswith(HOST):
            _write(folder / HOST_CLASSES / name, content)
        elif (class_file := ClassFile(content)).can_share_a_jvm():
            _write(folder / HOSTED_CLASSES / name, class_file.redirected())
        else:
            return False
    return True


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _find(name: str) -> str:
    if found := on_path(name):
        return found[0]
    raise not_found(name)


def _compile(javac: str, folder: Path, *sources: str) -> Outcome:
    return run_tool([javac, *JAVAC_OPTIONS, "-d", ".", *sources], folder)


def _must_work(tool: str, outcome: Outcome) -> None:
    if outcome.status != "ok":
        raise out_of_order(tool, outcome)
