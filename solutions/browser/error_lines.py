"""The lines of the reader's program that a compiler's error or a traceback names."""

import re

from solutions.judge.runs import Outcome

FRAME = re.compile(r'^  File "main\.py", line ([0-9]{1,7})\b', re.M)
DIAGNOSTIC = re.compile(r"^(\S+?):([0-9]{1,7}):[0-9]+: (?:fatal )?(error|warning|note):", re.M)


def error_lines(outcome: Outcome) -> list[int]:
    """The one to look at first comes first: the innermost frame, or the first error."""
    if outcome.status == "ok":
        return []
    frames = [int(line) for line in reversed(FRAME.findall(outcome.stderr))]
    return list(dict.fromkeys(frames or _compilers_lines(outcome.stderr)))


def _compilers_lines(messages: str) -> list[int]:
    """An error inside a library's header counts for the line that its notes lead back to."""
    lines, unplaced = [], False
    for file, line, severity in DIAGNOSTIC.findall(messages):
        if severity != "note":
            unplaced = severity == "error"
        if unplaced and file.rpartition("/")[2] == "main.cpp":
            lines.append(int(line))
            unplaced = False
    return lines
