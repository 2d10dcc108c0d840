"""Read one case from lines of text, and say exactly what is wrong if that fails."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from solutions.formats.declaring.constraints import Fault
from solutions.formats.declaring.fields import Data, Field, Number, Value, evaluate
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Part, Table
from solutions.formats.reading.errors import InputError, on_line
from solutions.language import Text, counted, josa, quoted

SPLIT_DIGITS = Text("digits without spaces", "띄어쓰기 없이 붙은 숫자")
SPACED_LETTERS = Text("spaces between characters", "문자 사이의 공백")
LOWER_CASE = Text("lower-case letters", "소문자")
ONE_LINE = Text("several rows on one line", "한 줄에 이어 쓴 여러 행")

# "words" may be a heading or a mistyped row, so only its place can tell.
LineKind = Literal["data", "words", "break", "answer", "output", "wrong"]


class SourceLine(NamedTuple):
    number: int  # as the reader counts it, from 1
    text: str
    kind: LineKind = "data"
    may_be_index: bool = False  # as in "Output 1", if the answer itself is on the next line

    @classmethod
    def split(cls, text: str) -> list["SourceLine"]:
        return [cls(n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip()]


class Reading(NamedTuple):
    data: Data
    end: int  # the index of the first line after the case
    tidied: list[Text]
    beyond_bounds: list[Text]


class CaseReader:
    def __init__(self, format: Format, lines: Sequence[SourceLine], start: int = 0) -> None:
        self.format = format
        self.lines = lines
        self.position = start
        self.data: Data = {}
        self.tidied: dict[Text, None] = {}
        self.beyond_bounds: list[Text] = []
        self.line_numbers: dict[str, list[int]] = {}
        self.run_on: list[
            str
        ] = []  # the rest of a line that holds all the remaining rows, reversed
        self.too_long: InputError | None = None  # the fault of that line, if it does not

    def read(self, lenient: bool = False) -> Reading:
        for part in self.format.parts:
            if isinstance(part, Header):
                self._read_header(part)
            else:
                self._read_table(part)
        if self.too_long and self.run_on:
            raise self.too_long
        for constraint in () if lenient else self.format.constraints:
            for fault in constraint.faults(self.data):
                self._report(fault)
        return Reading(self.data, self.position, list(self.tidied), self.beyond_bounds)

    def _read_header(self, header: Header) -> None:
        names = " ".join(number.name for number in header.fields)
        if not self._has_line():
            raise self._ended(Text(f"a line with {names} is missing", f"{names} 줄이 없습니다"))
        tokens = self._take(header, len(header.fields), first=True, hint=f" ({names})")
        for number, token in zip(header.fields, tokens):
            self.data[number.name] = self._size(number, token)

    def _size(self, number: Number, token: str) -> int:
        value, official = number.parse(token), number.values(self.data)
        if value is None:
            raise self._unexpected(number, token, f" ({number.name})")
        if value in official:
            return value
        low, high = official.start, official.stop - 1
        least, most = number.stretch or (low, high)
        if not least <= value <= most:
            raise self._error(
                f"{number.name} = {value} is past the size limit: "
                f"{number.name} must be from {least:,} to {most:,}",
                f"{number.name} = {josa(value, '은/는')} 크기 제한을 벗어납니다. "
                f"{least:,} 이상 {most:,} 이하여야 합니다",
            )
        self.beyond_bounds.append(
            Text(
                f"{number.name} = {value} is outside {low:,} to {high:,}, the official bounds",
                f"{number.name} = {josa(value, '은/는')} 문제의 범위({low:,}~{high:,}) 밖입니다",
            )
        )
        return value

    def _read_table(self, table: Table) -> None:
        count, width = evaluate(table.rows, self.data), table.width(self.data)
        known: list[dict[str, Value]] = [{} for _ in table.fields]
        columns = list(zip(table.fields, known)) * (width // len(table.fields))
        rows: list[list[Value]] = []
        self.line_numbers[table.name] = []
        while len(rows) < count:
            if not self._has_line():
                raise self._ended(_missing_rows(table, count, len(rows)))
            tokens = self._take(table, width, first=not rows)
            rows.append(
                [
                    seen[token] if token in seen else seen.setdefault(token, self._value(of, token))
                    for (of, seen), token in zip(columns, tokens)
                ]
            )
            self.line_numbers[table.name].append(self._line_number())
        self.data[table.name] = rows

    def _value(self, field: Field, token: str) -> Value:
        for spelling in (token, token.upper()):
            value = field.parse(spelling)
            if value is not None and value in field.values(self.data):
                if spelling != token:
                    self.tidied[LOWER_CASE] = None
                return value
        raise self._unexpected(field, token)

    def _has_line(self) -> bool:
        if self.too_long:
            return True
        return self.position < len(self.lines) and self.lines[self.position].kind in (
            "data",
            "words",
        )

    def _take(self, part: Part, width: int, first: bool, hint: str = "") -> list[str]:
        """The next `width` tokens: a line of their own, unless one line holds all that is left."""
        if not self.too_long:
            self.position += 1
            tokens = self.lines[self.position - 1].text.split()
            spread = self._spread(part, tokens)
            if len(spread) == width:
                return spread
            miscounted = self._miscounted(len(spread), width, hint)
            if not first or len(spread) < width:
                raise miscounted
            self.too_long, self.run_on = miscounted, tokens[::-1]
            self.tidied[ONE_LINE] = None
        taken: list[str] = []
        while self.run_on and len(taken) < width:
            token = self.run_on.pop()
            is_whole_row = len(token) == width and not taken
            taken += self._spread(part, [token]) if is_whole_row or _is_packed(part) else [token]
        if len(taken) != width:
            raise self.too_long
        return taken

    def _spread(self, part: Part, tokens: list[str]) -> list[str]:
        """One token a value. Digits are split only where every value is one digit."""
        if _is_packed(part):
            if len(tokens) > 1:
                self.tidied[SPACED_LETTERS] = None
            return list("".join(tokens))
        glued = len(tokens) == 1 and len(tokens[0]) > 1 and tokens[0].isdigit()
        if glued and isinstance(part, Table) and all(f.one_character for f in part.fields):
            self.tidied[SPLIT_DIGITS] = None
            return list(tokens[0])
        return tokens

    def _report(self, fault: Fault) -> None:
        text = fault.text
        if fault.slot:
            text = on_line(self.line_numbers[fault.slot.table][fault.slot.line], text)
        if fault.fatal:
            raise InputError(text)
        self.beyond_bounds.append(text)

    def _line_number(self) -> int:
        return self.lines[self.position - 1].number

    def _error(self, english: str, korean: str) -> InputError:
        return InputError(on_line(self._line_number(), Text(english, korean)))

    def _ended(self, text: Text) -> InputError:
        if not self.position:
            return InputError(text)
        last = self._line_number()
        return InputError(
            Text(
                f"the input ends after line {last}: {text.en}",
                f"입력이 {last}번째 줄에서 끝납니다. {text.ko}",
            )
        )

    def _unexpected(self, field: Field, token: str, hint: str = "") -> InputError:
        found, expected = quoted(token), field.expected(self.data)
        # A bad value on an overlong line more likely means that the line is not the whole input.
        return self.too_long or self._error(
            f"{found} is not {expected.en}{hint}",
            f"{josa(found, '은/는')} 올 수 없습니다. {expected.ko}여야 합니다{hint}",
        )

    def _miscounted(self, found: int, width: int, hint: str) -> InputError:
        number, text = self._line_number(), quoted(self.lines[self.position - 1].text.strip())
        return InputError(
            Text(
                f"line {number} has {counted(found, 'value')}, not {width}{hint}: “{text}”",
                f"{number}번째 줄의 값은 {width}개{hint}여야 하는데 {found}개입니다: “{text}”",
            )
        )


def _is_packed(part: Part) -> bool:
    return isinstance(part, Table) and part.packed


def _missing_rows(table: Table, count: int, given: int) -> Text:
    noun = "row" if table.kind == "grid" else "line"
    verb = "needed" if isinstance(table.rows, int) else "announced"
    return Text(
        f"{counted(count, noun)} {'was' if count == 1 else 'were'} {verb} and {given} given "
        f"({table.about.en})",
        f"{table.about.ko}: {count}줄이 필요한데 {given}줄만 있습니다",
    )


def left_over(line: SourceLine) -> InputError:
    text = quoted(line.text.strip())
    return InputError(
        on_line(
            line.number,
            Text(
                f"found “{text}” where the input should end; are the sizes right?",
                f"입력이 끝나야 할 자리에 “{text}” 줄이 더 있습니다. 크기가 맞는지 확인하세요",
            ),
        )
    )


def _read_alone(format: Format, lines: Sequence[SourceLine]) -> Reading:
    """Read lines that hold one case and nothing else."""
    reading = CaseReader(format, lines).read()
    if reading.end < len(lines):
        raise left_over(lines[reading.end])
    return reading


def read_clean(format: Format, text: str) -> Data:
    """Parse one clean input. For what people paste, see `pastes.py`."""
    return _read_alone(format, SourceLine.split(text)).data


def is_official(format: Format, text: str) -> bool:
    """Whether the text is an input within all the official bounds."""
    try:
        return not _read_alone(format, SourceLine.split(text)).beyond_bounds
    except InputError:
        return False
