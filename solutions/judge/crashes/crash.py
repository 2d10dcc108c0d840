"""A crash's line and exception, as its own error output gives them."""

import re

from solutions.judge.crashes.error_lines import USUAL_FILES, Files, error_lines
from solutions.judge.runs import Outcome
from solutions.language import Text, printable

LONGEST_QUOTE = 160
EXCEPTIONS = (
    re.compile(r'^  File ".*\n(?: .*\n)*(\S.*)', re.M),  # Python
    re.compile(r'(?:Exception in thread ".*?"|^Caused by:) (.+)', re.M),  # Java
    re.compile(r"\b(Assertion .*)"),
    re.compile(r":[0-9]+: error: (.+)"),  # the page's C++
)


def crash_line(outcome: Outcome, files: Files = USUAL_FILES) -> int | None:
    lines = error_lines(outcome, files) if outcome.status == "runtime_error" else []
    return lines[0] if lines else None


def about_the_crash(outcome: Outcome, files: Files) -> list[Text]:
    if (line := crash_line(outcome, files)) is None:
        return []
    exceptions = next(filter(None, (it.findall(outcome.stderr) for it in EXCEPTIONS)), None)
    said = f": {as_code(exceptions[-1])}" if exceptions else ""
    return [Text(f"It stops on line {line}{said}.", f"{line}번째 줄에서 멈춥니다{said}.")]


def as_code(message: str) -> str:
    """A tool's words, made safe to stand inside one of our sentences."""
    short = message[:LONGEST_QUOTE].rstrip(".") + ("…" if len(message) > LONGEST_QUOTE else "")
    return "`{}`".format(printable(short).replace("`", "'"))
