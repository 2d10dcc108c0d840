from collections.abc import Iterator

from solutions.formats.declaring.constraints import Border, Change, Constraint, Fault
from solutions.formats.declaring.fields import Choice, Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, grid, records
from solutions.grid import SIDE_NAMES, SIDES
from solutions.language import Text
from solutions.problems.robot_vacuum import narration
from solutions.replay.frames import Stamp

FLOOR, WALL = 0, 1


class StartsOnFloor(Constraint):
    about = Text("The robot starts on a floor cell.", "로봇은 벽이 아닌 칸에서 시작합니다.")

    def faults(self, data: Data) -> Iterator[Fault]:
        [[r, c, _]] = data["robot"]
        if data["room"][r][c] == WALL:
            text = Text(
                f"the robot's cell ({r}, {c}) is a wall, but should be floor; "
                "rows and columns count from 0",
                f"로봇이 있는 ({r}, {c}) 칸은 빈칸이어야 하는데 벽입니다. 행과 열은 0부터 셉니다",
            )
            yield Fault(text, Slot("robot", 0, 0))

    def mend(self, data: Data, change: Change | None) -> None:
        """The robot steps off the outer wall, and any other wall gives way to it."""
        [robot] = data["robot"]
        r, c = min(max(robot[0], 1), data["N"] - 2), min(max(robot[1], 1), data["M"] - 2)
        if r > 0 and c > 0:
            robot[:2] = r, c
            data["room"][r][c] = FLOOR


ROOM = grid(
    "room",
    "N",
    "M",
    Choice("cell", {FLOOR: narration.DIRT.name, WALL: narration.WALL.name}, Text("cell", "칸")),
    about=Text("the room", "방"),
    draw={FLOOR: Stamp(narration.DIRT), WALL: Stamp(narration.WALL)}.get,
)

FORMAT = Format(
    Header(
        Number("N", 3, 50, Text("number of rows", "행의 수"), stretch=(3, 300)),
        Number("M", 3, 50, Text("number of columns", "열의 수"), stretch=(3, 300)),
    ),
    records(
        "robot",
        1,
        Number("r", 0, "N-1", Text("row", "행"), role="row"),
        Number("c", 0, "M-1", Text("column", "열"), role="column"),
        Choice("d", {d: SIDE_NAMES[side] for d, side in enumerate(SIDES)}, Text("heading", "방향")),
        about=narration.ROBOT.name,
        draw=lambda robot: Stamp(narration.ROBOT, heading=SIDES[robot[2]]),
    ),
    ROOM,
    constraints=(Border(ROOM, WALL), StartsOnFloor()),
    output=Text(
        "Print the number of cells that the robot cleans.", "로봇이 청소하는 칸의 수를 출력합니다."
    ),
)
