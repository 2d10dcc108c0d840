"""Undo what editors, web pages and spreadsheets do to an input, keeping its line numbers."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from solutions.formats.declaring.format import Format, Group, Layout
from solutions.formats.declaring.parts import OneLine
from solutions.formats.reading.labels import TITLE, classify
from solutions.formats.reading.lines import MOST_LINES, SourceLine, check_line_count
from solutions.language import Text

Tidy = Callable[[list[SourceLine], Format], Iterator[SourceLine]]

LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
ODD_SPACES = dict.fromkeys(
    [0x09, 0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000, 0x3164], " "
)
INVISIBLE = dict.fromkeys(
    [0x1A, 0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0xFEFF], ""
)
# Not NFKC, which would also turn 1² into 12.
LOOKALIKES = {
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "−–—‐‑"), "-"),
    **dict.fromkeys(map(ord, "“”‘’"), '"'),
    **{ord("…"): "...", ord("‥"): "..", ord("→"): "=>", ord("⇒"): "=>"},
}
FENCE = re.compile(
    r"^\s*(?:```|~~~)(?:[\w+-]*\s*$)?"  # perhaps with a language
    r"|^\s*(?:\w+\s*=\s*)?(?:\"{3}|'{3})\\?"  # perhaps assigned to a name
    r"|^\s*/\*+"
    r"|(?:```|\"{3}|'{3}|\*{1,3}/)\s*$"
)
COMMENT_MARK = re.compile(r"^\s*(?:(?:#+|//+|>+|\*(?![*/]))\s?)++")
TRAILING_COMMENT = re.compile(r"(?<=\S)\s(?:#|//).*")
NUMBERED_ANSWER = re.compile(r"(?<!\S)#[0-9]+ ")
OTHER_MARK = re.compile(r"^\s*(?:(?://+|>+|\*(?![*/]))\s?)++")
HEADER = re.compile(r"\s*+(?P<mark>#?)[^\w#.]*+[0-9]++[^\w#.]++[0-9]")
ASSIGNMENT = re.compile(r"^\s*[A-Za-z_]\w*\s*=(?![=>])(?=[^=]*$)")
NAME = re.compile(r"[A-Za-z]+")
NEXT_LIST = re.compile(r"""[\])}]\s*+,?\s*+[\[({]""")
THOUSANDS = re.compile(r"(?<!\S)([1-9][0-9]{0,2}),([0-9]{3})(?!\S)")
PUNCTUATION = re.compile(r"""[,;|\[\](){}"'`]""")


def plain_spaces(lines: list[SourceLine], format: Format) -> Iterator[SourceLine]:
    table = ODD_SPACES | INVISIBLE
    return (line._replace(text=line.text.translate(table)) for line in lines)


def plain_characters(lines: list[SourceLine], format: Format) -> Iterator[SourceLine]:
    return (line._replace(text=line.text.translate(LOOKALIKES)) for line in lines)


def without_escapes(lines: list[SourceLine], format: Format) -> Iterator[SourceLine]:
    for line in lines:
        for text in line.text.replace("\\r", "").split("\\n", MOST_LINES):
            yield line._replace(text=text)


def without_fences(lines: list[SourceLine], format: Format) -> Iterator[SourceLine]:
    return (line._replace(text=FENCE.sub("", line.text)) for line in lines)


def without_comment_marks(lines: list[SourceLine], format: Format) -> Iterator[SourceLine]:
    if "#" not in format.symbols:
        numbers_answers = format.answer_word.fullmatch("#1")
        for line in lines:
            kept = numbers_answers and NUMBERED_ANSWER.search(line.text)
            start = kept.start() if kept else len(line.text)
            text = TRAILING_COMMENT.sub("", COMMENT_MARK.sub("", line.text[:start]))
            yield line._replace(text=text + line.text[start:])
        return
    # Rows may start with "#", so there it is a mark only under a header that carries it too.
    commented = False
    for line in lines:
        text = OTHER_MARK.sub("", line.text)
        if header := HEADER.match(text):
            commented = bool(header["mark"])
        unmarked = text.replace("#", "", 1) if text.lstrip().startswith("#") else text
        is_remark = _is_prose(unmarked, format) or FENCE.search(unmarked)
        yield line._replace(text=unmarked if commented or is_remark else text)


def without_punctuation(lines: list[SourceLine], format: Format) -> Iterator[SourceLine]:
    for line in lines:
        if line.kind not in ("data", "words"):
            yield line
            continue
        for text in NEXT_LIST.split(ASSIGNMENT.sub("", line.text), MOST_LINES):
            if len(text.split()) > 1:  # alone, 1,000 could be two values
                text = THOUSANDS.sub(r"\1\2", text)
            text = PUNCTUATION.sub(" ", text)
            yield SourceLine(line.number, text, "words" if _is_prose(text, format) else "data")


def _is_prose(text: str, format: Format) -> bool:
    characters = "".join(text.upper().split())
    if format.symbols.issuperset(characters):
        return False
    if TITLE.fullmatch(text):
        return True
    foreign = [char for char in characters if char not in format.symbols and not char.isdigit()]
    has_hangul = any("가" <= char <= "힣" for char in foreign)
    is_flourish = len(foreign) == len(characters)  # such as ^^
    return (
        has_hangul or is_flourish or sum(char.isalpha() for char in foreign) * 2 > len(characters)
    )


def _names_by_line(layout: Layout) -> Iterator[list[str]]:
    for part in layout.parts:
        if isinstance(part, Group):
            yield from _names_by_line(part)
        else:
            sharing = part.parts if isinstance(part, OneLine) else [part]
            yield [field.name.lower() for it in sharing for field in it.fields]


def without_names(lines: list[SourceLine], format: Format) -> Iterator[SourceLine]:
    """`N=3 M=4` or `n, m = 3, 4`, if the names are those of a header, in its order."""
    headers = list(_names_by_line(format))
    for line in lines:
        if "=" in line.text and NAME.findall(line.text.lower()) in headers:
            line = line._replace(text=NAME.sub("", line.text).replace("=", " "))
        yield line


STEPS: tuple[tuple[Tidy, Text], ...] = (
    (plain_spaces, Text("tabs, odd spaces or invisible marks", "탭, 특수 공백, 보이지 않는 문자")),
    (
        plain_characters,
        Text("full-width or look-alike characters", "전각 문자나 모양이 비슷한 문자"),
    ),
    (without_comment_marks, Text("comment marks", "주석 기호")),
    (without_fences, Text("code fences", "코드 블록 표시")),
    (without_escapes, Text("line ends written as \\n", "글자로 적힌 줄바꿈(\\n)")),
    (without_names, Text("names of the sizes", "크기의 변수 이름")),
    (classify, Text("headings, labels or dividers", "제목, 이름표, 구분선")),
    (without_punctuation, Text("commas, brackets or quotes", "쉼표, 괄호, 따옴표")),
)
LINE_ENDS = Text("Windows or other line ends", "Windows 등의 줄바꿈 문자")


def tidy(text: str, format: Format) -> tuple[list[SourceLine], list[Text]]:
    """The lines that matter, and the kinds of thing that were tidied away."""
    unified, line_ends = LINE_END.subn("\n", text, MOST_LINES + 1)
    check_line_count(line_ends)
    tidied = [LINE_ENDS] if unified != text else []
    lines = SourceLine.split(unified)
    for step, what in STEPS:
        changed = list(islice(step(lines, format), MOST_LINES + 1))  # a step may split lines
        check_line_count(len(changed))
        if [line.text for line in changed] != [line.text for line in lines]:
            tidied.append(what)
        lines = [
            line for line in changed if line.text.strip() or line.kind not in ("data", "words")
        ]
    return lines, tidied
