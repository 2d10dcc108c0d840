"""From whatever a reader pasted to its cases. The page and the command line both start here."""

import re
from contextlib import suppress
from typing import NamedTuple

from solutions.formats.declaring.describing import outline
from solutions.formats.declaring.format import Format
from solutions.formats.reading.decoding import check_size, decode
from solutions.formats.reading.errors import InputError
from solutions.formats.reading.lines import SourceLine
from solutions.formats.reading.splitting import Case, Splitter
from solutions.formats.reading.tidying import tidy
from solutions.language import Text

MOST_LINES = 250_000
PLAIN = re.compile(r"[ -~\n]*")
BLANK_LINE = re.compile(r"\n[^\S\n]*(?=\n)")

BLANK_LINES = Text("blank lines", "빈 줄")


class Paste(NamedTuple):
    cases: list[Case]
    tidied: list[Text]


def read_paste(format: Format, paste: str | bytes, lenient: bool = False) -> Paste:
    """Raises `InputError`. If `lenient`, the values need only have the right shape."""
    text, tidied = decode(paste) if isinstance(paste, bytes) else (paste, [])
    check_size(len(text.encode(errors="replace")))
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise InputError(
            Text(
                f"the input is past the size limit of {MOST_LINES:,} lines",
                f"입력이 크기 제한인 {MOST_LINES:,}줄을 넘습니다",
            )
        )
    cases, changes = _split(format, text, lenient)
    # An empty list has a blank line of its own.
    if _blank_lines(text) > sum(_blank_lines(case.text) for case in cases):
        tidied.append(BLANK_LINES)
    return Paste(cases, list(dict.fromkeys(tidied + changes)))


def _blank_lines(text: str) -> int:
    return len(BLANK_LINE.findall(text.strip()))


def _split(format: Format, text: str, lenient: bool) -> tuple[list[Case], list[Text]]:
    if PLAIN.fullmatch(text) and text.strip():
        with suppress(InputError):  # text that parses as it stands is left alone
            return Splitter(format, SourceLine.split(text), lenient).split()
    lines, changes = tidy(text, format)
    cases, more = Splitter(format, lines, lenient).split()
    if cases:
        return cases, changes + more
    found, expected = Text("the input is empty", "입력이 비어 있습니다"), outline(format)
    if lines:
        found = Text(
            f"line {lines[0].number} and what follows is text, not an input",
            f"{lines[0].number}번째 줄부터 입력이 아닌 글만 있습니다",
        )
    raise InputError(
        Text(f"{found.en}; expected {expected.en}", f"{found.ko}. 필요한 입력: {expected.ko}")
    )
