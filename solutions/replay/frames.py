"""The one vocabulary in which every problem describes what a reader should see."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from solutions.grid import Cell, Direction
from solutions.language import Language, Text

# The stylesheet gives each of these a value for the light and for the dark theme.
Colour = Literal[
    "red", "orange", "yellow", "green", "teal", "blue", "purple", "brown", "grey", "white"
]

# A row and a column that may be fractions. Whole numbers are the centre of that cell.
Place = tuple[float, float]


class Shape(NamedTuple):
    """A drawing, as SVG elements in a 100 × 100 box. `shapes.py` has the shared ones."""

    art: str
    covers: bool = False  # it fills its cell, and so joins up with its neighbours
    turns: bool = False  # drawn facing up and rotated; otherwise a heading is shown by a pointer
    stroke: Literal["", "arrow", "dashed", "band", "plain", "bold"] = ""  # how a `Line` is drawn
    profile: bool = False  # drawn from the side, facing right: it turns, but never belly up
    label: tuple[int, int, int] = (50, 50, 64)  # the centre of a label, and the width it may take
    span: int = 1  # scaled over this many rows and columns, from its cell at the top left
    wide: int = 1  # the box is this many cells wide, from its cell at the left
    type_size: int = 42  # of a label that has all the room it needs
    letter: str = ""  # the label of a stamp that has none, and of the legend's entry


class Look(NamedTuple):
    """One entry of the legend. Two looks must differ in more than their colour."""

    name: Text
    shape: Shape
    colour: Colour
    glyph: str = ""  # one character for a terminal; without one the look is left out there


class Stamp(NamedTuple):
    """A look as one cell wears it."""

    look: Look
    label: str | Text = ""
    heading: Direction | None = None
    strength: float = 1.0  # from 0 to 1, for what fades or comes in amounts
    size: float = 1.0  # as a share of the usual


class Mark(NamedTuple):
    cell: Place
    stamp: Stamp


class Line(NamedTuple):
    cells: Sequence[Place]
    look: Look
    label: str = ""
    label_at: float = 0.5  # how far along the line's middle stretch


class Panel(NamedTuple):
    """A part of the canvas with paper, a title and axes of its own."""

    rows: int
    columns: int
    title: Text | None = None
    paper: Literal["grid", "plain", "none"] = "grid"
    axes: Literal["both", "rows", "columns", "none"] = "none"
    corner: Cell = (0, 0)
    row_numbers: Sequence[int] = ()  # from the top, where they do not count on from the origin

    def at(self, cell: Cell) -> Cell:
        """Where a cell of this panel is on the canvas."""
        return self.corner[0] + cell[0], self.corner[1] + cell[1]

    @property
    def centre(self) -> Place:
        return self.corner[0] + (self.rows - 1) / 2, self.corner[1] + (self.columns - 1) / 2


class Scene(NamedTuple):
    """The lasting state of the board.

    `tile` turns a value of `board` into what is drawn there. It must depend on the value alone:
    only cells whose value changed are drawn again, which keeps large boards cheap.
    A piece keeps its key while it moves, and so glides instead of jumping.

    `board` is the whole canvas, and may change size between steps. Without `panels` it is one
    sheet of squared paper with axes. `layouts.canvas` puts a scene together from panels.
    """

    board: Sequence[Sequence[Any]]
    tile: Callable[[Any], Stamp | None]
    pieces: Mapping[Any, Mark] = {}
    lines: Sequence[Line] = ()
    counters: Mapping[Text, int | str] = {}
    panels: Sequence[Panel] = ()


class Option(NamedTuple):
    key: str  # names the same choice under the right rules and under a misread one
    label: Text
    cell: Place | None = None  # where a reader can click to take it
    badge: str = ""  # shown on that cell, such as the best total behind the option


class Fork(NamedTuple):
    """A decision that the reader may take differently."""

    question: Text
    options: Sequence[Option]
    best: int = 0  # a narration takes it from the rules' decision


class Step(NamedTuple):
    """One sentence, and what to point at while it is said. Marks and lines last one step."""

    say: Text
    marks: Iterable[Mark] = ()
    lines: Iterable[Line] = ()
    focus: Place | None = None  # what a zoomed view follows
    fork: Fork | None = None


def marked(cells: Iterable[Place], look: Look) -> list[Mark]:
    stamp = Stamp(look)
    return [Mark(cell, stamp) for cell in cells]


def label_of(stamp: Stamp, language: Language) -> str:
    return stamp.label if isinstance(stamp.label, str) else stamp.label.into(language)
