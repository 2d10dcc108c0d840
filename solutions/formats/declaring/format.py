"""A problem's input format."""

from collections.abc import Callable, Iterable, Sequence

from solutions.formats.declaring.constraints import Change, Constraint
from solutions.formats.declaring.fields import Data, Number, Size
from solutions.formats.declaring.parts import Header, Part, Table
from solutions.language import Text
from solutions.replay.frames import Mark


class Format:
    def __init__(
        self,
        *parts: Part,
        output: Text,
        constraints: Sequence[Constraint] = (),
        board: tuple[Size, Size] | None = None,
        answer_length: int = 1,
        overlay: Callable[[Data], Iterable[Mark]] = lambda data: (),
    ) -> None:
        """`board` gives the rows and columns where no grid does, as when pieces are records.

        `overlay` is what the board editor draws that no single entry tells, such as a fixed start.
        """
        self.parts = parts
        self.output = output
        self.constraints = constraints
        self.answer_length = answer_length
        self.overlay = overlay
        self.tables = [part for part in parts if isinstance(part, Table)]
        self.numbers: list[Number] = [
            number for part in parts if isinstance(part, Header) for number in part.fields
        ]
        self.grid = next((table for table in self.tables if table.kind == "grid"), None)
        size = (self.grid.rows, self.grid.columns) if self.grid else board
        assert size is not None, "a format without a grid must say how large its board is"
        self.board = size
        sizes = {size for table in self.tables for size in (table.rows, table.columns)}
        # The numbers that no table's shape depends on, such as a range or a duration.
        self.free_numbers = [n for n in self.numbers if n.name not in sizes.union(self.board)]
        self.symbols = frozenset(
            symbol for part in parts for field in part.fields for symbol in field.symbols
        )

    def write(self, data: Data) -> str:
        """The input as a judge would give it. Sizes that the tables imply may be left out."""
        data = self.sized(data)
        lines = []
        for part in self.parts:
            if isinstance(part, Header):
                lines.append(" ".join(str(data[number.name]) for number in part.fields))
            else:
                gap = "" if part.packed else " "
                lines += (gap.join(map(str, values)) for values in data[part.name])
        return "\n".join(lines) + "\n"

    def sized(self, data: Data) -> Data:
        """The data with every size that a table implies set from that table."""
        sizes = {}
        for table in self.tables:
            lines = data[table.name]
            if isinstance(table.rows, str) and table.rows.isidentifier():
                sizes[table.rows] = len(lines)
            if isinstance(table.columns, str) and table.columns.isidentifier() and lines:
                sizes[table.columns] = len(lines[0]) // len(table.fields)
        return data | sizes

    def mend(self, data: Data, change: Change | None = None) -> None:
        data.update(self.sized(data))
        for constraint in self.constraints:
            constraint.mend(data, change)
