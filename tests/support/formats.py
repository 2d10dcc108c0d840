"""Small formats that between them use every kind of table and constraint."""

from solutions.formats.declaring.constraints import (
    Border,
    Count,
    Distinct,
    Increasing,
    Permutations,
)
from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.numbering import Numbered
from solutions.formats.declaring.parts import Header, grid, records, row
from solutions.language import Text
from solutions.replay import shapes
from solutions.replay.frames import Look, Stamp


def word(name):
    return Text(name, name)


def number(name, low, high, **options):
    return Number(name, low, high, word(name), **options)


def choice(name, values):
    return Choice(name, {value: word(str(value)) for value in values}, word(name))


def draw(entry):
    return Stamp(Look(word("piece"), shapes.DISC, "red"), str(entry))


maze = grid("maze", "R", "C", choice("cell", ".#K*"), about=word("maze"), draw=draw, packed=True)
MAZE = Format(
    Header(number("R", 3, 9), number("C", 3, 9)),
    maze,
    constraints=[
        Border(maze, "#"),
        Count(maze, "K", 1, 1, word("keys")),
        Count(maze, "*", 0, 1, word("gems"), stretch=(0, 2)),
    ],
    output=word("answer"),
)

fish = records(
    "fish",
    "M",
    number("r", 1, "R", role="row"),
    number("c", 1, "C", role="column"),
    number("z", 1, 9),
    about=word("fish"),
    draw=draw,
)
POND = Format(
    Header(number("R", 2, 9), number("C", 2, 9), number("M", 1, 4)),
    fish,
    constraints=[
        Distinct(fish, "r", "c", noun=word("cell")),
        Distinct(fish, "z", noun=word("size")),
    ],
    board=("R", "C"),
    output=word("answer"),
)

times = records("times", "L", number("t", 1, 99), about=word("times"))
TIMETABLE = Format(
    Header(number("L", 1, 9)),
    times,
    constraints=[Increasing(times)],
    board=(1, 1),
    output=word("answer"),
)

ship = number("ship", 0, "M", named={0: word("water")}, role="serial")
sea = grid("sea", "N", "N", ship, about=word("sea"), draw=draw)
flags = row("flags", "M", choice("flag", (1, 2, 3)), about=word("flags"))
orders = records("orders", "M", *(choice(n, (1, 2, 3)) for n in "abc"), about=word("orders"))
FLEET = Format(
    Header(number("N", 2, 9), number("M", 1, "N*N")),
    sea,
    flags,
    orders,
    constraints=[
        Numbered(sea, "M", word("ship"), owns=[flags, orders]),
        Permutations(orders, word("Each order is a permutation.")),
    ],
    output=word("answer"),
)
