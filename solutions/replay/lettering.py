"""One scene in characters, for a terminal."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product, zip_longest
from math import floor
from unicodedata import east_asian_width

from solutions.grid import ARROWS, Cell
from solutions.language import Language
from solutions.replay.frames import Line, Look, Mark, Panel, Place, Scene, Stamp, label_of

MOST_SIDE = 20  # a larger board is shown through a window around the action
MOST_LINKS = 45
MOST_EVEN_WIDTH = 8  # a crowded cell widens only its own column beyond this
LINK_STROKES = ("plain", "bold")
PANEL_GAP = 3


class Lettering:
    def __init__(
        self, scene: Scene, marks: Iterable[Mark], language: Language, origin: int
    ) -> None:
        self.scene = scene
        self.language = language
        self.origin = origin
        self.legend: dict[Look, None] = {}
        along = [
            Mark(place, Stamp(line.look))
            for line in scene.lines
            if line.look.shape.stroke not in LINK_STROKES
            for place in line.cells
        ]
        # What lies over the tiles, from the bottom up.
        self._over = [
            Mark((top + down, left + right), stamp)
            for (top, left), stamp in (*along, *marks, *scene.pieces.values())
            if self._shows(stamp)
            for down, right in product(range(stamp.look.shape.span), repeat=2)
        ]

    def panels(self, focus: Place) -> Iterator[str]:
        """The panels, arranged as they are on the canvas."""
        board = self.scene.board
        panels = self.scene.panels or [Panel(len(board), len(board[0]), axes="both")]
        blocks: dict[Cell, list[str]] = defaultdict(list)
        for panel in panels:
            blocks[panel.corner] += self._panel(panel, _nearest(focus))
        tops, lefts = (sorted(set(starts)) for starts in zip(*blocks))
        widths = [
            max((_width(line) for top in tops for line in blocks[top, left]), default=0) + PANEL_GAP
            for left in lefts
        ]
        for top in tops:
            for parts in zip_longest(*(blocks[top, left] for left in lefts), fillvalue=""):
                yield "".join(part + _padding(part, width) for part, width in zip(parts, widths))

    def links(self, passing: Iterable[Line]) -> Iterator[str]:
        """Edges and walls have no cell to be written in, so they are listed by look."""
        by_look = defaultdict(list)
        for line in (*self.scene.lines, *passing):
            if line.look.shape.stroke in LINK_STROKES and line.look.name.en:
                by_look[line.look].append(line)
        for look, lines in by_look.items():
            names = [*map(self._link, lines[:MOST_LINKS]), *["…"] * (len(lines) > MOST_LINKS)]
            yield f"{look.name.into(self.language)}: {', '.join(names)}"

    def _panel(self, panel: Panel, focus: Cell) -> list[str]:
        (top, left), ruled = panel.corner, panel.paper == "grid"
        rows = _window(top, panel.rows, focus[0], MOST_SIDE if ruled else panel.rows)
        columns = _window(left, panel.columns, focus[1], MOST_SIDE if ruled else panel.columns)
        shown = self._cells(rows, columns)
        table = [[shown[r, c] or "." * ruled for c in columns] for r in rows]
        row_numbers = panel.row_numbers or range(self.origin, self.origin + panel.rows)
        numbers = [str(row_numbers[r - top]) for r in rows]
        if panel.axes in ("both", "columns"):
            table.insert(0, [str(c - left + self.origin) for c in columns])
            numbers.insert(0, "")
        if panel.axes in ("both", "rows"):
            table = [[number, *texts] for number, texts in zip(numbers, table)]
        widths = [max(map(_width, texts)) for texts in zip(*table)]
        if ruled:
            widths = [max(width, min(max(widths), MOST_EVEN_WIDTH)) for width in widths]
        lines = [
            " ".join(_padding(text, width) + text for text, width in zip(texts, widths)).rstrip()
            for texts in table
        ]
        return [*([panel.title.into(self.language)] if panel.title else []), *filter(None, lines)]

    def _cells(self, rows: range, columns: range) -> dict[Cell, str]:
        """The topmost stamp at each place in a cell. A tile shows only if it is alone."""
        shown = {}
        for r, c in product(rows, columns):
            tile = self.scene.tile(self.scene.board[r][c])
            shown[r, c] = self._text(tile) if tile and self._shows(tile) else ""
        over: dict[Cell, dict[Place, str]] = defaultdict(dict)
        for place, stamp in self._over:
            if (cell := _nearest(place)) in shown:
                over[cell][place] = self._text(stamp)
        return shown | {cell: "/".join(texts.values()) for cell, texts in over.items()}

    def _shows(self, stamp: Stamp) -> bool:
        """On panels a label may be all that there is, as in a table."""
        return bool(stamp.look.glyph or (self.scene.panels and stamp.label))

    def _text(self, stamp: Stamp) -> str:
        if stamp.look.glyph and stamp.look.name.en:
            self.legend[stamp.look] = None
        heading = ARROWS[stamp.heading] if stamp.heading else ""
        return stamp.look.glyph + label_of(stamp, self.language) + heading

    def _link(self, line: Line) -> str:
        if parted := _cells_parted_by(line.cells):
            name = "|".join(map(self._coordinates, parted))
        else:
            name = "-".join(map(self._node, line.cells))
        return f"{name} ({line.label})" if line.label else name

    def _node(self, place: Place) -> str:
        here = [stamp for at, stamp in self._over if at == place]
        labels = [label_of(stamp, self.language) for stamp in here if stamp.label]
        return labels[-1] if labels else self._coordinates(place)

    def _coordinates(self, place: Place) -> str:
        return f"({place[0] + self.origin:g}, {place[1] + self.origin:g})"


def _cells_parted_by(places: Sequence[Place]) -> list[Place]:
    """The two cells that have this line as their common side, if it is one."""
    (top, left), (bottom, right) = min(places), max(places)
    down, across = bottom - top, right - left
    if top % 1 != 0.5 or left % 1 != 0.5 or {down, across} != {0, 1}:
        return []
    return [(bottom - 0.5, right - 0.5), (top + 0.5, left + 0.5)]


def _nearest(place: Place) -> Cell:
    return floor(place[0] + 0.5), floor(place[1] + 0.5)


def _window(first: int, length: int, centre: int, most: int) -> range:
    start = max(first, min(floor(centre) - most // 2, first + length - most))
    return range(start, min(first + length, start + most))


def _width(text: str) -> int:
    """Hangul takes two columns."""
    return len(text) + sum(east_asian_width(char) == "W" for char in text)


def _padding(text: str, width: int) -> str:
    return " " * (width - _width(text))
