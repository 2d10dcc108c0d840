from collections.abc import Iterator

from solutions.formats.declaring.constraints import Change, Constraint, Fault
from solutions.formats.declaring.fields import Choice, Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, grid, records
from solutions.grid import Cell
from solutions.language import Text, josa
from solutions.problems.sea_turtles import narration
from solutions.problems.sea_turtles.rules import CORAL, WATER
from solutions.replay.frames import Mark, Stamp

NOUNS = {"turtles": narration.TURTLE.name, "volcanoes": narration.VOLCANO.name}


def goal_of(data: Data) -> Cell:
    return data["N"] - 1, data["N"] - 1


def occupants(data: Data) -> Iterator[tuple[Cell, Text, Slot]]:
    """Everything that needs a cell of water to itself, with the place that puts it there."""
    yield goal_of(data), narration.GOAL.name, Slot("sea", *goal_of(data))
    for table, noun in NOUNS.items():
        for line, (r, c, *_) in enumerate(data[table]):
            yield (r, c), noun, Slot(table, line, 0)


class ApartOnWater(Constraint):
    about = Text(
        "The goal, the turtles and the volcanoes are all on different cells of water.",
        "목적지, 거북, 화산은 모두 산호가 없는 서로 다른 칸에 있습니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        taken: dict[Cell, Text] = {}
        for (r, c), noun, slot in occupants(data):
            if data["sea"][r][c] == CORAL:
                text = Text(
                    f"the {noun.en} at ({r}, {c}) is on coral, but should be on water; "
                    "rows and columns count from 0",
                    f"{josa(noun.ko, '이/가')} 있는 ({r}, {c}) 칸은 물이어야 하는데 산호입니다. "
                    "행과 열은 0부터 셉니다",
                )
                yield Fault(text, slot)
            if other := taken.get((r, c)):
                text = Text(
                    f"a {noun.en} needs a cell of its own, "
                    f"but ({r}, {c}) already holds a {other.en}",
                    f"({r}, {c}) 칸에는 이미 {josa(other.ko, '이/가')} 있어 "
                    f"{josa(noun.ko, '을/를')} 놓을 수 없습니다",
                )
                yield Fault(text, slot)
            taken[r, c] = noun

    def mend(self, data: Data, change: Change | None) -> None:
        """Coral gives way to whatever stands on it."""
        for (r, c), _, _ in occupants(data):
            if 0 <= r < len(data["sea"]) and 0 <= c < len(data["sea"][r]):
                data["sea"][r][c] = WATER


ROW = Number("r", 0, "N-1", Text("row", "행"), role="row")
COLUMN = Number("c", 0, "N-1", Text("column", "열"), role="column")

FORMAT = Format(
    Header(
        Number("N", 4, 20, Text("size of the board", "격자의 크기"), stretch=(2, 30)),
        Number("M", 1, 10, Text("number of turtles", "거북의 수")),
        Number("K", 1, 10, Text("number of volcanoes", "화산의 수"), stretch=(0, 20)),
    ),
    grid(
        "sea",
        "N",
        "N",
        Choice(
            "cell", {WATER: Text("water", "물"), CORAL: narration.REEF.name}, Text("cell", "칸")
        ),
        about=Text("the board", "격자"),
        draw={CORAL: Stamp(narration.REEF)}.get,
    ),
    records(
        "turtles",
        "M",
        ROW,
        COLUMN,
        about=narration.TURTLE.name,
        draw=lambda turtle: Stamp(narration.TURTLE),
    ),
    records(
        "volcanoes",
        "K",
        ROW,
        COLUMN,
        Number("P", 1, 1000, Text("limit", "임계값")),
        about=narration.VOLCANO.name,
        draw=lambda volcano: Stamp(narration.VOLCANO, str(volcano[2])),
    ),
    constraints=[ApartOnWater()],
    overlay=lambda data: [Mark(goal_of(data), Stamp(narration.GOAL))],
    answer_length="M",
    output=Text(
        "Print M lines, one for each turtle in order: the turn in which it arrives, "
        "or -1 if it has not arrived by the end of turn 100.",
        "1번 거북부터 한 줄에 하나씩, 도착한 턴의 번호를 출력합니다. "
        "100턴이 끝날 때까지 도착하지 못한 거북은 -1을 출력합니다.",
    ),
)
