"""Small formats for the shapes of input that are more than a board, each with an input."""

from solutions.formats.declaring.constraints import Count, Distinct
from solutions.formats.declaring.format import Format, Group
from solutions.formats.declaring.parts import (
    Command,
    Header,
    OneLine,
    commands,
    grid,
    lists,
    records,
    row,
)
from solutions.formats.declaring.relations import AtMost, Mutual, Total
from tests.support.formats import choice, draw, number, word

ANSWER = word("answer")


def place():
    return number("r", 0, "N-1", role="row"), number("c", 0, "N-1", role="column")


def values(name, length, low, high):
    return row(name, length, number("v", low, high), about=word(name))


def square(name, side, field, **options):
    return grid(name, side, side, field, about=word(name), **options)


knots = records("knots", 1, *(number(n, 0, "N-1") for n in "abc"), about=word("knots"))
NECKLACE = Format(
    Header(number("N", 2, 9)),
    values("beads", "N", 1, 99),
    knots,
    constraints=[Total(knots, "N-1")],
    answer_length=2,
    output=ANSWER,
)

friend = number("friend", 1, "N", refers="N")
friends = lists("friends", "N", number("k", 0, "N-1"), friend, about=word("friends"))
CLUB = Format(
    Header(number("N", 2, 9)),
    values("ages", "N", 1, 99),
    friends,
    constraints=[Mutual(friends, word("member"))],
    output=ANSWER,
)

DANCES = Format(
    Header(number("T", 1, 9)),
    Group(
        "dances",
        "T",
        Header(number("n", 1, 9)),
        row("moves", "n", choice("move", ("L+", "L-", "R+", "R-")), about=word("moves")),
        about=word("dance"),
    ),
    answer_length="2*T",
    answer_word="[xyz]{2}",
    output=ANSWER,
)

shelf = number("shelf", 1, "n", refers="n")
ticket = number("ticket", 1, 99_999, role="label")
requests = commands(
    "requests",
    "Q-1",
    Command(200, ticket, number("book", 1, "m", refers="m"), about=word("borrow")),
    Command(300, ticket, about=word("return")),
    Command(400, about=word("count")),
    Command(500, shelf, about=word("dust")),
    about=word("requests"),
)
LIBRARY = Format(
    Header(number("Q", 1, 100_000)),
    OneLine(
        Header(number("n", 1, 100_000), number("m", 1, 100_000)),
        row("books", "m", shelf, about=word("books")),
        code=100,
    ),
    requests,
    constraints=[
        Distinct(requests, "ticket", noun=word("ticket"), command=200),
        AtMost(requests, {400: 2}),
    ],
    answer_length=None,
    output=ANSWER,
)

lawn = square("lawn", "N", choice("cell", (0, 1)), draw=draw)
GARDEN = Format(
    OneLine(
        Header(number("N", 2, 9)),
        records("gardener", 1, *place(), about=word("gardener"), draw=draw),
        Header(number("M", 0, 9)),
    ),
    OneLine(records("moles", "M", *place(), about=word("moles"), draw=draw)),
    lawn,
    constraints=[Count(lawn, [1], 0, "N", word("stones"))],
    answer_length=None,
    answer_word="#?[0-9]+",
    output=ANSWER,
)

QUILT = Format(
    Header(number("N", 1, 3), number("Q", 1, 9)),
    square("cloth", "2**N", choice("cloth", "TC"), draw=draw, packed=True),
    square("wear", "2**N", number("wear", 0, 99), draw=draw),
    values("folds", "Q", 0, "N"),
    output=ANSWER,
)

TARGET = Format(
    Header(number("N", 3, 9, step=2)),
    square("rings", "N", number("score", 0, 99), draw=draw),
    output=ANSWER,
)

racers = records("racers", "P", number("bib", 1, "P", role="serial"), about=word("racers"))
TRACK = Format(
    Header(number("K", 1, "2*N"), number("N", 1, 9), number("P", 1, 9)),
    values("lanes", "2*N", 1, 99),
    square("gaps", "N", number("gap", 0, 99)),
    racers,
    constraints=[Distinct(racers, "bib", noun=word("bib"))],
    output=ANSWER,
)

INPUTS = {
    NECKLACE: "4\n7 30 5 12\n1 0 2\n",
    CLUB: "4\n10 20 30 40\n2 2 4\n2 1 4\n0\n2 2 1\n",
    DANCES: "2\n3\nL- R+ R-\n2\nR- L+\n",
    LIBRARY: "6\n100 3 4 3 1 2 3\n200 700 4\n400\n500 3\n200 81 2\n300 700\n",
    GARDEN: "3 2 1 2\n0 0 2 2\n0 1 0\n0 0 0\n1 0 0\n",
    QUILT: "2 2\nTTTT\nTTTT\nTTTC\nTTTT\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 16\n2 1\n",
    TARGET: "5\n1 1 1 1 1\n1 2 2 2 1\n1 2 9 2 1\n1 2 2 2 1\n1 1 1 1 1\n",
    TRACK: "6 3 3\n1 2 3 4 5 6\n0 12 13\n21 0 23\n31 32 0\n3\n1\n2\n",
}
