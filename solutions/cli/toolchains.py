"""From a reader's source file or command to something that can be run."""

import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import decode_source
from pathlib import Path

from solutions.cli.compilers.java import build_java
from solutions.cli.compilers.java_source import java_names
from solutions.cli.compilers.native import CPP, C, build_native, safe_name
from solutions.cli.custom_command import from_command
from solutions.cli.os_errors import reason
from solutions.cli.programs import CompileError, Program, ToolError
from solutions.cli.scratch import scratch_folder
from solutions.formats.reading.decoding import detect_encoding
from solutions.judge.limits import Kind
from solutions.judge.source import Source

KINDS: dict[str, Kind] = {".py": "python", ".c": "c", ".cpp": "c", ".cc": "c", ".java": "java"}


def read_source(path: Path | None) -> Source:
    if path is None or path.suffix.lower() not in KINDS:
        return Source(files=[path.name] if path else [])
    text, kind = source_text(_read(path)), KINDS[path.suffix.lower()]
    compiled_as = java_names(text).file if kind == "java" else safe_name(path)
    return Source(text, kind, [path.name, compiled_as])


@contextmanager
def prepare(path: Path | None, command: str | None) -> Iterator[Program]:
    """Compile the file once, or hand it to the command. Raises CompileError and ToolError."""
    with scratch_folder() as folder:
        if command is None:
            yield _built(path, folder)
        else:
            yield from_command(command, path and _file_with(_runnable(path), path, folder))


def _runnable(path: Path) -> bytes:
    """The file's content, less any line that opens a file of its author's."""
    source = read_source(path)
    return _read(path) if source.runnable == source.text else source.runnable.encode()


def _file_with(content: bytes, path: Path, folder: Path) -> Path:
    """The reader's own file if it holds this, or else one of the same name in the folder."""
    if content != _read(path):
        path = folder / path.name
        path.write_bytes(content)
    return path


def _built(path: Path | None, folder: Path) -> Program:
    if path is None:
        raise ToolError(
            "Give a source file or --command.", "소스 파일이나 --command를 지정해 주세요."
        )
    source = _runnable(path)
    build = BUILDERS.get(path.suffix.lower())
    if build is None:
        known = ", ".join(BUILDERS)
        raise ToolError(
            f"Cannot tell the language of {path.name}: use one of {known}, or give --command.",
            f"{path.name} 파일의 언어를 알 수 없습니다. "
            f"{known} 파일을 쓰거나 --command를 지정해 주세요.",
        )
    return build(path.absolute(), source, folder)


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise ToolError(
            f"Cannot read {path}: {reason(error).en}.",
            f"파일을 읽을 수 없습니다: {path} ({reason(error).ko})",
        ) from error


def source_text(source: bytes) -> str:
    """Korean editors save as UTF-8, CP949 or UTF-16, whatever a compiler expects."""
    # Offered Windows-1252 too, the library takes it for code with only a few Korean words.
    encoding = detect_encoding(source, code_pages=["cp949"])
    return source.decode(encoding or "utf-8", errors="replace")  # a compiler refuses binary


def _python(path: Path, source: bytes, folder: Path) -> Program:
    try:
        decode_source(source)
    except (SyntaxError, UnicodeDecodeError):
        source = source_text(source).encode()
    path = _file_with(source, path, folder)
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, path.name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise CompileError("".join(traceback.format_exception_only(error))) from error
    # Isolated, so that a `queue.py` beside the file does not hide the standard module.
    return Program((sys.executable, "-I", "-X", "utf8", str(path)), "python")


def _c(path: Path, source: bytes, folder: Path) -> Program:
    return build_native(C, path, source_text(source), folder)


def _cpp(path: Path, source: bytes, folder: Path) -> Program:
    return build_native(CPP, path, source_text(source), folder)


def _java(path: Path, source: bytes, folder: Path) -> Program:
    return build_java(source_text(source), folder)


BUILDERS: dict[str, Callable[[Path, bytes, Path], Program]] = {
    ".py": _python,
    ".c": _c,
    ".cpp": _cpp,
    ".cc": _cpp,
    ".java": _java,
}
