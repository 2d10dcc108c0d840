"""Where things go in a scene that is more than one board. `graphs.py` lays out graphs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate
from math import ceil, cos, pi, sin, sqrt
from typing import Any, NamedTuple

from solutions.grid import Cell, Direction, filled
from solutions.language import Text
from solutions.replay.frames import Line, Look, Mark, Panel, Place, Scene, Stamp

SLAB_PITCH = 0.3


def _itself(stamp: Stamp | None) -> Stamp | None:
    return stamp


class Sheet(NamedTuple):
    """A panel with tiles, from its top left. Without `tile`, the board holds stamps or None."""

    panel: Panel
    board: Sequence[Sequence[Any]]
    tile: Callable[[Any], Stamp | None] = _itself


def canvas(
    *parts: Panel | Sheet,
    pieces: Mapping[Any, Mark] = {},
    lines: Sequence[Line] = (),
    counters: Mapping[Text, int | str] = {},
) -> Scene:
    """A scene just large enough for these panels."""
    panels = [part.panel if isinstance(part, Sheet) else part for part in parts]
    ends = [panel.at((panel.rows, panel.columns)) for panel in panels]
    stamps: list[list[Stamp | None]] = filled(
        max(r for r, _ in ends), max(c for _, c in ends), None
    )
    for panel, board, tile in (part for part in parts if isinstance(part, Sheet)):
        if len(board) > panel.rows or any(len(values) > panel.columns for values in board):
            raise ValueError(f"the board does not fit its {panel.rows} × {panel.columns} panel")
        top, left = panel.corner
        for r, values in enumerate(board, top):
            stamps[r][left : left + len(values)] = map(tile, values)
    return Scene(stamps, _itself, pieces, lines, counters, panels)


def side_by_side(*panels: Panel, gap: int = 1) -> list[Panel]:
    lefts = accumulate((panel.columns + gap for panel in panels), initial=0)
    return [panel._replace(corner=(0, left)) for panel, left in zip(panels, lefts)]


def one_above_another(*panels: Panel, gap: int = 1) -> list[Panel]:
    tops = accumulate((panel.rows + gap for panel in panels), initial=0)
    return [panel._replace(corner=(top, 0)) for panel, top in zip(panels, tops)]


def table(rows: Iterable[Iterable[Stamp]]) -> list[list[Stamp | None]]:
    """A board for a `Sheet`, on which each stamp takes as many cells as its shape is wide."""
    return [
        [cell for stamp in row for cell in (stamp, *[None] * (stamp.look.shape.wide - 1))]
        for row in rows
    ]


def row(panel: Panel, count: int, wide: int = 1) -> list[Cell]:
    """Cells for things this wide, in reading order. They wrap at the panel's right edge."""
    across = panel.columns // wide
    return [panel.at((n // across, n % across * wide)) for n in range(count)]


def ring(centre: Place, radius: float, count: int) -> list[Place]:
    """Evenly spaced places, clockwise from 12 o'clock."""
    angles = (2 * pi * n / count for n in range(count))
    return [shifted(centre, -radius * cos(angle), radius * sin(angle)) for angle in angles]


def between(start: Place, end: Place, share: float) -> Place:
    return shifted(start, share * (end[0] - start[0]), share * (end[1] - start[1]))


def shifted(place: Place, down: float, right: float) -> Place:
    """Rounded to the drawing's units, which keeps frames short."""
    return round(place[0] + down, 2), round(place[1] + right, 2)


def boxed(first: Place, last: Place, margin: float, look: Look) -> Line:
    """A rectangle round two corner cells, `margin` from their centres: 0.5 is on their edges."""
    (top, left), (bottom, right) = shifted(first, -margin, -margin), shifted(last, margin, margin)
    return Line([(top, left), (top, right), (bottom, right), (bottom, left), (top, left)], look)


def stacked(cell: Place, stamps: Sequence[Stamp]) -> list[Mark]:
    """A pile of `SLAB`s in one cell, the first at the bottom. More than three shrink to fit."""
    size = round(3 / max(3, len(stamps)), 2)
    return [
        Mark(shifted(cell, SLAB_PITCH * (1.5 - size * (n + 0.5)), 0), stamp._replace(size=size))
        for n, stamp in enumerate(stamps)
    ]


def packed(cell: Place, stamps: Sequence[Stamp]) -> list[Mark]:
    """Several things in one cell, shrunk to fit, in reading order."""
    side = ceil(sqrt(len(stamps)))
    offsets = [(n + 0.5) / side - 0.5 for n in range(side)]
    places = (shifted(cell, down, right) for down in offsets for right in offsets)
    return [Mark(at, stamp._replace(size=round(1 / side, 2))) for at, stamp in zip(places, stamps)]


def wall(cell: Cell, side: Direction, look: Look) -> Line:
    """A line along one side of a cell."""
    down, right = side
    ends = [shifted(cell, (down + way * right) / 2, (right + way * down) / 2) for way in (-1, 1)]
    return Line(sorted(ends), look)
