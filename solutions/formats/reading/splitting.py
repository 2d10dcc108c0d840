"""Tell the cases of a paste from what stands between them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from solutions.formats.declaring.fields import INTEGER, Data
from solutions.formats.declaring.format import Format, Group, Layout
from solutions.formats.declaring.parts import Header, OneLine
from solutions.formats.declaring.sizes import evaluate
from solutions.formats.reading.cases import CaseReader, Reading, spacing_of
from solutions.formats.reading.errors import InputError
from solutions.formats.reading.lines import ONE_LINE, Cursor, SourceLine, left_over
from solutions.language import Text

MOST_CASES = 100
CASE_COUNT = Text("a first line that counts the cases", "첫 줄의 케이스 개수")


class Case(NamedTuple):
    data: Data
    text: str  # clean, as a judge would give it
    beyond_bounds: list[Text]
    posted_answer: str | None


class Splitter:
    def __init__(self, format: Format, lines: Sequence[SourceLine], lenient: bool) -> None:
        self.format = format
        self.lines = lines
        self.lenient = lenient
        self.position = 0
        self.readings: list[Reading] = []
        self.tidied: list[Text] = []
        # By the number of cases before them. Beside an answer, "output" is a wrong program's.
        self.posted: dict[str, dict[int, str]] = {"output": {}, "answer": {}, "wrong": {}}

    def split(self) -> tuple[list[Case], list[Text]]:
        try:
            self._read_all()
        except InputError:
            if counted := self._as_counted_list():
                return counted
            raise
        return self._cases(), self.tidied

    def _cases(self) -> list[Case]:
        posted = self.posted["output"] | self.posted["answer"]
        answers_lead = 0 in posted and len(self.readings) not in posted
        return [
            Case(it.data, self.format.write(it.data), it.beyond_bounds, posted.get(place))
            for place, it in enumerate(self.readings, 0 if answers_lead else 1)
        ]

    def _as_counted_list(self) -> tuple[list[Case], list[Text]] | None:
        """Some judges put the number of cases first; try that reading instead."""
        first, *rest = self.lines
        one_line_over = self.readings and self.position >= len(rest)  # which may be an answer
        if self.readings[1:] or one_line_over or not INTEGER.fullmatch(first.text.strip()):
            return None
        other = Splitter(self.format, rest, self.lenient)
        with suppress(InputError):
            other._read_all()
            if 0 < len(other.readings) == int(first.text):
                return other._cases(), [CASE_COUNT, *other.tidied]
        return None

    def _read_all(self) -> None:
        skipped = []
        while self.position < len(self.lines):
            line = self.lines[self.position]
            if line.kind == "data":
                self._read_data(line)
                continue
            if line.kind == "words" and self.readings and self._read_bare_answer():
                continue
            self.position += 1
            if line.kind == "words":
                skipped.append(line.number)
            elif line.kind != "break":
                self._read_posted_answer(line)
        if skipped:
            shown = ", ".join(map(str, skipped[:5])) + ("…" if skipped[5:] else "")
            text = Text(f"other text (line {shown})", f"입력이 아닌 글({shown}번째 줄)")
            self.tidied.append(text)

    def _next_case(self) -> Reading:
        reading = CaseReader(self.format, Cursor(self.lines, self.position)).read(self.lenient)
        # Or a stray pair of numbers could pass for a whole 1 × 1 board.
        if self.readings and ONE_LINE in reading.tidied and ONE_LINE not in self.tidied:
            raise left_over(self.lines[self.position])
        return reading

    def _read_data(self, line: SourceLine) -> None:
        try:
            reading = self._next_case()
        except InputError:
            if not self.readings:
                raise
            is_row = _could_be_a_row(self.format, self.readings[-1].data, line.text.split())
            if is_row or not self._read_bare_answer():
                before = self.lines[self.position - 1]
                adjoins = before.kind == "data" and before.number + 1 >= line.number
                if (is_row and adjoins) or not self._could_open_a_case(line):
                    raise left_over(line) from None
                raise
            return
        if len(self.readings) == MOST_CASES:
            raise InputError(
                Text(
                    f"the input is past the size limit of {MOST_CASES} cases",
                    f"케이스는 한 번에 {MOST_CASES}개까지만 넣을 수 있습니다",
                )
            )
        self.readings.append(reading)
        self.tidied += reading.tidied
        self.position = reading.end

    def _could_open_a_case(self, line: SourceLine) -> bool:
        first = self.format.parts[0]
        return not isinstance(first, Header) or len(line.text.split()) == len(first.fields)

    def _answer_length(self) -> int | None:
        length = self.format.answer_length
        if isinstance(length, str):
            return evaluate(length, self.readings[-1].data) if self.readings else None
        return length

    def _read_bare_answer(self) -> bool:
        if len(self.readings) in self.posted["answer"]:
            return False
        start, words = self.position, self._take_words([])
        if len(words) < (self._answer_length() or 1):
            self.position = start
            return False
        self.posted["answer"][len(self.readings)] = " ".join(words)
        return True

    def _read_posted_answer(self, label: SourceLine) -> None:
        words = label.text.split()
        if label.may_be_index and not self._case_follows():
            words = self._take_words([]) or words
        words = self._take_words(words)
        if words or self.format.answer_length is None:  # only then may it be empty
            self.posted[label.kind].setdefault(len(self.readings), " ".join(words))

    def _case_follows(self) -> bool:
        with suppress(InputError):
            return bool(self._next_case())
        return False

    def _take_words(self, words: list[str]) -> list[str]:
        """An answer of unknown length ends where a case begins."""
        length, words = self._answer_length(), list(words)
        while self.position < len(self.lines) and (length is None or len(words) < length):
            line = self.lines[self.position]
            more = line.text.split()
            if (
                line.kind not in ("data", "words")
                or not all(map(self.format.answer_word.fullmatch, more))
                or (self._case_follows() if length is None else len(words) + len(more) > length)
            ):
                break
            words += more
            self.position += 1
        return words


def _could_be_a_row(layout: Layout, data: Data, tokens: list[str]) -> bool:
    """What could be one row too many must not pass for an answer."""
    last = layout.parts[-1]
    if isinstance(last, Group):
        return any(_could_be_a_row(last, member, tokens) for member in data[last.name][-1:])
    if isinstance(last, Header | OneLine):
        return False
    if last.length:
        return tokens[0] == str(len(tokens) - 1)
    if last.commands:
        return any(tokens[0] == str(code) for code in last.commands)
    width = last.width(data)
    glued = spacing_of(last) != "spaced" and len("".join(tokens)) == width
    return glued or len(tokens) == width
