"""The single steps that make an input smaller while keeping it legal."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import cycle
from operator import call

from solutions.formats.changing import KEEP, Splice, assign, board_size, clone, resize
from solutions.formats.declaring.constraints import Increasing
from solutions.formats.declaring.fields import Data
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Slot, Table
from solutions.formats.reading.cases import is_official

Reduction = Callable[[Data], None]
# Up to this side, a square board tries to lose every row with every column.
MOST_PAIRED_SIDE = 12


def measure(format: Format, data: Data) -> tuple[object, ...]:
    """Smaller inputs compare lower. Every step must lower this, so shrinking always ends."""
    ranks = [number.rank(data[number.name]) for number in format.numbers]
    for table in format.tables:
        rankers = [cache(field.rank) for field in table.fields]
        for values in data[table.name]:
            ranks += map(call, cycle(rankers), values)
    rows, columns = board_size(format, data)
    return rows * columns, len(ranks), sum(map(bool, ranks)), sum(ranks), ranks


def apply(format: Format, data: Data, step: Reduction) -> Data | None:
    """The input after the step, if that is smaller and within the official bounds."""
    smaller = clone(data)
    step(smaller)
    if smaller == data or not is_official(format, format.write(smaller)):
        return None
    return smaller if measure(format, smaller) < measure(format, data) else None


def steps(format: Format, data: Data) -> Iterator[Reduction]:
    """Every step to try, boldest first."""
    yield from _board_cuts(format, data)
    for table in format.tables:
        if table.kind == "records" and str(table.rows).isidentifier():
            for start, length in _spans(len(data[table.name])):
                yield partial(_drop_records, format, table, start, length)
    for number in format.free_numbers:
        for value in number.simpler(data[number.name], data):
            yield partial(_set_number, number.name, value)
    for constraint in format.constraints:
        if isinstance(constraint, Increasing):
            yield from _narrower_gaps(constraint.table, data)
    if format.grid:
        blank = format.grid.blank(data)
        used = [slot for slot, entry in format.grid.entries(data) if entry[-1] != blank[-1]]
        for start, length in _spans(len(used)):
            yield partial(_erase, format, format.grid, used[start : start + length])
    for table in format.tables:
        yield from _simpler_values(format, table, data)


def _spans(total: int) -> Iterator[tuple[int, int]]:
    """Starts and lengths: everything, then halves, then quarters, down to single items."""
    length = total
    while length:
        for start in range(0, total, length):
            yield start, min(length, total - start)
        length = length // 2 if length <= 3 else (length + 1) // 2


def _board_cuts(format: Format, data: Data) -> Iterator[Reduction]:
    if isinstance(format.board[0], int):
        return
    rows, columns = board_size(format, data)
    cuts: list[tuple[Splice, Splice]] = []
    if format.board[0] == format.board[1]:
        for start, length in _spans(rows):
            every = length == 1 and rows <= MOST_PAIRED_SIDE
            for left in range(rows) if every else sorted({0, start, rows - length}):
                cuts.append((Splice(start, length), Splice(left, length)))
    else:
        cuts += [(Splice(start, length), KEEP) for start, length in _spans(rows)]
        cuts += [(KEEP, Splice(start, length)) for start, length in _spans(columns)]
        cuts.sort(key=lambda cut: -cut[0].removed / rows - cut[1].removed / columns)
    for row_cut, column_cut in cuts:
        if row_cut.removed < rows and column_cut.removed < columns:
            yield partial(resize, format, rows=row_cut, columns=column_cut)


def _narrower_gaps(table: Table, data: Data) -> Iterator[Reduction]:
    """In a timetable the gaps matter: bring a record forward together with all that follow it."""
    for line, (value, *_) in enumerate(data[table.name]):
        for simpler in table.fields[0].simpler(value, data):
            yield partial(_bring_forward, table, line, value - simpler)


def _simpler_values(format: Format, table: Table, data: Data) -> Iterator[Reduction]:
    for line, values in enumerate(data[table.name]):
        for offset, value in enumerate(values):
            for simpler in table.field_at(offset).simpler(value, data):
                yield partial(assign, format, slot=Slot(table.name, line, offset), value=simpler)


def _drop_records(format: Format, table: Table, start: int, length: int, data: Data) -> None:
    del data[table.name][start : start + length]
    format.mend(data)


def _bring_forward(table: Table, line: int, amount: int, data: Data) -> None:
    for record in data[table.name][line:]:
        record[0] -= amount


def _set_number(name: str, value: int, data: Data) -> None:
    data[name] = value


def _erase(format: Format, table: Table, slots: list[Slot], data: Data) -> None:
    """Blank the last field of these cells; an earlier field may name a piece that must stay."""
    simplest = table.blank(data)[-1]
    for slot in slots:
        data[table.name][slot.line][slot.offset + len(table.fields) - 1] = simplest
    format.mend(data)
