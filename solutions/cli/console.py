"""Answers go to stdout; notes, errors and progress to stderr."""

import codecs
import io
import locale
import os
import shutil
import sys
import unicodedata

from solutions.judge.session import Progress
from solutions.language import Language, Text

BAR_WIDTH = 24
LOOKALIKES = str.maketrans("\N{NO-BREAK SPACE}\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", " ---")


class UsageError(Exception):
    def __init__(self, text: Text) -> None:
        super().__init__(text.en)
        self.text = text


def tolerate_code_pages() -> None:
    """Windows writes to a pipe or a file in a code page, such as CP949, that lacks some signs."""
    codecs.register_error("lookalike", _lookalike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="lookalike")


def _lookalike(error: UnicodeError) -> tuple[bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return missing.translate(LOOKALIKES).encode("ascii", "backslashreplace"), error.end


def locale_language() -> Language:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return (
        "ko" if name.lower().startswith(("ko_", "ko.", "ko-", "korean")) or name == "ko" else "en"
    )


def padded(text: str, width: int) -> str:
    """Hangul takes two columns of a terminal."""
    used = sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)
    return text + " " * (width - used)


class Console:
    def __init__(self, language: Language) -> None:
        self.language = language

    def say(self, text: Text) -> None:
        print(text.into(self.language))

    def note(self, text: Text) -> None:
        self._aside(Text("note", "참고"), text)

    def error(self, text: Text) -> None:
        self._aside(Text("error", "오류"), text)

    def _aside(self, label: Text, text: Text) -> None:
        self.clear_progress()
        print(f"{label.into(self.language)}: {text.into(self.language)}", file=sys.stderr)

    def show_progress(self, progress: Progress) -> None:
        if not sys.stderr.isatty():
            return
        line = progress.doing.into(self.language)
        if progress.total:
            filled = BAR_WIDTH * progress.done // progress.total
            bar = "#" * filled + "-" * (BAR_WIDTH - filled)
            line = f"[{bar}] {progress.done}/{progress.total} {line}"
        self._overwrite(line)

    def clear_progress(self) -> None:
        if sys.stderr.isatty():
            self._overwrite("")

    def _overwrite(self, line: str) -> None:
        width = shutil.get_terminal_size().columns - 1
        print(f"\r{padded(line[:width], width)}\r", end="", file=sys.stderr, flush=True)
