from collections.abc import Iterator

from solutions.formats.declaring.constraints import Change, Constraint, Count, Distinct, Fault
from solutions.formats.declaring.fields import Choice, Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, grid, records
from solutions.grid import SIDE_NAMES, Cell, ahead, cells, inside, turned
from solutions.language import Text
from solutions.problems.heaters.narration import HEATER, WALL, WATCH
from solutions.problems.heaters.rules import EDGES, FACINGS, WATCHED
from solutions.replay.frames import Look, Mark, Shape, Stamp
from solutions.replay.layouts import between

FENCE = WALL._replace(
    shape=Shape('<rect class="deep" y="-6" width="100" height="12" rx="4"/>', turns=True)
)
BAR = Look(
    Text("", ""),
    Shape('<rect class="deep" y="44" width="100" height="12" rx="4"/>', turns=True),
    WALL.colour,
)


def fixture(value: int) -> Stamp | None:
    if value in FACINGS:
        return Stamp(HEATER, heading=FACINGS[value])
    return Stamp(WATCH) if value else None


def fence(record: tuple[int, ...]) -> Stamp:
    return Stamp(FENCE, heading=EDGES[record[2]])


def bars(data: Data) -> Iterator[Mark]:
    """The editor draws one record a cell, but a cell may have a wall on both its edges."""
    for r, c, edge in data["walls"]:
        cell, side = (r - 1, c - 1), EDGES[edge]
        yield Mark(between(cell, ahead(cell, side), 0.5), Stamp(BAR, heading=side))


def fronts(room: list[list[int]]) -> dict[Cell, Cell]:
    """The cell in front of each heater."""
    return {cell: ahead(cell, FACINGS[value]) for cell, value in cells(room) if value in FACINGS}


def misplaced(room: list[list[int]], walls: list[list[int]]) -> Iterator[tuple[int, Text]]:
    """The index of each wall that cannot be, and why."""
    front = fronts(room)
    for index, (r, c, edge) in enumerate(walls):
        cell = r - 1, c - 1
        beyond = ahead(cell, EDGES[edge])
        if not inside(room, beyond):
            yield (
                index,
                Text("this wall is on the room's outline", "이 벽은 방의 테두리에 있습니다"),
            )
        elif front.get(cell) == beyond or front.get(beyond) == cell:
            yield (
                index,
                Text("this wall is right before a heater", "이 벽은 온풍기 바로 앞에 있습니다"),
            )


def allowed(room: list[list[int]], walls: list[list[int]]) -> list[list[int]]:
    barred = dict(misplaced(room, walls))
    return [wall for index, wall in enumerate(walls) if index not in barred]


class RoomToBlow(Constraint):
    about = Text(
        "No wall is on the room's outline. The cell in front of a heater is inside the room, "
        "with no wall between the two.",
        "방의 테두리에는 벽이 주어지지 않습니다. 온풍기 바로 앞 칸은 방 안에 있고, 그 사이에는 "
        "벽이 없습니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        room = data["room"]
        for (r, c), front in fronts(room).items():
            if not inside(room, front):
                text = Text(
                    f"value {c + 1} is a heater that faces out of the room",
                    f"{c + 1}번째 값의 온풍기가 방 바깥을 향합니다",
                )
                yield Fault(text, Slot("room", r, c))
        for index, why in misplaced(room, data["walls"]):
            yield Fault(why, Slot("walls", index, 0))

    def mend(self, data: Data, change: Change | None) -> None:
        """A heater that faces out turns round, and a wall that cannot be goes."""
        room, numbers = data["room"], {facing: number for number, facing in FACINGS.items()}
        for (r, c), front in fronts(room).items():
            if not inside(room, front):
                room[r][c] = numbers[turned(FACINGS[room[r][c]], 180)]
        data["walls"] = allowed(room, data["walls"])
        data["W"] = len(data["walls"])


HEATER_NAMES = {
    number: Text(f"heater facing {SIDE_NAMES[side].en}", f"{SIDE_NAMES[side].ko}을 향한 온풍기")
    for number, side in FACINGS.items()
}
ROOM = grid(
    "room",
    "R",
    "C",
    Choice(
        "cell", {0: Text("empty", "빈칸"), **HEATER_NAMES, WATCHED: WATCH.name}, Text("cell", "칸")
    ),
    about=Text("the room", "방"),
    draw=fixture,
)
WALLS = records(
    "walls",
    "W",
    Number("r", 1, "R", Text("row", "행"), role="row"),
    Number("c", 1, "C", Text("column", "열"), role="column"),
    Choice(
        "t",
        {
            0: Text("the cell's top edge", "칸의 위쪽 변"),
            1: Text("its right edge", "칸의 오른쪽 변"),
        },
        Text("edge", "놓인 변"),
    ),
    about=WALL.name,
    draw=fence,
)

FORMAT = Format(
    Header(
        Number("R", 2, 20, Text("number of rows", "행의 수"), stretch=(2, 40)),
        Number("C", 2, 20, Text("number of columns", "열의 수"), stretch=(2, 40)),
        Number("K", 1, 1000, Text("temperature to reach", "목표 온도"), stretch=(1, 100_000)),
    ),
    ROOM,
    Header(Number("W", 0, "R*C", Text("number of walls", "벽의 수"))),
    WALLS,
    constraints=[
        Count(ROOM, FACINGS, 1, None, Text("heaters", "온풍기")),
        Count(ROOM, [WATCHED], 1, None, Text("watched cells", "조사하는 칸")),
        Distinct(WALLS, "r", "c", "t", noun=WALL.name),
        RoomToBlow(),
    ],
    output=Text(
        "Print the number of the first round after which every watched cell has K or more. "
        "If 100 rounds are not enough, print 101.",
        "조사하는 칸의 온도가 처음으로 모두 K 이상이 되는 라운드의 번호를 출력합니다. "
        "100라운드로도 부족하면 101을 출력합니다.",
    ),
    overlay=bars,
)
