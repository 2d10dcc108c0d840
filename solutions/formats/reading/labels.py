"""The headings and posted answers that people put around an input."""

import re
from collections.abc import Iterator

from solutions.formats.declaring.format import Format
from solutions.formats.reading.lines import MOST_LINES, LineKind, SourceLine

SAMPLE = r"(?:sample|example|test\s?case|test|case|tc|예제|예시|샘플|테스트\s?케이스|테케|반례)"
WORDS: dict[LineKind, str] = {
    "wrong": r"오답|틀린\s?(?:답|출력)|(?:내|제|나의)\s?(?:답|출력|결과|코드)|실제\s?(?:출력|결과)"
    r"|(?:wrong|my|actual)(?: answer| output)?|got|wa",
    "answer": r"정답|(?:실제\s?)?답|(?:기대|예상|올바른|맞는)\s?(?:값|답|출력|결과)|기댓값"
    r"|(?:correct|expected)(?: answer| output)?|answer|ans|ac",
    "output": r"(?:출력|결과)값?|output|out|result",
    "break": rf"입력|input|in|{SAMPLE}",
}
LABEL = re.compile(
    rf"[\s\[<(*-]{{0,8}}(?:the )?(?P<sample>{SAMPLE}\s?)?"
    rf"(?:{'|'.join(f'(?P<{kind}>{words})' for kind, words in WORDS.items())})[은는이]?(?![^\W\d])"
    r"(?P<index>\s?#?[0-9]{1,3}\b)?(?P<copy>\s{0,4}(?:복사|copy))?[\s\]>)*.]{0,8}"
    r"(?P<colon>(?:is|was|should be|must be)\b ?:?|:|=>?|->)?(?P<rest>.*)",
    re.IGNORECASE,
)
# A label in the middle of a line, after a value: "출력: 4, 정답: 5".
LATER_LABEL = re.compile(
    rf"(?<=[0-9A-Z#.])[ ,/]{{1,8}}(?=(?:{WORDS['wrong']}|{WORDS['answer']}|{WORDS['output']}) ?:)"
)
# A judge's name and a problem's number, such as "BOJ 1000".
TITLE = re.compile(r"[\W_]*+[A-Za-z]{2}\D*+[0-9]{4,6}(?:\D.*)?")
DIVIDER = re.compile(r"[-=_*~+|: ]*|\s*\(?[0-9]{1,2}[.)]\s*")
ARROW = re.compile(r"[-=]{1,4}>|^\s*=")
NUMBER = re.compile(r"-?[0-9]+(?:,[0-9]{3}\b)*")
ASIDE = re.compile(r"(?<=[0-9a-z])\s?\(.*")
NO_OUTPUT = re.compile(r"\(?(?:없음|출력 없음|empty|none|nothing|no output)\)?", re.IGNORECASE)


def classify(lines: list[SourceLine], format: Format) -> Iterator[SourceLine]:
    """Mark dividers and labels. An answer's line keeps the answer alone."""
    for whole in lines:
        for text in (
            LATER_LABEL.split(whole.text, MOST_LINES) if ":" in whole.text else [whole.text]
        ):
            yield from _classified(whole._replace(text=text), format)


def _classified(line: SourceLine, format: Format) -> Iterator[SourceLine]:
    if DIVIDER.fullmatch(line.text):
        # The rule under a Markdown table's first row divides nothing.
        yield SourceLine(line.number, "", "data" if "|" in line.text else "break")
    elif not _is_row_of_letters(line.text, format) and (label := LABEL.match(line.text)):
        yield from _labelled(line, label, format)
    elif arrow := ARROW.search(line.text):
        before, answer = line.text[: arrow.start()], _answer(line.text[arrow.end() :], format)
        if answer and format.symbols.issuperset("".join(before.split())):
            yield from (line._replace(text=before), SourceLine(line.number, answer, "answer"))
        else:
            yield line
    else:
        yield line


def _is_row_of_letters(text: str, format: Format) -> bool:
    """As "TC" is, where cells hold T and C."""
    return text.strip().isalpha() and format.symbols.issuperset(text.strip().upper())


def _labelled(line: SourceLine, label: re.Match[str], format: Format) -> Iterator[SourceLine]:
    kind = next(kind for kind in WORDS if label[kind])
    # In "예제 출력 1" the 1 counts samples. In "답 1" it may, or it may be the answer.
    is_heading = label["sample"] or label["copy"] or label["colon"]
    alone = not label["rest"].strip()
    if is_heading or not label["index"] or (alone and kind == "break"):
        rest = label["rest"]
    else:
        rest = line.text[label.start("index") :]
    if kind == "break":
        yield SourceLine(line.number, "", "break")
        yield from [SourceLine(line.number, rest)] if rest.strip() else []
    elif (answer := _answer(rest, format)) is None:
        yield line
    else:
        yield SourceLine(line.number, answer, kind, may_be_index=alone and bool(answer))


def _answer(text: str, format: Format) -> str | None:
    """The words of an answer, perhaps none yet; None if the text is a sentence instead."""
    text = ASIDE.sub("", text).strip(" *\"'")
    if NO_OUTPUT.fullmatch(text):
        return ""
    words = text.split()
    if not all(map(format.answer_word.fullmatch, words)):
        words = [number.replace(",", "") for number in NUMBER.findall(text)]
        if not NUMBER.match(text) or not all(map(format.answer_word.fullmatch, words)):
            return None
    is_too_long = isinstance(format.answer_length, int) and len(words) > format.answer_length
    return None if is_too_long else " ".join(words)
