from collections.abc import Iterator

from solutions.formats.declaring.constraints import (
    Change,
    Distinct,
    Fault,
    Increasing,
    TableConstraint,
)
from solutions.formats.declaring.fields import Choice, Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, Table, records
from solutions.grid import RIGHT
from solutions.language import Text
from solutions.problems.snake.narration import APPLE, HEAD
from solutions.replay.frames import Mark, Stamp

START = [1, 1]


class StartIsFree(TableConstraint):
    about = Text("No apple lies at (1, 1).", "(1, 1)에는 사과가 없습니다.")

    def __init__(self, table: Table) -> None:
        self.table = table

    def faults(self, data: Data) -> Iterator[Fault]:
        if START in data["apples"]:
            text = Text(
                "an apple lies at (1, 1), but that cell must be free: the snake starts there",
                "뱀이 출발하는 (1, 1)은 비어 있어야 하는데 사과가 있습니다",
            )
            yield Fault(text, Slot("apples", data["apples"].index(START), 0))

    def mend(self, data: Data, change: Change | None) -> None:
        data["apples"] = [apple for apple in data["apples"] if apple != START]
        data["K"] = len(data["apples"])


APPLES = records(
    "apples",
    "K",
    Number("r", 1, "N", Text("row", "행"), role="row"),
    Number("c", 1, "N", Text("column", "열"), role="column"),
    about=APPLE.name,
    draw=lambda apple: Stamp(APPLE),
)
TURNS = records(
    "turns",
    "L",
    Number("X", 1, 10_000, Text("time (in seconds)", "시각(초)")),
    Choice(
        "C",
        {"D": Text("right", "오른쪽"), "L": Text("left", "왼쪽")},
        Text("direction", "방향"),
    ),
    about=Text("turn", "회전 명령"),
)

FORMAT = Format(
    Header(Number("N", 2, 100, Text("size of the board", "격자 한 변의 길이"), stretch=(1, 500))),
    Header(Number("K", 0, 100, Text("number of apples", "사과의 수"), stretch=(0, 10_000))),
    APPLES,
    Header(Number("L", 1, 100, Text("number of turns", "회전 명령의 수"), stretch=(0, 10_000))),
    TURNS,
    board=("N", "N"),
    overlay=lambda data: [Mark((0, 0), Stamp(HEAD, heading=RIGHT))],
    constraints=(
        Distinct(
            APPLES,
            "r",
            "c",
            noun=Text("apple cell", "사과 위치"),
            about=Text("No two apples share a cell.", "사과의 위치는 모두 다릅니다."),
        ),
        StartIsFree(APPLES),
        Increasing(TURNS),
    ),
    output=Text(
        "Print the second in which the game ends.", "게임이 몇 초째에 끝나는지 출력합니다."
    ),
)
