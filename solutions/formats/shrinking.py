"""The single steps that make an input smaller while keeping it legal."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import cycle
from operator import call
from typing import NamedTuple

from solutions.formats.changing import (
    KEEP,
    Splice,
    assign,
    board_size,
    clamp,
    clone,
    drop,
    remove,
    resize,
    settle,
    splice,
)
from solutions.formats.declaring.constraints import Increasing
from solutions.formats.declaring.fields import Data
from solutions.formats.declaring.format import Format, Layout
from solutions.formats.declaring.numbering import Numbered
from solutions.formats.declaring.parts import Slot, Table
from solutions.formats.reading.cases import is_official

Edit = Callable[[Data], None]
Measure = tuple[int, int, int, int, list[int]]
# Up to this side, a square board tries to lose every row with every column.
MOST_PAIRED_SIDE = 12


class Reduction(NamedTuple):
    edit: Edit
    to_beat: Callable[[], Measure]  # of the input that it was made for, taken once for all steps


def measure(format: Format, data: Data) -> Measure:
    """Smaller inputs compare lower. Every step must lower this, so shrinking always ends."""
    ranks = _ranks(format, data)
    rows, columns = board_size(format, data)
    return rows * columns, len(ranks), sum(map(bool, ranks)), sum(ranks), ranks


def _ranks(layout: Layout, data: Data) -> list[int]:
    ranks = [number.rank(data[number.name]) for number in layout.numbers]
    for table in layout.tables:
        rankers = {id(field): cache(field.rank) for field in table.every_field()}
        for values in data[table.name]:
            ranks += map(call, cycle([rankers[id(it)] for it in table.fields_on(values)]), values)
    for group in layout.groups:
        for member in data[group.name]:
            ranks += _ranks(group, member)
    return ranks


def apply(format: Format, data: Data, step: Reduction) -> Data | None:
    """The input after one of its `steps`, if that is smaller and within the official bounds."""
    smaller = clone(data)
    step.edit(smaller)
    if smaller == data or not is_official(format, format.write(smaller)):
        return None
    return smaller if measure(format, smaller) < step.to_beat() else None


def steps(format: Format, data: Data) -> Iterator[Reduction]:
    """Every step to try, boldest first."""
    to_beat = cache(partial(measure, format, data))
    return (Reduction(edit, to_beat) for edit in _edits(format, data))


def _edits(layout: Layout, data: Data) -> Iterator[Edit]:
    yield from _board_cuts(layout, data)
    yield from _shorter_lists(layout, data)
    for group in layout.groups:
        for index, member in enumerate(data[group.name]):
            for edit in _edits(group, member):
                yield partial(_edit_member, group.name, index, edit)
    for number in layout.free_numbers:
        for value in number.simpler(data[number.name], data):
            yield partial(_set_number, layout, number.name, value)
    for constraint in layout.constraints:
        if isinstance(constraint, Increasing):
            yield from _narrower_gaps(constraint.table, data)
    for table in layout.tables:
        if table.kind in ("grid", "row"):
            blank = table.blank(data)
            used = [slot for slot, entry in table.entries(data) if entry[-1] != blank[-1]]
            for start, length in _spans(len(used)):
                yield partial(_erase, layout, table, used[start : start + length])
    for table in layout.tables:
        yield from _simpler_labels(table, data)
        yield from _simpler_values(layout, table, data)


def _spans(total: int, step: int = 1) -> Iterator[tuple[int, int]]:
    """Starts and lengths: everything, then halves, then quarters, down to `step` items."""
    units = length = total // step
    while length:
        for unit in range(0, units, length):
            span = min(length, units - unit) * step
            for start in range(unit * step, min((unit + 1) * step, total - span + 1)):
                yield start, span
        length = length // 2 if length <= 3 else (length + 1) // 2


def _board_cuts(layout: Layout, data: Data) -> Iterator[Edit]:
    if not layout.board or not layout.sides:
        return
    rows, columns = board_size(layout, data)
    down, across = layout.board
    step = {number.name: number.step for number in layout.sides}.get
    cuts: list[tuple[Splice, Splice]] = []
    if down == across:
        least = step(str(down), 1)
        if least == 2 and rows > 2:
            yield partial(_peel, layout, rows)
        for start, length in _spans(rows, least):
            every = length == least and rows <= MOST_PAIRED_SIDE
            for left in range(rows - length + 1) if every else sorted({0, start, rows - length}):
                cuts.append((Splice(start, length), Splice(left, length)))
    else:
        if isinstance(down, str):
            cuts += [(Splice(*span), KEEP) for span in _spans(rows, step(down, 1))]
        if isinstance(across, str):
            cuts += [(KEEP, Splice(*span)) for span in _spans(columns, step(across, 1))]
        cuts.sort(key=lambda cut: -cut[0].removed / rows - cut[1].removed / columns)
    for row_cut, column_cut in cuts:
        if row_cut.removed < rows and column_cut.removed < columns:
            yield partial(resize, layout, rows=row_cut, columns=column_cut)


def _shorter_lists(layout: Layout, data: Data) -> Iterator[Edit]:
    # Pieces that a grid numbers go when they are erased from it.
    on_grid = {it.count for it in layout.constraints if isinstance(it, Numbered)}
    for number in layout.counts:
        total, least = data[number.name], number.values(data).start
        for start, length in () if number.name in on_grid else _spans(total, number.step):
            if total - length >= least:
                yield partial(_drop, layout, number.name, range(start, start + length))
    for table in layout.tables:
        if table.kind == "lists":
            slots = [slot for slot, _ in table.entries(data)]
            for start, length in _spans(len(slots)):
                yield partial(_remove, layout, table, slots[start : start + length])


def _narrower_gaps(table: Table, data: Data) -> Iterator[Edit]:
    """In a timetable the gaps matter: bring a record forward together with all that follow it."""
    for line, (value, *_) in enumerate(data[table.name]):
        for simpler in table.fields[0].simpler(value, data):
            yield partial(_bring_forward, table, line, value - simpler)


def _simpler_labels(table: Table, data: Data) -> Iterator[Edit]:
    """A label ties lines together, so it changes in all of them at once."""
    labels = list(table.values_of(data, lambda it: it.role == "label"))
    uses: dict[int, list[Slot]] = {}
    for slot, _, value in labels:
        uses.setdefault(value, []).append(slot)
    for value, slots in sorted(uses.items()):
        for simpler in labels[0][1].simpler(value, data):
            if simpler not in uses:
                yield partial(_relabel, slots, simpler)


def _simpler_values(layout: Layout, table: Table, data: Data) -> Iterator[Edit]:
    for line, values in enumerate(data[table.name]):
        for offset in range(bool(table.commands), len(values)):  # a code decides the line's shape
            for simpler in table.field_at(offset, values).simpler(values[offset], data):
                yield partial(assign, layout, slot=Slot(table.name, line, offset), value=simpler)


def _peel(layout: Layout, side: int, data: Data) -> None:
    """Cut off the outer ring, which keeps the centre where it is."""
    for cut in (Splice(side - 1, 1), Splice(0, 1)):
        splice(layout, data, cut, cut)
    settle(layout, data)


def _drop(layout: Layout, count: str, gone: range, data: Data) -> None:
    drop(layout, data, count, gone)
    settle(layout, data)


def _remove(layout: Layout, table: Table, slots: list[Slot], data: Data) -> None:
    remove(layout, data, table, slots)
    settle(layout, data)


def _edit_member(group: str, index: int, edit: Edit, data: Data) -> None:
    edit(data[group][index])


def _bring_forward(table: Table, line: int, amount: int, data: Data) -> None:
    for record in data[table.name][line:]:
        record[0] -= amount


def _relabel(slots: list[Slot], label: int, data: Data) -> None:
    for table, line, offset in slots:
        data[table][line][offset] = label


def _set_number(layout: Layout, name: str, value: int, data: Data) -> None:
    data[name] = value
    clamp(layout, data)


def _erase(layout: Layout, table: Table, slots: list[Slot], data: Data) -> None:
    """Blank the last field of these cells; an earlier field may name a piece that must stay."""
    simplest = table.blank(data)[-1]
    for slot in slots:
        data[table.name][slot.line][slot.offset + len(table.fields) - 1] = simplest
    layout.mend(data)
