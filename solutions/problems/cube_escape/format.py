from collections.abc import Iterator

from solutions.formats.declaring.constraints import Change, Count, Fault, TableConstraint
from solutions.formats.declaring.fields import Choice, Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, Table, grid, records
from solutions.grid import Cell, find, neighbours, transposed
from solutions.language import Text
from solutions.problems.cube_escape.narration import EXIT, FOOTPRINT, GROUND, NAMES, OBSTACLE, TIP
from solutions.problems.cube_escape.rules import (
    BLOCKED,
    FREE,
    GOAL,
    OUTWARDS,
    START,
    UNDER_CUBE,
    CubeEscape,
    square,
)
from solutions.replay.frames import Stamp

CELL = Text("cell", "칸")
STARTING_CELL = Text("start", "출발점")
OPEN_OR_NOT = {FREE: Text("free", "빈칸"), BLOCKED: OBSTACLE.name}
DIRECTIONS = Text("east", "동"), Text("west", "서"), Text("south", "남"), Text("north", "북")


def beside_the_cube(corner: Cell, side: int) -> list[Cell]:
    """The floor cells at the foot of its four faces."""
    top, left = corner
    return [
        cell
        for i in range(side)
        for across in (-1, side)
        for cell in ((top + across, left + i), (top + i, left + across))
    ]


def face(name: str, meanings: dict[int, Text]) -> Table:
    about = NAMES[name]
    wording = Text(f"give {about.en}, M values a line.", f"{about.ko}이 한 줄에 M칸씩 주어집니다.")
    return grid(name, "M", "M", Choice("cell", meanings, CELL), about=about, wording=wording)


FLOOR = grid(
    "floor",
    "N",
    "N",
    Choice("cell", OPEN_OR_NOT | {UNDER_CUBE: FOOTPRINT.name, GOAL: EXIT.name}, CELL),
    about=NAMES["floor"],
    draw=GROUND.get,
)
TOP = face("top", OPEN_OR_NOT | {START: STARTING_CELL})
HAZARDS = records(
    "hazards",
    "F",
    Number("r", 0, "N-1", Text("row", "행"), role="row"),
    Number("c", 0, "N-1", Text("column", "열"), role="column"),
    Choice("d", dict(enumerate(DIRECTIONS)), Text("direction", "방향")),
    Number("v", 1, 1000, Text("period", "주기")),
    about=Text("hazard", "위험 지대"),
    draw=lambda hazard: Stamp(TIP, str(hazard[3]), CubeEscape.headings[hazard[2]]),
)


class WalledCube(TableConstraint):
    table = FLOOR
    about = Text(
        "The `3`s form an M × M square that does not touch the floor's edge. Of the cells round "
        "it, corners included, all are `1` but for a single `0`, which is not at a corner.",
        "`3`은 바닥의 가장자리에 닿지 않는 M × M 정사각형을 이룹니다. 이를 둘러싼 칸은 대각선 "
        "방향까지 모두 `1`이고, 변에 맞닿은 한 칸만 `0`입니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        floor, side = data["floor"], data["M"]
        under = find(floor, UNDER_CUBE)
        if not under or under != square(under[0], side):
            text = Text(
                f"the 3s on the floor must form one {side} × {side} square",
                f"바닥의 3은 {side} × {side} 정사각형 하나를 이루어야 합니다",
            )
            yield Fault(text, Slot("floor", *under[0]) if under else None)
            return
        top, left = corner = under[0]
        if min(corner) == 0 or max(corner) + side == len(floor):
            text = Text(
                "the cube must not touch the floor's edge",
                "정육면체는 바닥의 가장자리에 닿을 수 없습니다",
            )
            yield Fault(text, Slot("floor", *corner))
            return
        around = square((top - 1, left - 1), side + 2)
        gaps = {(r, c): floor[r][c] for r, c in around if floor[r][c] in (FREE, GOAL)}
        if [*gaps.values()] != [FREE] or gaps.keys().isdisjoint(beside_the_cube(corner, side)):
            text = Text(
                "the cells round the cube should all be 1, but for one 0 next to a side",
                "정육면체를 둘러싼 칸은 변에 맞닿은 한 칸만 0이고 나머지는 1이어야 합니다",
            )
            yield Fault(text, Slot("floor", *corner), fatal=False)

    def mend(self, data: Data, change: Change | None) -> None:
        """When the faces get smaller, the floor closes up round them, and keeps the way out."""
        under = find(data["floor"], UNDER_CUBE)
        side = under[-1][0] - under[0][0] + 1 if under else 0
        if change or side <= data["M"] or under != square(under[0], side):
            return
        doors = set(beside_the_cube(under[0], side)).intersection(find(data["floor"], FREE))
        for axis, first in enumerate(under[0]):
            lines, needed = data["floor"], {door[axis] for door in doors}
            spare = sorted(range(first, first + side), key=needed.__contains__)[: side - data["M"]]
            kept = [line for i, line in enumerate(lines) if i not in spare]
            data["floor"] = transposed(kept + [[FREE] * len(lines) for _ in spare])
            for hazard in data["hazards"]:
                hazard[axis] -= sum(i < hazard[axis] for i in spare)


class HazardsOnFreeCells(TableConstraint):
    table = HAZARDS
    about = Text(
        "Each hazard starts on a `0` of the floor, but not on the one next to the cube. "
        "Several may start on the same cell.",
        "위험 지대는 바닥의 `0`인 칸에서 시작하며, 정육면체에 맞닿은 칸에서는 시작하지 않습니다. "
        "여럿이 같은 칸에서 시작할 수 있습니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        floor = data["floor"]
        for line, (r, c, _, _) in enumerate(data["hazards"]):
            if floor[r][c] != FREE:
                text = Text(
                    f"a hazard must start on a 0, but ({r}, {c}) is {floor[r][c]}; "
                    "rows and columns count from 0",
                    f"위험 지대는 0인 칸에서 시작해야 하는데 ({r}, {c}) 칸은 {floor[r][c]}입니다. "
                    "행과 열은 0부터 셉니다",
                )
                yield Fault(text, Slot("hazards", line, 0))
            elif any(floor[a][b] == UNDER_CUBE for a, b in neighbours(floor, (r, c))):
                text = Text(
                    f"no hazard should start at ({r}, {c}), next to the cube",
                    f"정육면체에 맞닿은 ({r}, {c}) 칸에서는 위험 지대가 시작하지 않아야 합니다",
                )
                yield Fault(text, Slot("hazards", line, 0), fatal=False)


FORMAT = Format(
    Header(
        Number("N", 5, 20, Text("size of the floor", "바닥의 크기"), stretch=(4, 30)),
        Number("M", 2, "min(N-2, 10)", Text("size of the cube", "정육면체의 크기")),
        Number("F", 1, 10, Text("number of hazards", "위험 지대의 수"), stretch=(0, 20)),
    ),
    FLOOR,
    *(face(name, OPEN_OR_NOT) for name in OUTWARDS),
    TOP,
    HAZARDS,
    constraints=[
        Count(FLOOR, [GOAL], 1, 1, Text("goals", "목적지")),
        WalledCube(),
        Count(TOP, [START], 1, 1, Text("starts", STARTING_CELL.ko)),
        HazardsOnFreeCells(),
    ],
    output=Text(
        "Print the earliest turn in which the traveller can be on the goal, "
        "or -1 if there is none.",
        "여행자가 목적지에 도착할 수 있는 가장 이른 턴을 출력합니다. "
        "도착할 수 없으면 -1을 출력합니다.",
    ),
)
