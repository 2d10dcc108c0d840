from collections.abc import Iterator

from solutions.formats.declaring.constraints import Change, Constraint, Fault
from solutions.formats.declaring.fields import Choice, Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, OneLine, Slot, Table, grid, records
from solutions.grid import inside
from solutions.language import Text, josa
from solutions.problems.medusa.narration import GOAL, MEDUSA, NO_ROAD, WARRIOR
from solutions.problems.medusa.rules import OFF_ROAD, ROAD
from solutions.replay.frames import Look, Stamp

ENDS = {"start": Text("start", "출발점"), "goal": GOAL.name}


class EndsOnRoad(Constraint):
    about = Text(
        "The start and the goal are different cells of road.",
        "출발점과 목적지는 서로 다른 도로 칸입니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        for table, noun in ENDS.items():
            [[r, c]] = data[table]
            if data["town"][r][c] != ROAD:
                text = Text(
                    f"the {noun.en} ({r}, {c}) should be road; rows and columns count from 0",
                    f"{josa(noun.ko, '은/는')} 도로여야 하는데 ({r}, {c}) 칸은 도로가 아닙니다. "
                    "행과 열은 0부터 셉니다",
                )
                yield Fault(text, Slot(table, 0, 0))
        if data["start"] == data["goal"]:
            text = Text("the goal must differ from the start", "목적지는 출발점과 달라야 합니다")
            yield Fault(text, Slot("goal", 0, 0))

    def mend(self, data: Data, change: Change | None) -> None:
        """A road is laid under each."""
        for r, c in data["start"] + data["goal"]:
            if inside(data["town"], (r, c)):
                data["town"][r][c] = ROAD


class StartsAlone(Constraint):
    about = Text(
        "Warriors may share a cell, but none is on the start.",
        "전사는 한 칸에 여럿 있을 수 있지만 출발점에는 없습니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        [start] = data["start"]
        if start in data["warriors"]:
            index, (r, c) = data["warriors"].index(start), start
            text = Text(
                f"warrior {index + 1} is at ({r}, {c}), where Medusa starts",
                f"{index + 1}번째 전사가 메두사의 출발점 ({r}, {c})에 있습니다",
            )
            yield Fault(text, Slot("warriors", index, 0))


def places(name: str, count: int | str, mark: str, about: Text, look: Look) -> Table:
    """`mark` tells these coordinates from the others in the statement."""
    return records(
        name,
        count,
        Number(f"{mark}r", 0, "N-1", Text("row", "행"), role="row"),
        Number(f"{mark}c", 0, "N-1", Text("column", "열"), role="column"),
        about=about,
        draw=lambda place: Stamp(look),
    )


FORMAT = Format(
    Header(
        Number("N", 4, 50, Text("size of the town", "마을의 크기"), stretch=(2, 60)),
        Number("M", 0, 300, Text("number of warriors", "전사의 수"), stretch=(0, 1000)),
    ),
    OneLine(
        places("start", 1, "S", ENDS["start"], MEDUSA), places("goal", 1, "G", ENDS["goal"], GOAL)
    ),
    OneLine(places("warriors", "M", "", WARRIOR.name, WARRIOR)),
    grid(
        "town",
        "N",
        "N",
        Choice("cell", {ROAD: Text("road", "도로"), OFF_ROAD: NO_ROAD.name}, Text("cell", "칸")),
        about=Text("the town", "마을"),
        draw={OFF_ROAD: Stamp(NO_ROAD)}.get,
    ),
    constraints=[EndsOnRoad(), StartsAlone()],
    answer_length=None,
    output=Text(
        "If no road leads to the goal, print only -1. Otherwise print a line for each turn but the "
        "last, with three numbers for that turn alone: the steps taken by all the warriors, how "
        "many were frozen, and how many attacked. For the turn in which Medusa arrives, print 0.",
        "목적지까지 가는 도로가 없으면 -1만 출력합니다. 그렇지 않으면 턴마다 한 줄에 그 턴의 "
        "전사 이동 거리의 합, 돌이 된 전사의 수, 공격한 전사의 수를 출력합니다. "
        "메두사가 도착하는 마지막 턴에는 0 하나만 출력합니다.",
    ),
)
