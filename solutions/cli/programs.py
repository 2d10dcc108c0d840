"""Something that can be run, and whose fault it is when it cannot."""

import re
from pathlib import Path
from typing import NamedTuple

from solutions.cli.os_errors import reason
from solutions.judge.limits import Kind
from solutions.judge.runs import Outcome
from solutions.language import Text, printable

MOST_QUOTED_LINES = 10

# What is printed in the program's place when not one line of it has run.
NEVER_STARTED = re.compile(
    r"\Agridbook: .*\nexit code 12[67]$"  # the shell that launches it
    r"|: error while loading shared libraries: |^dyld(\[\d+\])?: Library not loaded"
    r"|^0xC0000135 "  # a DLL is missing
    r"|Unable to locate a Java Runtime|^No Java runtime present"  # macOS's stubs
    r"|^xcode-select: |^xcrun: error: "
    r"|^Python was not found; "  # Windows's stub
    r"|^Error: Could not create the Java Virtual Machine|^Error occurred during initialization of "
    r"|java\.lang\.UnsupportedClassVersionError",
    re.M,
)


class Recipe(NamedTuple):
    """How to compile a program again, given an output and options."""

    argv: tuple[str, ...]
    folder: Path


class Program(NamedTuple):
    argv: tuple[str, ...]
    kind: Kind
    host_argv: tuple[str, ...] = ()  # starts a JVM that can do all the runs
    recipe: Recipe | None = None  # with GCC and Clang
    refusal: str = ""  # the errors of C++17, if it took C++14 to build it


class CompileError(Exception):
    """The program is at fault."""

    def __init__(self, output: str) -> None:
        super().__init__(output)
        self.output = output


class ToolError(Exception):
    """The program could not be tried at all."""

    def __init__(self, en: str, ko: str) -> None:
        self.text = Text(printable(en), printable(ko))
        super().__init__(self.text.en)


def cannot_start(program: str, error: OSError) -> ToolError:
    return ToolError(
        f"Cannot start {program}: {reason(error).en}.",
        f"프로그램을 시작할 수 없습니다: {program} ({reason(error).ko})",
    )


def out_of_order(tool: str, outcome: Outcome) -> ToolError:
    said = "\n".join(messages(outcome).splitlines()[:MOST_QUOTED_LINES])
    return ToolError(
        f"{tool} does not work on this computer, so your program was not judged. "
        f"Install or repair it, or give another with --command. It said:\n{said}",
        f"이 컴퓨터에서 {tool} 실행에 실패해 채점하지 못했습니다. "
        f"설치 상태를 확인하거나 --command로 다른 명령을 지정해 주세요. 출력된 메시지:\n{said}",
    )


def never_started(outcome: Outcome) -> bool:
    return outcome.status == "runtime_error" and any(
        map(NEVER_STARTED.search, (outcome.stdout, outcome.stderr))
    )


def messages(outcome: Outcome) -> str:
    """All that a tool which failed had to say."""
    return (outcome.stdout + outcome.stderr).removesuffix("exit code 1\n") or outcome.status
