"""The single values of an input, and their bounds."""

import re
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from solutions.formats.declaring.sizes import Size, evaluate
from solutions.language import Text, listed

# A parsed input, by name: each number of a header, each table as a list of lines, and each group
# as a list of `Data`.
Data = dict[str, Any]
Value = int | str

LOWEST_TRIED = 16
MOST_DIGITS = 18
INTEGER = re.compile(rf"-?[0-9]{{1,{MOST_DIGITS}}}")


class Number(NamedTuple):
    name: str
    low: Size
    high: Size
    about: Text
    # In a header: the wider range that is still answered, with a note.
    stretch: tuple[int, int] | None = None
    # Values with a meaning of their own, such as 0 for "empty".
    named: Mapping[int, Text] = {}
    # A record's place on the board (`low` is its first row or column), a piece's serial number,
    # or a label: an arbitrary number by which several lines mean the same thing.
    role: Literal["row", "column", "serial", "label"] | None = None
    step: int = 1  # from `low` on: 2 for odd or even numbers only
    # The count of the things that this is the number of, with `low` for the first.
    refers: str | None = None

    @property
    def has_formula(self) -> bool:
        return isinstance(self.low, str) or isinstance(self.high, str)

    @property
    def stride(self) -> Text:
        """What `step` means, in words."""
        if self.step == 2:
            return Text("odd", "홀수") if evaluate(self.low, {}) % 2 else Text("even", "짝수")
        return Text(f"a multiple of {self.step}", f"{self.step}의 배수")

    def parse(self, token: str) -> int | None:
        return int(token) if INTEGER.fullmatch(token) else None

    def values(self, data: Data) -> range:
        return range(evaluate(self.low, data), evaluate(self.high, data) + 1, self.step)

    def simplest(self, data: Data) -> int:
        return max(0, evaluate(self.low, data))

    def rank(self, value: Any) -> int:
        return abs(int(value))

    def simpler(self, value: Any, data: Data) -> list[int]:
        """Values to try in its place, boldest first."""
        floor = self.simplest(data)
        gap = value - floor
        # All the lowest, because what matters may be a remainder, which halving does not keep.
        lowest = range(floor, min(value, floor + LOWEST_TRIED))
        halvings = (value - (gap >> shift) for shift in range(1, max(0, gap).bit_length()))
        return list(dict.fromkeys([*lowest, *halvings]))

    def expected(self, data: Data) -> Text:
        values = self.values(data)
        low, high = values.start, values.stop - 1
        if self.step > 1:
            return Text(
                f"{self.stride.en} and from {low:,} to {high:,}",
                f"{low:,} 이상 {high:,} 이하의 {self.stride.ko}",
            )
        return Text(
            f"a whole number from {low:,} to {high:,}", f"{low:,} 이상 {high:,} 이하의 정수"
        )

    @property
    def symbols(self) -> str:
        return "0123456789" + ("-" if isinstance(self.low, int) and self.low < 0 else "")

    @property
    def one_character(self) -> bool:
        return "-" not in self.symbols and isinstance(self.high, int) and self.high <= 9


class Choice(NamedTuple):
    name: str
    meanings: Mapping[Any, Text]  # simplest first: shrinking and erasing head for the first
    about: Text
    wording: Text | None = None  # ends "Each value is …", where a list of the meanings reads badly

    def parse(self, token: str) -> Value:
        return int(token) if INTEGER.fullmatch(token) else token

    def values(self, data: Data) -> list[Value]:
        return list(self.meanings)

    def simplest(self, data: Data) -> Value:
        return self.values(data)[0]

    def rank(self, value: Any) -> int:
        return list(self.meanings).index(value)

    def simpler(self, value: Any, data: Data) -> list[Value]:
        return self.values(data)[: self.rank(value)]

    def expected(self, data: Data) -> Text:
        shown = [f"'{value}'" if isinstance(value, str) else str(value) for value in self.meanings]
        return Text(listed(shown, "or"), ", ".join(shown) + " 중 하나")

    @property
    def symbols(self) -> str:
        return "".join(map(str, self.meanings))

    @property
    def one_character(self) -> bool:
        return all(len(str(value)) == 1 for value in self.meanings)


Field = Number | Choice
