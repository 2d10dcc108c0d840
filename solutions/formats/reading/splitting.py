"""Tell the cases of a paste from what stands between them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from solutions.formats.declaring.fields import INTEGER, Data
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header
from solutions.formats.reading.cases import ONE_LINE, CaseReader, Reading, SourceLine, left_over
from solutions.formats.reading.errors import InputError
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
        reading = CaseReader(self.format, self.lines, self.position).read(self.lenient)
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
            is_row = self._could_be_a_row(line)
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

    def _could_be_a_row(self, line: SourceLine) -> bool:
        """What could be one row too many must not pass for an answer."""
        table = self.format.tables[-1]
        width, tokens = table.width(self.readings[-1].data), line.text.split()
        glued = all(field.one_character for field in table.fields) and len("".join(tokens)) == width
        return glued or len(tokens) == width

    def _could_open_a_case(self, line: SourceLine) -> bool:
        first = self.format.parts[0]
        return not isinstance(first, Header) or len(line.text.split()) == len(first.fields)

    def _read_bare_answer(self) -> bool:
        if len(self.readings) in self.posted["answer"]:
            return False
        start, values = self.position, self._take_numbers([])
        if len(values) < self.format.answer_length:
            self.position = start
            return False
        self.posted["answer"][len(self.readings)] = " ".join(values)
        return True

    def _read_posted_answer(self, label: SourceLine) -> None:
        values = label.text.split()
        if label.may_be_index and not self._case_follows():
            values = self._take_numbers([]) or values
        if values := self._take_numbers(values):
            self.posted[label.kind].setdefault(len(self.readings), " ".join(values))

    def _case_follows(self) -> bool:
        with suppress(InputError):
            return bool(self._next_case())
        return False

    def _take_numbers(self, values: list[str]) -> list[str]:
        while len(values) < self.format.answer_length and self.position < len(self.lines):
            line = self.lines[self.position]
            tokens = line.text.split()
            fits = len(values) + len(tokens) <= self.format.answer_length
            if line.kind != "data" or not fits or not all(map(INTEGER.fullmatch, tokens)):
                break
            values = values + tokens
            self.position += 1
        return values
