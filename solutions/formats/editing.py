"""The board editor: which brushes a format has, and what they do."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from solutions.formats.changing import (
    KEEP,
    Splice,
    assign,
    board_size,
    clone,
    resize,
    wall_thickness,
)
from solutions.formats.declaring.constraints import Change
from solutions.formats.declaring.fields import Choice, Data, Field, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Slot, Table
from solutions.grid import Cell, filled
from solutions.language import Text
from solutions.replay.frames import Mark, Scene, Stamp

ERASE = Text("erase", "지우기")


class Brush(NamedTuple):
    label: Text
    table: Table
    entry: list[Any] | None  # what it paints; None erases a record
    settings: Sequence[int] = ()  # the fields that the reader sets


def brushes(format: Format, data: Data) -> list[Brush]:
    found: list[Brush] = []
    for table in format.tables:
        if table.draw is None:
            continue
        first, blank = table.fields[0], table.blank(data)
        settings = [i for i, field in enumerate(table.fields) if _is_adjustable(field)]
        if table.kind == "records" or len(table.fields) > 1:
            stamp = stamp_of(table, blank) if table.kind == "grid" else None
            found.append(Brush(stamp.look.name if stamp else table.about, table, blank, settings))
            if table.kind == "records" and not isinstance(table.rows, int):
                found.append(Brush(ERASE, table, None))
        elif isinstance(first, Choice):
            found += [Brush(label, table, [value]) for value, label in first.meanings.items()]
        else:
            named = [Brush(label, table, [value]) for value, label in first.named.items()]
            unnamed = [value for value in first.values(data) if value not in first.named]
            start = first.values(data).stop if first.role == "serial" else unnamed[0]
            # The page starts on the first brush that does not erase: let it be the everyday one.
            found += [*named[:1], Brush(first.about, table, [start], settings), *named[1:]]
    return found


def _is_adjustable(field: Field) -> bool:
    return isinstance(field, Choice) or field.role is None


def paint(format: Format, data: Data, brush: Brush, settings: Sequence[Any], cell: Cell) -> None:
    """A stroke off the board does nothing, and nor does one that takes a count past its limit."""
    rows, columns = board_size(format, data)
    if cell[0] in range(rows) and cell[1] in range(columns):
        painted = clone(data)
        _paint(format, painted, brush, settings, cell)
        _adopt(format, data, painted)


def _adopt(format: Format, data: Data, edited: Data) -> None:
    """A header out of range cannot be read back, so no later stroke could put it right."""
    for number in format.numbers:
        value = edited[number.name]
        stretched = number.stretch is not None and number.stretch[0] <= value <= number.stretch[1]
        if not stretched and value not in number.values(edited):
            return
    data.update(edited)


def _paint(format: Format, data: Data, brush: Brush, settings: Sequence[Any], cell: Cell) -> None:
    table, entry = brush.table, list(brush.entry or ())
    for index, value in zip(brush.settings, settings):
        if value in table.fields[index].values(data):
            entry[index] = value
    if table.kind == "grid":
        for index, value in enumerate(entry):
            assign(format, data, Slot(table.name, cell[0], cell[1] * len(entry) + index), value)
        return
    others = [] if table.rows == 1 else [r for r in data[table.name] if table.cell_of(r) != cell]
    for axis, place in zip((table.axis("row"), table.axis("column")), cell):
        if entry and axis is not None:
            entry[axis] += place
    data[table.name] = [*others, entry] if entry else others
    format.mend(data)
    for index in brush.settings:
        format.mend(data, Change(Slot(table.name, len(others), index), None))


def settable_numbers(format: Format) -> list[Number]:
    """The board's size and the free numbers; counts follow from what is drawn."""
    return [n for n in format.numbers if n.name in format.board or n in format.free_numbers]


def set_number(format: Format, data: Data, name: str, wanted: int) -> None:
    """A board grows or shrinks at its bottom and right, inside any outer wall."""
    official = next(n for n in settable_numbers(format) if n.name == name).values(data)
    wanted, size = min(max(wanted, official.start), official.stop - 1), data[name]
    edited = clone(data)
    if name in format.board:
        start = min(size, wanted) - wall_thickness(format)
        splice = Splice(start, max(0, size - wanted), max(0, wanted - size))
        rows, columns = (splice if axis == name else KEEP for axis in format.board)
        resize(format, edited, rows, columns)
    edited[name] = wanted
    _adopt(format, data, edited)


def stamp_of(table: Table, entry: Sequence[Any]) -> Stamp | None:
    return table.draw(tuple(entry) if len(entry) > 1 else entry[0]) if table.draw else None


def scene(format: Format, data: Data) -> Scene:
    """The input as it stands, drawn from the format alone: it need not be legal yet."""
    pieces = {
        f"{table.name}{table.cell_of(record)}": Mark(table.cell_of(record), stamp)
        for table in format.tables
        if table.origin() is not None
        for record in data[table.name]
        if (stamp := stamp_of(table, record))
    }
    overlay = {mark.cell: mark for mark in format.overlay(data)}
    pieces |= {str(cell): mark for cell, mark in overlay.items()}
    board: list[list[Any]] = filled(*board_size(format, data), ())
    grid = format.grid
    if grid is None:
        return Scene(board, lambda _: None, pieces)
    for slot, entry in grid.entries(data):
        if (cell := (slot.line, slot.offset // len(entry))) not in overlay:
            board[cell[0]][cell[1]] = tuple(entry)
    return Scene(board, lambda entry: stamp_of(grid, entry) if entry else None, pieces)
