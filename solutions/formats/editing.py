"""The board editor: which brushes a format has, and what they do."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from solutions.formats.changing import (
    Splice,
    assign,
    board_size,
    clamp,
    clone,
    remove,
    resize,
    wall_thickness,
)
from solutions.formats.declaring.constraints import Change
from solutions.formats.declaring.fields import Choice, Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Slot, Table
from solutions.formats.declaring.sizes import names_in
from solutions.grid import Cell, filled
from solutions.language import Text, join
from solutions.replay.frames import Mark, Scene, Stamp

ERASE = Text("erase", "지우기")


class Brush(NamedTuple):
    label: Text
    table: Table
    entry: list[Any] | None  # what it paints; None erases a record
    settings: Sequence[int] = ()  # the fields that the reader sets

    def erases(self, data: Data) -> bool:
        if self.table.kind == "grid":
            return self.entry == self.table.blank(data) and not self.settings
        return self.entry is None


def brushes(format: Format, data: Data) -> list[Brush]:
    found: list[Brush] = []
    erasable = [it for it in format.drawn if it.kind == "records" and names_in(it.rows)]
    for table in format.drawn:
        first, blank = table.fields[0], table.blank(data)
        settings = [i for i in range(len(table.fields)) if _is_adjustable(table, i)]
        if table.kind == "records" or len(table.fields) > 1:
            stamp = stamp_of(table, blank) if table.kind == "grid" else None
            found.append(Brush(stamp.look.name if stamp else table.about, table, blank, settings))
            if table in erasable:
                label = join([ERASE, table.about], ": ") if erasable[1:] else ERASE
                found.append(Brush(label, table, None))
        elif isinstance(first, Choice):
            found += [Brush(label, table, [value]) for value, label in first.meanings.items()]
        else:
            named = [Brush(label, table, [value]) for value, label in first.named.items()]
            unnamed = [value for value in first.values(data) if value not in first.named]
            start = first.values(data).stop if first.role == "serial" else unnamed[0]
            # The page starts on the first brush that does not erase: let it be the everyday one.
            found += [*named[:1], Brush(first.about, table, [start], settings), *named[1:]]
    return found


def _is_adjustable(table: Table, index: int) -> bool:
    """The stroke itself gives a record's place, and a piece's serial number is the next one."""
    field = table.fields[index]
    is_serial = isinstance(field, Number) and field.role == "serial"
    return not is_serial and index not in (table.axis("row"), table.axis("column"))


def paint(format: Format, data: Data, brush: Brush, settings: Sequence[Any], cell: Cell) -> None:
    """A stroke off the board does nothing, and nor does one that takes a count past its limit."""
    rows, columns = board_size(format, data)
    if cell[0] in range(rows) and cell[1] in range(columns):
        painted = clone(data)
        _paint(format, painted, brush, settings, cell)
        clamp(format, painted)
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
    remove(format, data, table, [at for at, it in table.entries(data) if table.cell_of(it) == cell])
    others = [] if table.rows == 1 else data[table.name]
    for index, field in enumerate(table.fields):
        if entry and isinstance(field, Number) and field.role == "serial":
            entry[index] += len(others)
    for axis, place in zip((table.axis("row"), table.axis("column")), cell):
        if entry and axis is not None:
            entry[axis] += place
    data[table.name] = [*others, entry] if entry else others
    format.mend(data)
    for index in brush.settings:
        format.mend(data, Change(Slot(table.name, len(others), index), None))


def settable_numbers(format: Format) -> list[Number]:
    """The board's size and the free numbers; counts follow from what is drawn."""
    return [n for n in format.numbers if n in format.sides or n in format.free_numbers]


def set_number(format: Format, data: Data, name: str, wanted: int) -> None:
    """A board grows or shrinks at its bottom and right, inside any outer wall."""
    official = next(n for n in settable_numbers(format) if n.name == name).values(data)
    if wanted > data[name]:  # between two legal values, as with odd sizes, go on to the next
        wanted += official.step - 1
    wanted -= (wanted - official.start) % official.step
    wanted = min(max(wanted, official.start), official.stop - 1)
    edited = clone(data)
    if any(side.name == name for side in format.sides):
        sizes = zip(board_size(format, data), board_size(format, data | {name: wanted}))
        rows, columns = (
            Splice(min(old, new) - wall_thickness(format), max(0, old - new), max(0, new - old))
            for old, new in sizes
        )
        resize(format, edited, rows, columns)
    edited[name] = wanted
    clamp(format, edited)
    _adopt(format, data, edited)


def stamp_of(table: Table, entry: Sequence[Any]) -> Stamp | None:
    return table.draw(tuple(entry) if len(entry) > 1 else entry[0]) if table.draw else None


def _placed(table: Table, data: Data) -> Iterator[tuple[Cell, list[Any]]]:
    for slot, entry in table.entries(data):
        on_grid = (slot.line, slot.offset // len(entry))
        yield on_grid if table.kind == "grid" else table.cell_of(entry), entry


def scene(format: Format, data: Data) -> Scene:
    """The input as it stands, drawn from the format alone: it need not be legal yet."""
    pieces = {
        f"{table.name}{cell}": Mark(cell, stamp)
        for table in format.drawn
        if table is not format.grid
        for cell, entry in _placed(table, data)
        if (stamp := stamp_of(table, entry))
    }
    overlay = {mark.cell: mark for mark in format.overlay(data)}
    pieces |= {str(cell): mark for cell, mark in overlay.items()}
    board: list[list[Any]] = filled(*board_size(format, data), ())
    grid = format.grid
    if grid is None:
        return Scene(board, lambda _: None, pieces)
    for cell, entry in _placed(grid, data):
        if cell not in overlay:
            board[cell[0]][cell[1]] = tuple(entry)
    return Scene(board, lambda entry: stamp_of(grid, entry) if entry else None, pieces)
