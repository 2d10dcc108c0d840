"""The ways in which a program's value may hold one of the rules' boards."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from solutions.grid import Cell

Value = int | str
Grid = tuple[tuple[Value, ...], ...]  # a list is one row, and a number one cell
Shape = tuple[int, int]

MOST_LAYERS = 6
MOST_FIELDS = 7
HEADROOM = range(2, 5)
BLANK = 0


class AsItIs(NamedTuple):
    """A number, or a list or a table of any size."""

    kind: str = "as it is"

    def of(self, value: Any, shape: Shape) -> Grid | None:
        return as_grid(value)


class AsRow(NamedTuple):
    """The start of a flat list, cut into rows if the board has several."""

    skipped: int
    kind: str = "row"

    def of(self, value: Any, shape: Shape) -> Grid | None:
        rows, columns = shape
        if not (
            columns and isinstance(value, list) and len(value) >= self.skipped + rows * columns
        ):
            return None
        starts = range(self.skipped, self.skipped + rows * columns, columns)
        return as_grid([value[start : start + columns] for start in starts])


class AsBoard(NamedTuple):
    padding: int
    transposed: bool
    field: int | None  # of a cell that holds several values
    layer: int | None  # of several boards
    headroom: int = 0  # extra rows on top, where pieces start above the board
    kind: str = "board"

    def of(self, value: Any, shape: Shape) -> Grid | None:
        rows, columns = shape[::-1] if self.transposed else shape
        edge, top = self.padding, self.padding + self.headroom
        try:
            table = value if self.layer is None else _layers(value)[self.layer]
            lines = [line[edge : edge + columns] for line in table[top : top + rows]]
        except (TypeError, LookupError):
            return None
        if len(lines) != rows or any(len(line) != columns for line in lines):
            return None
        if self.field is not None:
            lines = [[_field(cell, self.field) for cell in line] for line in lines]
        grid = as_grid([list(line) for line in lines])
        return tuple(zip(*grid)) if grid and self.transposed else grid


class AsStacks(NamedTuple):
    """A list for each column, from the floor up to its last piece."""

    kind: str = "stacks"

    def of(self, value: Any, shape: Shape) -> Grid | None:
        rows, columns = shape
        if not isinstance(value, list) or not all(isinstance(it, list | str) for it in value):
            return None
        stacks = [[*stack, *[BLANK] * rows][:rows] for stack in value]
        return as_grid(list(zip(*stacks))[::-1]) if len(stacks) == columns else None


class AsPieces(NamedTuple):
    """Records that hold a row and a column, drawn on an empty board."""

    position: int  # of those two fields
    first: int  # the number of the first row
    transposed: bool
    field: int | None  # to draw; None draws a 1
    kind: str = "pieces"

    def of(self, value: Any, shape: Shape) -> Grid | None:
        rows, columns = shape
        board: list[list[Value]] = [[BLANK] * columns for _ in range(rows)]
        for record in records(value):
            if cell := self.cell(record, shape):
                board[cell[0]][cell[1]] = 1 if self.field is None else _field(record, self.field)
        return tuple(map(tuple, board))

    def cell(self, record: list[Any], shape: Shape) -> Shape | None:
        place = record[self.position : self.position + 2]
        if len(place) < 2 or not all(isinstance(it, int) for it in place):
            return None
        row, column = (it - self.first for it in (place[::-1] if self.transposed else place))
        return (row, column) if 0 <= row < shape[0] and 0 <= column < shape[1] else None


View = AsItIs | AsRow | AsBoard | AsStacks | AsPieces


def views(sample: Any, shape: Shape) -> Iterator[View]:
    """Those that suit a variable that once held this, the plainest first."""
    if as_grid(sample):
        yield AsItIs()
    if isinstance(sample, int | str) or not sample:
        return
    yield from (it for it in (AsRow(0), AsRow(1)) if it.of(sample, shape))
    if shape[0] == 1:
        return
    boards = [it for it in _board_views(sample, shape) if it.of(sample, shape)]
    yield from boards
    yield from [AsStacks()] if AsStacks().of(sample, shape) else []
    if not any(it.layer is None and it.field is None for it in boards):
        yield from _piece_views(records(sample), shape)


def _board_views(sample: Any, shape: Shape) -> Iterator[AsBoard]:
    layers = range(len(_layers(sample))) if len(_layers(sample)) <= MOST_LAYERS else ()
    is_deep = _depth(sample) > 2
    for transposed in (False, True):
        for padding in (0, 1):
            yield AsBoard(padding, transposed, None, None)
            for field in range(MOST_FIELDS - 2) if is_deep else ():
                yield AsBoard(padding, transposed, field, None)
    yield from (AsBoard(0, False, None, layer) for layer in layers if is_deep)
    if (headroom := len(sample) - shape[0]) in HEADROOM:
        yield AsBoard(0, False, None, None, headroom)


def _piece_views(sample: list[list[Any]], shape: Shape) -> Iterator[AsPieces]:
    width = max(map(len, sample), default=0)
    for position in range(width - 1) if width <= MOST_FIELDS else ():
        others = [field for field in range(width) if field not in (position, position + 1)]
        for view in (AsPieces(position, n, swap, None) for swap in (False, True) for n in (0, 1)):
            if 2 * sum(view.cell(record, shape) is not None for record in sample) > len(sample):
                yield from (view._replace(field=field) for field in (None, *others))


def as_grid(value: Any) -> Grid | None:
    if isinstance(value, int | str):
        return ((value,),)
    if not isinstance(value, list | tuple):
        return None
    rows = value if value and isinstance(value[0], list | tuple) else [value]
    try:
        grid = tuple(tuple(BLANK if it is None else it for it in row) for row in rows)
        hash(grid)
    except TypeError:  # a row that is no list, or a cell that is one
        return None
    return grid


def differing(ours: Grid, theirs: Grid) -> list[Cell]:
    def cells(grid: Grid) -> dict[Cell, object]:
        return {(r, c): value for r, row in enumerate(grid) for c, value in enumerate(row)}

    return sorted({cell for cell, _ in cells(ours).items() ^ cells(theirs).items()})


def records(value: Any) -> list[list[Any]]:
    """Each entry's values in one list, after its index or its key."""
    if isinstance(value, dict):
        return [_flat(item) for item in value.get("items", ())]
    entries = enumerate(value) if isinstance(value, list) else ()
    return [[index, *_flat(entry)] for index, entry in entries if isinstance(entry, list)]


def _flat(value: Any) -> list[Any]:
    return [it for part in value for it in _flat(part)] if isinstance(value, list) else [value]


def _layers(value: Any) -> list[Any]:
    return [it for _, it in value.get("items", ())] if isinstance(value, dict) else list(value)


def _depth(value: Any) -> int:
    return 1 + max(map(_depth, _layers(value)), default=0) if isinstance(value, list | dict) else 0


def _field(cell: Any, index: int) -> Value:
    values = _flat(cell) if isinstance(cell, list) else []
    found = values[index] if index < len(values) else BLANK
    return found if isinstance(found, int | str) else BLANK
