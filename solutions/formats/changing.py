"""The changes that shrinking and the board editor both make. Each works in place."""

from bisect import bisect_left
from collections.abc import Collection, Iterable
from typing import Any, Literal, NamedTuple

from solutions.formats.declaring.constraints import Border, Change
from solutions.formats.declaring.fields import Data
from solutions.formats.declaring.format import Layout
from solutions.formats.declaring.parts import Slot, Table
from solutions.formats.declaring.sizes import Size, evaluate, names_in, solved

Axis = Literal["row", "column"]


class Splice(NamedTuple):
    """Replace `removed` rows or columns from `start` with `added` blank ones."""

    start: int
    removed: int
    added: int = 0


KEEP = Splice(0, 0)


def clone(data: Data) -> Data:
    return {
        name: [clone(it) if isinstance(it, dict) else list(it) for it in value]
        if isinstance(value, list)
        else value
        for name, value in data.items()
    }


def board_size(layout: Layout, data: Data) -> tuple[int, int]:
    rows, columns = layout.board or (0, 0)
    return evaluate(rows, data), evaluate(columns, data)


def wall_thickness(layout: Layout) -> int:
    return int(any(isinstance(constraint, Border) for constraint in layout.constraints))


def assign(layout: Layout, data: Data, slot: Slot, value: Any) -> None:
    values = data[slot.table][slot.line]
    change, values[slot.offset] = Change(slot, values[slot.offset]), value
    layout.mend(data, change)


def clamp(layout: Layout, data: Data) -> None:
    """Bring each value whose bounds follow other numbers back within them."""
    for number in layout.free_numbers:
        if number.has_formula:
            data[number.name] = _nearest(data[number.name], number.values(data))
    for table in layout.tables:
        bounds: dict[int, range] = {}
        for slot, number, value in table.values_of(data, lambda it: it.has_formula):
            allowed = bounds.get(id(number)) or bounds.setdefault(id(number), number.values(data))
            if value not in allowed:
                data[table.name][slot.line][slot.offset] = _nearest(value, allowed)


def _nearest(value: int, allowed: range) -> int:
    return max(min(value, allowed.stop - 1), allowed.start)


def settle(layout: Layout, data: Data) -> None:
    """After a change of size, make the rest of the input follow."""
    layout.mend(data)
    clamp(layout, data)


def drop(layout: Layout, data: Data, count: str, gone: Collection[int]) -> None:
    """Remove some of the things that `count` counts, by their places from 0.

    Every table of that size loses its share. Entries that refer to them go too, and the other
    references are renumbered. Call `settle` afterwards.
    """
    before, gone = data[count], set(gone)

    def kept(items: list[Any], size: Size, unit: int = 1) -> list[Any]:
        if names_in(size) != {count}:
            return items
        none, one, two = (evaluate(size, {count: n}) * unit for n in range(3))
        if two - one != one - none:  # as with N×N, no item has a share of its own
            return items[: evaluate(size, {count: before - len(gone)}) * unit]
        return [item for index, item in enumerate(items) if index // (one - none) not in gone]

    for group in layout.groups:
        data[group.name] = kept(data[group.name], group.count)
    for table in layout.tables:
        lines = kept(data[table.name], table.rows)
        if names_in(table.columns):
            lines = [kept(values, table.columns, len(table.fields)) for values in lines]
        data[table.name] = lines
    data[count] = before - len(gone)
    for table in layout.tables:
        remove(layout, data, table, _renumber(table, data, count, sorted(gone)))


def _renumber(table: Table, data: Data, count: str, gone: list[int]) -> list[Slot]:
    """Returns the references to what is gone."""
    dangling = []
    for slot, number, value in table.values_of(data, lambda it: it.refers == count):
        place = value - evaluate(number.low, data)
        earlier = bisect_left(gone, place)
        if gone[earlier : earlier + 1] == [place]:
            dangling.append(slot)
        data[table.name][slot.line][slot.offset] = value - earlier
    return dangling


def remove(layout: Layout, data: Data, table: Table, slots: Iterable[Slot]) -> None:
    """Remove the entries that hold these slots, unless the table's size is fixed."""
    if table.kind == "lists":
        for _, line, offset in sorted(slots, reverse=True):
            del data[table.name][line][offset]
    elif table.kind != "grid":
        is_row = table.kind == "row"
        if gone := {slot.offset if is_row else slot.line for slot in slots}:
            for count in names_in(table.columns if is_row else table.rows):
                drop(layout, data, count, gone)


def _splice_axis(layout: Layout, data: Data, axis: Axis, change: Splice) -> None:
    start, removed, added = change
    for table in layout.layers:
        board, blank, size = data[table.name], table.blank(data), len(table.fields)
        if axis == "row":
            width = len(board[0]) // size
            board[start : start + removed] = [blank * width for _ in range(added)]
        else:
            for values in board:
                values[start * size : (start + removed) * size] = blank * added
    for table in layout.tables:
        lost = []
        for slot, number, value in table.values_of(data, lambda it: it.role == axis):
            origin = number.simplest(data)
            first = start + origin
            if first <= value < first + removed:
                lost.append(slot)
            if value >= first:  # a record that must exist moves aside
                moved = max(value + added - removed, first - 1, origin)
                data[table.name][slot.line][slot.offset] = moved
        remove(layout, data, table, lost)


def splice(layout: Layout, data: Data, rows: Splice, columns: Splice) -> None:
    """Change the board's size. Call `settle` afterwards."""
    sizes = board_size(layout, data)
    _splice_axis(layout, data, "row", rows)
    _splice_axis(layout, data, "column", columns)
    for side, size, change in zip(layout.board or (), sizes, (rows, columns)):
        data.update(solved(side, size - change.removed + change.added))


def resize(layout: Layout, data: Data, rows: Splice, columns: Splice) -> None:
    splice(layout, data, rows, columns)
    settle(layout, data)
