"""From whatever a reader pasted to its cases. The page and the command line both start here."""

import re
from contextlib import suppress
from typing import NamedTuple

from solutions.formats.declaring.describing import outline
from solutions.formats.declaring.fields import Data
from solutions.formats.declaring.format import Format
from solutions.formats.reading.counting import split
from solutions.formats.reading.decoding import check_size, decode
from solutions.formats.reading.errors import InputError
from solutions.formats.reading.lines import SourceLine, check_line_count
from solutions.formats.reading.numbered import numbered_answers
from solutions.formats.reading.splitting import Splitter
from solutions.formats.reading.tidying import tidy
from solutions.language import Text

PLAIN = re.compile(r"[ -~\n]*")
BLANK_LINE = re.compile(r"\n[^\S\n]*(?=\n)")

BLANK_LINES = Text("blank lines", "빈 줄")


class Case(NamedTuple):
    data: Data
    text: str  # clean, as a judge would give it
    beyond_bounds: list[Text]
    posted_answer: str | None


class Paste(NamedTuple):
    cases: list[Case]
    tidied: list[Text]


def read_paste(format: Format, paste: str | bytes, lenient: bool = False) -> Paste:
    """Raises `InputError`. If `lenient`, the values need only have the right shape."""
    text, tidied = decode(paste) if isinstance(paste, bytes) else (paste, [])
    splitter = _with_numbered_answers(format, text, lenient) or split_text(format, text, lenient)
    cases = [
        Case(it.data, format.write(it.data), it.beyond_bounds, posted)
        for it, posted in zip(splitter.readings, splitter.posted_answers())
    ]
    # An empty list has a blank line of its own.
    if _blank_lines(text) > sum(_blank_lines(case.text) for case in cases):
        tidied.append(BLANK_LINES)
    return Paste(cases, list(dict.fromkeys(tidied + splitter.tidied)))


def _with_numbered_answers(format: Format, text: str, lenient: bool) -> Splitter | None:
    _check_limits(text)
    before, answers = numbered_answers(format, text)
    with suppress(InputError):
        if answers and len((splitter := split_text(format, before, lenient)).readings) == len(
            answers
        ):
            splitter.posted["answer"] = dict(enumerate(answers, 1))
            return splitter
    return None


def _check_limits(text: str) -> None:
    check_size(len(text.encode(errors="replace")))
    check_line_count(text.count("\n"))


def _blank_lines(text: str) -> int:
    return len(BLANK_LINE.findall(text.strip()))


def split_text(format: Format, text: str, lenient: bool) -> Splitter:
    """A splitter that has read the whole text, and found a case at least."""
    _check_limits(text)
    if PLAIN.fullmatch(text) and text.strip():
        with suppress(InputError):  # text that parses as it stands is left alone
            return split(format, SourceLine.split(text), lenient)
    lines, changes = tidy(text, format)
    splitter = split(format, lines, lenient)
    if splitter.readings:
        splitter.tidied[:0] = changes
        return splitter
    found, expected = Text("the input is empty", "입력이 비어 있습니다"), outline(format)
    if lines:
        found = Text(
            f"line {lines[0].number} and what follows is text, not an input",
            f"{lines[0].number}번째 줄부터 입력이 아닌 글만 있습니다",
        )
    raise InputError(
        Text(f"{found.en}; expected {expected.en}", f"{found.ko}. 필요한 입력: {expected.ko}")
    )
