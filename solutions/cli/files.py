"""Reading and writing the files that the command line names."""

import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from solutions.cli.console import Console, UsageError
from solutions.cli.os_errors import reason
from solutions.formats.reading.decoding import MOST_BYTES
from solutions.formats.reading.errors import InputError
from solutions.judge.trials import own_cases
from solutions.language import Text, join, printable
from solutions.problems.model import Problem

HOW_TO_END = Text(
    "paste the text, then press Ctrl+D (Ctrl+Z and Enter on Windows)",
    "내용을 붙여 넣고 Ctrl+D를 누르세요(Windows는 Ctrl+Z와 Enter)",
)


def failed(english: str, korean: str, subject: object, error: OSError) -> UsageError:
    name, cause = printable(str(subject)), reason(error)
    return UsageError(
        Text(f"cannot {english} {name}: {cause.en}", f"{name}: {korean} 수 없습니다({cause.ko})")
    )


def read_bytes(file: str, console: Console | None = None) -> bytes:
    """`-` is standard input. One byte past the size limit is enough to refuse the rest."""
    if console and file == "-" and sys.stdin.isatty():
        console.note(HOW_TO_END)
    try:
        if file == "-":
            return sys.stdin.buffer.read(MOST_BYTES + 1)
        with Path(file).open("rb") as stream:
            return stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise failed("read", "읽을", file, error) from None


def added_cases(problem: Problem, files: Iterable[str]) -> list[str]:
    cases = []
    for file in files:
        try:
            cases += own_cases(problem, read_bytes(file))
        except InputError as error:
            name = printable(file)
            raise InputError(join([Text(name, name), error.text], ": ")) from None
    return cases


def write_new(files: Mapping[Path, str]) -> None:
    """Writes none of them if one would replace a file that differs."""
    try:
        for path, text in files.items():
            if path.exists() and path.read_bytes() != text.encode():
                name = printable(str(path))
                raise UsageError(
                    Text(
                        f"{name} exists and differs, so nothing was written; use a new place",
                        f"내용이 다른 {name} 파일이 있어 쓰지 않았습니다. 다른 위치를 고르세요",
                    )
                )
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
    except OSError as error:
        raise failed("write to", "쓸", path.parent, error) from None
