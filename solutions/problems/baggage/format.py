from collections.abc import Iterator

from solutions.formats.declaring.constraints import Distinct, Fault, TableConstraint
from solutions.formats.declaring.fields import Choice, Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, grid, records
from solutions.grid import SIDE_NAMES, Cell, ahead, cells, inside
from solutions.language import Text
from solutions.problems.baggage import narration
from solutions.problems.baggage.rules import EXIT, HEADINGS, WALL
from solutions.replay.frames import Stamp

RUNNING = {
    code: Text(f"belt running {SIDE_NAMES[side].en}", f"{SIDE_NAMES[side].ko}으로 가는 벨트")
    for code, side in HEADINGS.items()
}

BELTS = grid(
    "belts",
    "N",
    "N",
    Choice(
        "cell",
        {WALL: narration.WALL.name, **RUNNING, EXIT: narration.EXIT.name},
        Text("cell", "칸"),
    ),
    about=Text("the board", "격자"),
    draw=narration.floor,
)

BAGS = records(
    "bags",
    "B",
    Number("t", 1, 50, Text("due turn", "투입 예정 턴")),
    Number("r", 1, "N", Text("entry row", "투입 칸의 행"), role="row"),
    Number("c", 1, "N", Text("entry column", "투입 칸의 열"), role="column"),
    Number("w", 1, 100, Text("weight", "무게")),
    about=Text("bag", "수하물"),
    draw=lambda bag: Stamp(narration.BAG),
)


def dead_end(belts: list[list[int]], cell: Cell) -> Text | None:
    """What keeps the arrows from this belt from reaching an exit."""
    seen = set()
    while (code := belts[cell[0]][cell[1]]) in HEADINGS:
        if cell in seen:
            return Text("go round in a loop", "같은 곳을 맴돕니다")
        seen.add(cell)
        cell = ahead(cell, HEADINGS[code])
        if not inside(belts, cell):
            return Text("lead off the board", "격자 밖으로 나갑니다")
    return None if code == EXIT else Text("lead into a wall", "벽에 부딪힙니다")


class BeltsReachExits(TableConstraint):
    table = BELTS
    about = Text(
        "From every belt, the arrows lead to an exit.",
        "어느 벨트에서든 화살표를 따라가면 출구에 닿습니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        for (r, c), code in cells(data["belts"]):
            if code in HEADINGS and (end := dead_end(data["belts"], (r, c))):
                text = Text(
                    f"the arrows from ({r + 1}, {c + 1}) {end.en}, but should reach an exit",
                    f"({r + 1}, {c + 1})에서 화살표를 따라가면 출구에 닿아야 하는데 {end.ko}",
                )
                yield Fault(text, Slot("belts", r, c))


class BagsEnterOnBelts(TableConstraint):
    table = BAGS
    about = Text("Every entry cell is a belt.", "투입 칸은 모두 벨트입니다.")

    def faults(self, data: Data) -> Iterator[Fault]:
        belts = {cell for cell, code in cells(data["belts"]) if code in HEADINGS}
        for line, (_, r, c, _) in enumerate(data["bags"]):
            if (r - 1, c - 1) not in belts:
                text = Text(
                    f"bag {line + 1} enters at ({r}, {c}), which is not a belt; "
                    "rows and columns count from 1",
                    f"{line + 1}번 수하물이 들어가는 ({r}, {c}) 칸이 벨트가 아닙니다. "
                    "행과 열은 1부터 셉니다",
                )
                yield Fault(text, Slot("bags", line, 1))


FORMAT = Format(
    Header(Number("N", 2, 8, Text("size of the board", "격자의 크기"), stretch=(2, 20))),
    BELTS,
    Header(Number("B", 1, 30, Text("number of bags", "수하물의 수"), stretch=(1, 100))),
    BAGS,
    constraints=[
        BeltsReachExits(),
        BagsEnterOnBelts(),
        Distinct(
            BAGS,
            "t",
            "r",
            "c",
            noun=Text("due turn and entry cell", "투입 예정 턴과 투입 칸"),
            about=Text(
                "No two bags have both the same due turn and the same entry cell.",
                "투입 예정 턴과 투입 칸이 모두 같은 두 수하물은 없습니다.",
            ),
        ),
    ],
    answer_length="B",
    output=Text(
        "On one line, print for bags 1 to B the turn in which each is taken off, with spaces "
        "between. For a damaged bag, print that turn with a minus sign.",
        "1번부터 B번까지 각 수하물을 내린 턴을 공백으로 구분해 한 줄에 출력합니다. "
        "파손된 수하물은 그 턴에 음수 부호를 붙여 출력합니다.",
    ),
)
