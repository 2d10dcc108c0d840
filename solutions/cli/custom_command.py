"""`--command`: the reader's own way to run the program."""

import os
import shlex
import shutil
import sys
from pathlib import Path
from typing import Literal

from solutions.cli.programs import Program, ToolError


def from_command(command: str, path: Path | None) -> Program:
    name, *arguments = _split(command)
    file = ""
    if path is not None:
        file = str(path.absolute())
        if "{}" not in command:
            arguments.append("{}")
    elif "{}" in command:
        raise ToolError(
            "--command has {} but there is no file to put there.",
            "--command의 {} 자리에 넣을 파일이 없습니다.",
        )
    program = shutil.which(os.path.expanduser(name).replace("{}", file))
    if program is None:
        raise ToolError(
            f"The command {name} was not found, or is not executable.",
            f"{name} 명령을 찾을 수 없거나 실행할 수 없습니다.",
        )
    arguments = [_anchored(argument).replace("{}", file) for argument in arguments]
    if Path(program).stem == "java" and "CLASSPATH" not in os.environ:
        arguments[:0] = ["-cp", os.getcwd()]  # Java's own default; a later -cp overrides it
    kind: Literal["python", "other"] = "python" if file.lower().endswith(".py") else "other"
    return Program((os.path.abspath(program), *arguments), kind)


def _split(command: str) -> list[str]:
    try:
        words = shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)
    except ValueError as error:
        raise ToolError(
            "--command has a quote or backslash that is never closed.",
            "--command에 닫히지 않은 따옴표나 역슬래시가 있습니다.",
        ) from error
    if not words:
        raise ToolError("--command is empty.", "--command가 비어 있습니다.")
    return words


def _anchored(argument: str) -> str:
    """Programs run in a scratch folder, so a path that exists from here is made absolute."""
    option, equals, value = argument.partition("=") if argument[:1] == "-" else ("", "", argument)
    value = os.path.expanduser(value)
    return option + equals + os.path.abspath(value) if os.path.exists(value) else argument
