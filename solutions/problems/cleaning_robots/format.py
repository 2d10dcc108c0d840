from collections.abc import Iterator

from solutions.formats.declaring.constraints import Change, Constraint, Distinct, Fault
from solutions.formats.declaring.fields import Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, grid, records
from solutions.grid import inside
from solutions.language import Text
from solutions.problems.cleaning_robots.narration import CRATE, ROBOT, floor
from solutions.problems.cleaning_robots.rules import OBSTACLE
from solutions.replay.frames import Stamp


class StartOnCleanCells(Constraint):
    about = Text("Every robot starts on a cell with 0.", "로봇은 모두 값이 0인 칸에서 시작합니다.")

    def faults(self, data: Data) -> Iterator[Fault]:
        for line, (r, c) in enumerate(data["robots"]):
            if value := data["room"][r - 1][c - 1]:
                text = Text(
                    f"a robot must start on a cell with 0, but ({r}, {c}) holds {value}; "
                    "rows and columns count from 1",
                    f"로봇이 시작하는 칸은 0이어야 하는데 ({r}, {c}) 칸의 값은 {value}입니다. "
                    "행과 열은 1부터 셉니다",
                )
                yield Fault(text, Slot("robots", line, 0))

    def mend(self, data: Data, change: Change | None) -> None:
        """Dust and obstacles give way to a robot."""
        for r, c in data["robots"]:
            if inside(data["room"], (r - 1, c - 1)):
                data["room"][r - 1][c - 1] = 0


ROBOTS = records(
    "robots",
    "K",
    Number("r", 1, "N", Text("row", "행"), role="row"),
    Number("c", 1, "N", Text("column", "열"), role="column"),
    about=ROBOT.name,
    draw=lambda robot: Stamp(ROBOT),
)
APART = Text("No two robots start on the same cell.", "로봇의 처음 위치는 모두 다릅니다.")

FORMAT = Format(
    Header(
        Number("N", 2, 30, Text("size of the room", "격자의 크기")),
        Number("K", 1, 50, Text("number of robots", "로봇의 수")),
        Number("L", 1, 50, Text("number of rounds", "라운드의 수")),
    ),
    grid(
        "room",
        "N",
        "N",
        Number(
            "cell",
            OBSTACLE,
            100,
            Text("amount of dust", "먼지의 양"),
            named={0: Text("clean", "깨끗한 칸"), OBSTACLE: CRATE.name},
        ),
        about=Text("the room", "격자"),
        draw=floor,
    ),
    ROBOTS,
    constraints=[
        Distinct(ROBOTS, "r", "c", noun=Text("cell", "칸"), about=APART),
        StartOnCleanCells(),
    ],
    answer_length="L",
    output=Text(
        "Print L lines: the total dust at the end of each round.",
        "라운드가 끝날 때마다 먼지의 총량을 한 줄에 하나씩, 모두 L줄 출력합니다.",
    ),
)
