"""Hand out the lines of a case as tokens, and word the errors that concern a whole line."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from solutions.formats.reading.errors import InputError, on_line
from solutions.language import Text, counted, quoted

MOST_LINES = 250_000

SPLIT_DIGITS = Text("digits without spaces", "띄어쓰기 없이 붙은 숫자")
SPACED_LETTERS = Text("spaces between characters", "문자 사이의 공백")
ONE_LINE = Text("several rows on one line", "한 줄에 이어 쓴 여러 행")

# "words" may be a heading or a mistyped row, so only its place can tell.
LineKind = Literal["data", "words", "break", "answer", "output", "wrong"]
# Whether the values of a line stand apart, may touch since each is one digit, or should touch.
Spacing = Literal["spaced", "digits", "packed"]


class SourceLine(NamedTuple):
    number: int  # as the reader counts it, from 1
    text: str
    kind: LineKind = "data"
    may_be_index: bool = False  # as in "Output 1", if the answer itself is on the next line

    @classmethod
    def split(cls, text: str) -> list["SourceLine"]:
        return [cls(n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip()]


def check_line_count(count: int) -> None:
    if count > MOST_LINES:
        raise InputError(
            Text(
                f"the input is past the size limit of {MOST_LINES:,} lines",
                f"입력이 크기 제한인 {MOST_LINES:,}줄을 넘습니다",
            )
        )


class Cursor:
    def __init__(self, lines: Sequence[SourceLine], start: int) -> None:
        self.lines = lines
        self.position = start  # of the next line
        self.number = 0  # of the line last looked at
        self.fitted = 0  # the position after the last line that had the right number of values
        self.finished = False
        self.tidied: dict[Text, None] = {}
        # The rest of a line that holds all the remaining rows, reversed.
        self.run_on: list[str] = []
        self.too_long: InputError | None = None  # the fault of that line, if it does not

    def has_line(self) -> bool:
        if self.too_long:
            return True
        lines, position = self.lines, self.position
        return position < len(lines) and lines[position].kind in ("data", "words")

    def peek(self, count: int) -> list[str]:
        """Up to `count` tokens from the start of what `take` would give."""
        if self.too_long:
            if len(self.run_on) < count:
                raise self.too_long
            return self.run_on[: -count - 1 : -1]
        self.number = self.lines[self.position].number
        return self.lines[self.position].text.split(None, count)[:count]

    def take(
        self, width: int, first: bool, spacing: Spacing = "spaced", hint: str = ""
    ) -> list[str]:
        """The next `width` tokens: a line of their own, unless one line holds all that is left."""
        if not width:
            return []
        if not self.too_long:
            line = self.lines[self.position]
            self.position, self.number = self.position + 1, line.number
            tokens = line.text.split()
            spread = self._spread(tokens, spacing)
            if len(spread) == width:
                self.fitted = self.position
                return spread
            miscounted = _miscounted(line, len(spread), width, hint)
            if not first or len(spread) < width:
                raise miscounted
            self.too_long, self.run_on = miscounted, tokens[::-1]
            self.tidied[ONE_LINE] = None
        taken: list[str] = []
        while self.run_on and len(taken) < width:
            token = self.run_on.pop()
            is_whole_row = len(token) == width and not taken
            is_spread = is_whole_row or spacing == "packed"
            taken += self._spread([token], spacing) if is_spread else [token]
        if len(taken) != width:
            raise self.too_long
        return taken

    def _spread(self, tokens: list[str], spacing: Spacing) -> list[str]:
        """One token a value."""
        if spacing == "packed":
            if len(tokens) > 1:
                self.tidied[SPACED_LETTERS] = None
            return list("".join(tokens))
        if spacing == "digits" and len(tokens) == 1 and tokens[0][1:] and tokens[0].isdigit():
            self.tidied[SPLIT_DIGITS] = None
            return list(tokens[0])
        return tokens

    def finish(self) -> None:
        if self.too_long and self.run_on:
            raise self.too_long
        self.fitted, self.finished = self.position, True

    def error(self, english: str, korean: str) -> InputError:
        return InputError(on_line(self.number, Text(english, korean)))

    def ended(self, text: Text) -> InputError:
        if not self.position:
            return InputError(text)
        last = self.lines[self.position - 1].number
        return InputError(
            Text(
                f"the input ends after line {last}: {text.en}",
                f"입력이 {last}번째 줄에서 끝납니다. {text.ko}",
            )
        )


def _miscounted(line: SourceLine, found: int, width: int, hint: str) -> InputError:
    text = quoted(line.text.strip())
    return InputError(
        Text(
            f"line {line.number} has {counted(found, 'value')}, not {width}{hint}: “{text}”",
            f"{line.number}번째 줄의 값은 {width}개{hint}여야 하는데 {found}개입니다: “{text}”",
        )
    )


def left_over(line: SourceLine) -> InputError:
    text = quoted(line.text.strip())
    return InputError(
        on_line(
            line.number,
            Text(
                f"found “{text}” where the input should end; are the sizes right?",
                f"입력이 끝나야 할 자리에 “{text}” 줄이 더 있습니다. 크기가 맞는지 확인하세요.",
            ),
        )
    )
