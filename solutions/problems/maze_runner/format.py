from collections.abc import Iterator

from solutions.formats.declaring.constraints import Change, Constraint, Fault
from solutions.formats.declaring.fields import Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, grid, records
from solutions.grid import inside
from solutions.language import Text, josa
from solutions.problems.maze_runner.narration import EXIT, RUNNER, ground
from solutions.replay.frames import Stamp

NOUNS = {"runners": RUNNER.name, "exit": EXIT.name}


class OnEmptyCells(Constraint):
    about = Text(
        "The runners and the exit are on empty cells. "
        "Runners may start on the same cell, but none starts on the exit.",
        "참가자와 출구는 빈칸에 있습니다. "
        "여러 참가자가 같은 칸에서 시작할 수 있지만, 출구에서 시작하는 참가자는 없습니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        for table, noun in NOUNS.items():
            for line, (r, c) in enumerate(data[table]):
                if data["maze"][r - 1][c - 1]:
                    text = Text(
                        f"the {noun.en} at ({r}, {c}) is on a wall, but should be on an empty "
                        "cell; rows and columns count from 1",
                        f"{josa(noun.ko, '이/가')} 있는 ({r}, {c}) 칸은 빈칸이어야 하는데 "
                        "벽입니다. 행과 열은 1부터 셉니다",
                    )
                    yield Fault(text, Slot(table, line, 0))
        for line, (r, c) in enumerate(data["runners"]):
            if [r, c] in data["exit"]:
                text = Text(
                    f"no runner may start on the exit, but one is at ({r}, {c})",
                    f"참가자는 출구에서 시작할 수 없는데 출구인 ({r}, {c}) 칸에 있습니다",
                )
                yield Fault(text, Slot("runners", line, 0))

    def mend(self, data: Data, change: Change | None) -> None:
        """A wall gives way to whatever stands on it."""
        for r, c in (*data["runners"], *data["exit"]):
            if inside(data["maze"], (r - 1, c - 1)):
                data["maze"][r - 1][c - 1] = 0


ROW = Number("r", 1, "N", Text("row", "행"), role="row")
COLUMN = Number("c", 1, "N", Text("column", "열"), role="column")

FORMAT = Format(
    Header(
        Number("N", 4, 10, Text("size of the maze", "미로의 크기"), stretch=(2, 20)),
        Number("M", 1, 10, Text("number of runners", "참가자의 수"), stretch=(1, 20)),
        Number("K", 1, 100, Text("number of seconds", "진행하는 시간")),
    ),
    grid(
        "maze",
        "N",
        "N",
        Number(
            "cell", 0, 9, Text("wall's strength", "벽의 내구도"), named={0: Text("empty", "빈칸")}
        ),
        about=Text("the maze", "미로"),
        draw=ground,
    ),
    records("runners", "M", ROW, COLUMN, about=RUNNER.name, draw=lambda runner: Stamp(RUNNER)),
    records("exit", 1, ROW, COLUMN, about=EXIT.name, draw=lambda place: Stamp(EXIT)),
    constraints=[OnEmptyCells()],
    answer_length=3,
    output=Text(
        "On the first line, print the number of steps taken by all runners together. "
        "On the second, print the exit's final row and column.",
        "첫째 줄에 모든 참가자가 이동한 횟수의 합을, "
        "둘째 줄에 끝났을 때 출구가 있는 행과 열을 출력합니다.",
    ),
)
