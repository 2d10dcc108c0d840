from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.castle_defense.narration import ENEMY
from solutions.replay.frames import Stamp

FORMAT = Format(
    Header(
        Number("N", 3, 15, Text("number of rows", "행의 수"), stretch=(1, 30)),
        Number("M", 3, 15, Text("number of columns", "열의 수"), stretch=(3, 30)),
        Number("D", 1, 10, Text("archers' range", "궁수의 사거리"), stretch=(1, 60)),
    ),
    grid(
        "board",
        "N",
        "M",
        Choice("cell", {0: Text("empty", "빈칸"), 1: ENEMY.name}, Text("cell", "칸")),
        about=Text("the board", "격자"),
        draw={1: Stamp(ENEMY)}.get,
    ),
    output=Text(
        "Print the largest number of enemies that the archers can kill.",
        "궁수들이 처치할 수 있는 적의 최대 수를 출력합니다.",
    ),
)
