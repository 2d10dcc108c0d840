"""An input is a sequence of parts: a header line of numbers, or a table of lines."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from solutions.formats.declaring.fields import Data, Field, Number, Size, evaluate
from solutions.grid import Cell
from solutions.language import Text
from solutions.replay.frames import Stamp

# Draws one entry: it is given the value, or a tuple of values if the entry has several fields.
Draw = Callable[[Any], Stamp | None]


class Header:
    def __init__(self, *numbers: Number) -> None:
        self.fields = numbers


class Slot(NamedTuple):
    """Where one value of a table is."""

    table: str
    line: int
    offset: int


class Table(NamedTuple):
    """`rows` lines of `columns` entries, where an entry has one value for each field."""

    kind: Literal["grid", "records", "row"]
    name: str
    rows: Size
    columns: Size
    fields: tuple[Field, ...]
    about: Text
    draw: Draw | None = None
    packed: bool = False  # no spaces between the values

    def width(self, data: Data) -> int:
        return evaluate(self.columns, data) * len(self.fields)

    def field_at(self, offset: int) -> Field:
        return self.fields[offset % len(self.fields)]

    def blank(self, data: Data) -> list[Any]:
        return [field.simplest(data) for field in self.fields]

    def entries(self, data: Data) -> Iterator[tuple[Slot, list[Any]]]:
        size = len(self.fields)
        for line, values in enumerate(data[self.name]):
            for offset in range(0, len(values), size):
                yield Slot(self.name, line, offset), values[offset : offset + size]

    def axis(self, role: str) -> int | None:
        """Which field of a record holds its row, or its column."""
        roles = [field.role if isinstance(field, Number) else None for field in self.fields]
        return next((index for index, found in enumerate(roles) if found == role), None)

    def origin(self) -> int | None:
        """The number of the first row, if the records stand on the board."""
        index = self.axis("row")
        return None if index is None else int(self.fields[index].simplest({}))

    def cell_of(self, record: list[Any]) -> Cell:
        axes = (self.axis("row"), self.axis("column"))
        row, column = (record[axis] - self.origin() for axis in axes if axis is not None)
        return row, column


def grid(
    name: str,
    rows: Size,
    columns: Size,
    *fields: Field,
    about: Text,
    draw: Draw,
    packed: bool = False,
) -> Table:
    """The board, one line a row."""
    return Table("grid", name, rows, columns, fields, about, draw, packed)


def records(name: str, count: Size, *fields: Field, about: Text, draw: Draw | None = None) -> Table:
    """One record a line. With a `row` and a `column` field, each stands on the board."""
    return Table("records", name, count, 1, fields, about, draw)


def row(name: str, length: Size, field: Field, *, about: Text) -> Table:
    """A list of values on one line."""
    return Table("row", name, 1, length, (field,), about)


Part = Header | Table
