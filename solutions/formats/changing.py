"""The changes that shrinking and the board editor both make. Each works in place."""

from typing import Any, Literal, NamedTuple

from solutions.formats.declaring.constraints import Border, Change
from solutions.formats.declaring.fields import Data, evaluate
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Slot
from solutions.grid import copied

Axis = Literal["row", "column"]


class Splice(NamedTuple):
    """Replace `removed` rows or columns from `start` with `added` blank ones."""

    start: int
    removed: int
    added: int = 0


KEEP = Splice(0, 0)


def clone(data: Data) -> Data:
    return {name: copied(v) if isinstance(v, list) else v for name, v in data.items()}


def board_size(format: Format, data: Data) -> tuple[int, int]:
    return evaluate(format.board[0], data), evaluate(format.board[1], data)


def wall_thickness(format: Format) -> int:
    return int(any(isinstance(constraint, Border) for constraint in format.constraints))


def assign(format: Format, data: Data, slot: Slot, value: Any) -> None:
    values = data[slot.table][slot.line]
    change, values[slot.offset] = Change(slot, values[slot.offset]), value
    format.mend(data, change)


def _splice(format: Format, data: Data, axis: Axis, start: int, removed: int, added: int) -> None:
    if table := format.grid:
        board, blank, size = data[table.name], table.blank(data), len(table.fields)
        if axis == "row":
            width = len(board[0]) // size
            board[start : start + removed] = [blank * width for _ in range(added)]
        else:
            for values in board:
                values[start * size : (start + removed) * size] = blank * added
    for table in format.tables:
        index, origin = table.axis(axis), table.origin()
        if index is not None and origin is not None:
            first, records = start + origin, data[table.name]
            if not isinstance(table.rows, int):  # a record that must exist moves aside instead
                records[:] = [r for r in records if not first <= r[index] < first + removed]
            for record in records:
                if record[index] >= first:
                    record[index] = max(record[index] + added - removed, first - 1, origin)


def resize(format: Format, data: Data, rows: Splice, columns: Splice) -> None:
    sizes = board_size(format, data)
    _splice(format, data, "row", *rows)
    _splice(format, data, "column", *columns)
    for name, size, change in zip(format.board, sizes, (rows, columns)):
        data[str(name)] = size - change.removed + change.added
    format.mend(data)
