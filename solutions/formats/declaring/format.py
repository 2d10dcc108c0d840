"""A problem's input format."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from solutions.formats.declaring.constraints import Change, Constraint
from solutions.formats.declaring.fields import Data, Field, Number
from solutions.formats.declaring.parts import Header, OneLine, Table
from solutions.formats.declaring.sizes import Size, names_in, solved
from solutions.language import Text
from solutions.replay.frames import Mark


class Layout:
    """Parts in their order, and what must hold between their values."""

    def __init__(
        self,
        parts: Sequence["Part"],
        constraints: Sequence[Constraint],
        board: tuple[Size, Size] | None,
    ) -> None:
        self.parts = parts
        self.constraints = constraints
        flat = [
            it for part in parts for it in (part.parts if isinstance(part, OneLine) else [part])
        ]
        self.tables = [part for part in flat if isinstance(part, Table)]
        self.groups = [part for part in flat if isinstance(part, Group)]
        self.numbers: list[Number] = [
            number for part in flat if isinstance(part, Header) for number in part.fields
        ]
        self.grid = next((it for it in self.tables if it.kind == "grid" and it.draw), None)
        self.board = (self.grid.rows, self.grid.columns) if self.grid else board
        # The grids that lie on the board, and so are cut with it.
        self.layers = [
            it for it in self.tables if it.kind == "grid" and (it.rows, it.columns) == self.board
        ]
        sides = names_in(*self.board or ())
        counted = names_in(
            *(size for table in self.tables for size in (table.rows, table.columns)),
            *(group.count for group in self.groups),
            *(it.refers for it in self.fields() if isinstance(it, Number) and it.refers),
        )
        self.sides = [n for n in self.numbers if n.name in sides]
        self.counts = [n for n in self.numbers if n.name in counted - sides]
        # The numbers that no table's shape depends on, such as a range or a duration.
        self.free_numbers = [n for n in self.numbers if n.name not in counted | sides]

    def fields(self) -> Iterator[Field]:
        yield from self.numbers
        for table in self.tables:
            yield from table.every_field()
        for group in self.groups:
            yield from group.fields()

    def write(self, data: Data) -> str:
        """The input as a judge would give it. Sizes that the tables imply may be left out."""
        data = self.sized(data)
        return "".join(
            "".join(map(part.write, data[part.name]))
            if isinstance(part, Group)
            else "".join(line + "\n" for line in part.lines(data))
            for part in self.parts
        )

    def sized(self, data: Data) -> Data:
        """The data with every size that a table implies set from that table."""
        lengths = [(group.count, len(data[group.name])) for group in self.groups]
        for table in self.tables:
            lines = data[table.name]
            lengths.append((table.rows, len(lines)))
            if lines:
                lengths.append((table.columns, len(lines[0]) // len(table.fields)))
        # Where tables disagree, one that is sized by a bare name has the last word.
        for size, length in sorted(lengths, key=lambda pair: str(pair[0]).isidentifier()):
            data = data | solved(size, length)
        return data

    def mend(self, data: Data, change: Change | None = None) -> None:
        data.update(self.sized(data))
        for constraint in self.constraints:
            constraint.mend(data, change)


class Group(Layout):
    """Parts that come `count` times over. Each time has a `Data` of its own, in a list."""

    def __init__(
        self,
        name: str,
        count: Size,
        *parts: "Part",
        about: Text,
        constraints: Sequence[Constraint] = (),
        board: tuple[Size, Size] | None = None,
    ) -> None:
        super().__init__(parts, constraints, board)
        self.name, self.count, self.about = name, count, about


Part = Header | Table | OneLine | Group


class Format(Layout):
    def __init__(
        self,
        *parts: Part,
        output: Text,
        constraints: Sequence[Constraint] = (),
        board: tuple[Size, Size] | None = None,
        answer_length: Size | None = 1,
        answer_word: str = "-?[0-9]+",
        overlay: Callable[[Data], Iterable[Mark]] = lambda data: (),
    ) -> None:
        """`board` gives the rows and columns where no grid does, as when pieces are records.

        An answer is `answer_length` words, or any number if that is None, and each matches the
        pattern `answer_word`.

        `overlay` is what the board editor draws that no single entry tells, such as a fixed start.
        """
        super().__init__(parts, constraints, board)
        self.output = output
        self.answer_length = answer_length
        self.answer_word = re.compile(answer_word)
        self.overlay = overlay
        # The tables that the board editor shows and paints.
        self.drawn = [
            table
            for table in self.tables
            if self.board and table.draw and (table in self.layers or table.stands_on_board)
        ]
        self.drawable = bool(self.drawn)
        self.symbols = frozenset(symbol for field in self.fields() for symbol in field.symbols)
