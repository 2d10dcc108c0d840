"""The lines of the reader's program that a compiler's error, a traceback or an assertion names."""

import re
from collections.abc import Collection, Iterable

from solutions.judge.runs import Outcome

Files = Collection[str]  # the names that tools know the reader's file by
USUAL_FILES = ("main.py", "main.cpp", "Main.java")

LINE = r"(?P<line>[0-9]{1,7})\b"
# The reader's file may share its name with one of the library's, as `queue.py` does.
PYTHON_FRAME = re.compile(
    rf'^  File "(?!.*[\\/](?:lib/py\w+\.\d+|Lib)[\\/])(?P<file>.+?)", line {LINE}', re.M
)
JAVA_FRAME = re.compile(rf"^\tat (?!java\.|jdk\.|sun\.)\S+\((?P<file>.+?):{LINE}\)", re.M)
JAVA_CAUSE = "\nCaused by: "
DIAGNOSTIC = re.compile(
    rf"^(?P<file>\S.*?):{LINE}(?::[0-9]+)?: +(?:fatal )?"
    r"(?P<severity>error|warning|note|required from here)\b",
    re.M,
)
VISUAL_CPP_ERROR = re.compile(rf"^(?P<file>\S.*?)\({LINE}(?:,[0-9]+)?\): (?:fatal )?error ", re.M)
ASSERTIONS = (
    re.compile(rf"^[^:\n]+: (?P<file>[^:\n]+):{LINE}: .*Assertion ", re.M),  # glibc
    re.compile(rf"^Assertion failed: .* \((?P<file>[^:\n]+): .*: {LINE}\)$", re.M),  # musl
    re.compile(rf"^Assertion failed: .*, file (?P<file>.+), line {LINE}", re.M),  # macOS, Windows
)


def error_lines(outcome: Outcome, files: Files = USUAL_FILES) -> list[int]:
    """The one to look at first comes first: the innermost frame, or the first error."""
    if outcome.status == "ok":
        return []
    said = outcome.stderr
    causes = reversed(said.split(JAVA_CAUSE))
    lines = (
        own_lines(PYTHON_FRAME.finditer(said), files)[::-1]
        or own_lines((it for cause in causes for it in JAVA_FRAME.finditer(cause)), files)
        or own_lines((it for kind in ASSERTIONS for it in kind.finditer(said)), files)
        or own_lines(VISUAL_CPP_ERROR.finditer(said), files)
        or _compilers_lines(said, files)
    )
    return list(dict.fromkeys(lines))


def own_lines(places: Iterable[re.Match[str]], files: Files) -> list[int]:
    """Of those matches whose `file` is the reader's."""
    return [int(it["line"]) for it in places if re.split(r"[\\/]", it["file"])[-1] in files]


def _compilers_lines(messages: str, files: Files) -> list[int]:
    """An error inside a library's header counts for the line that leads to it.

    GCC names that line before the error, and Clang in a note after it.
    """
    lines: list[int] = []
    caller: list[int] = []
    unplaced = False
    for found in DIAGNOSTIC.finditer(messages):
        own = own_lines([found], files)
        if found["severity"] == "required from here":
            caller = own
            continue
        if found["severity"] != "note":
            unplaced, own, caller = found["severity"] == "error", own or caller, []
        if unplaced and own:
            lines += own
            unplaced = False
    return lines
