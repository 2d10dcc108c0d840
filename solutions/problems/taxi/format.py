from collections.abc import Iterator

from solutions.formats.declaring.constraints import Change, Constraint, Distinct, Fault
from solutions.formats.declaring.fields import Choice, Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, grid, records
from solutions.grid import Cell, inside
from solutions.language import Text
from solutions.problems.taxi.narration import PASSENGER, TAXI, TILES, WALL, flag
from solutions.replay.frames import Mark, Stamp


def named_cells(data: Data) -> Iterator[tuple[Slot, Cell]]:
    """The taxi's cell, and every start and goal."""
    for table in ("taxi", "passengers"):
        for line, values in enumerate(data[table]):
            for offset in range(0, len(values), 2):
                yield Slot(table, line, offset), (values[offset] - 1, values[offset + 1] - 1)


class OnRoads(Constraint):
    about = Text(
        "The taxi, the starts and the goals are all on road cells.",
        "택시의 위치, 출발지, 목적지는 모두 도로입니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        for slot, (r, c) in named_cells(data):
            if data["board"][r][c]:
                text = Text(
                    f"({r + 1}, {c + 1}) must be road, but it is a wall",
                    f"({r + 1}, {c + 1}) 칸은 도로여야 하는데 벽입니다",
                )
                yield Fault(text, slot)

    def mend(self, data: Data, change: Change | None) -> None:
        """A wall gives way."""
        for _, (r, c) in named_cells(data):
            if inside(data["board"], (r, c)):
                data["board"][r][c] = 0


class GoingSomewhere(Constraint):
    about = Text(
        "A passenger's goal differs from their own start, but may be another's start or goal.",
        "목적지는 자신의 출발지와 다르지만, 다른 승객의 출발지나 목적지와는 같을 수 있습니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        for line, values in enumerate(data["passengers"]):
            if values[:2] == values[2:]:
                text = Text(
                    f"passenger {line + 1}'s start and goal must differ, but they are one cell",
                    f"{line + 1}번 승객의 출발지와 목적지는 달라야 하는데 같은 칸입니다",
                )
                yield Fault(text, Slot("passengers", line, 2))


def flags(data: Data) -> Iterator[Mark]:
    for number, (_, _, r, c) in enumerate(data["passengers"], 1):
        yield flag(number, (r - 1, c - 1))


PASSENGERS = records(
    "passengers",
    "M",
    Number("a", 1, "N", Text("start row", "출발지의 행"), role="row"),
    Number("b", 1, "N", Text("start column", "출발지의 열"), role="column"),
    Number("c", 1, "N", Text("goal row", "목적지의 행"), role="row"),
    Number("d", 1, "N", Text("goal column", "목적지의 열"), role="column"),
    about=PASSENGER.name,
    draw=lambda _: Stamp(PASSENGER),
)

FORMAT = Format(
    Header(
        Number("N", 2, 20, Text("size of the board", "격자 한 변의 길이")),
        Number("M", 1, "N*N", Text("number of passengers", "승객의 수")),
        Number("F", 1, 500_000, Text("fuel at the start", "처음 연료의 양"), stretch=(1, 10**8)),
    ),
    grid(
        "board",
        "N",
        "N",
        Choice("cell", {0: Text("road", "도로"), 1: WALL.name}, Text("cell", "칸")),
        about=Text("the board", "격자"),
        draw=TILES.get,
    ),
    records(
        "taxi",
        1,
        Number("r", 1, "N", Text("row", "행"), role="row"),
        Number("c", 1, "N", Text("column", "열"), role="column"),
        about=TAXI.name,
        draw=lambda _: Stamp(TAXI),
        wording=Text("contains the taxi's row and column.", "택시의 행과 열이 주어집니다."),
    ),
    PASSENGERS,
    constraints=[
        Distinct(
            PASSENGERS,
            "a",
            "b",
            noun=Text("start", "출발지"),
            about=Text("The starts are all different.", "출발지는 모두 다릅니다."),
        ),
        GoingSomewhere(),
        OnRoads(),
    ],
    overlay=flags,
    output=Text(
        "Print the fuel left after the last passenger's refill, or `-1` if the day fails.",
        "마지막 승객을 내려 주고 충전까지 한 뒤의 연료를 출력합니다. 운행에 실패하면 `-1`을 "
        "출력합니다.",
    ),
)
