from solutions.formats.declaring.constraints import Distinct
from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import grid
from solutions.grid import ARROWS
from solutions.language import Text
from solutions.problems.teen_shark.narration import FISH
from solutions.problems.teen_shark.rules import HEADINGS
from solutions.replay.frames import Stamp

BOARD = grid(
    "board",
    4,
    4,
    Number("a", 1, 16, Text("fish's number", "물고기 번호")),
    Choice(
        "d",
        {code: Text(ARROWS[heading], ARROWS[heading]) for code, heading in HEADINGS.items()},
        Text("direction", "방향"),
    ),
    about=Text("the board", "격자"),
    draw=lambda entry: Stamp(FISH, str(entry[0]), HEADINGS[entry[1]]),
)

FORMAT = Format(
    BOARD,
    constraints=[Distinct(BOARD, "a", noun=FISH.name)],
    output=Text(
        "Print the largest sum of the numbers of the fish that the shark can eat, the first fish "
        "included.",
        "상어가 먹을 수 있는 물고기 번호의 합의 최댓값을 출력합니다. 처음 먹은 물고기도 "
        "포함합니다.",
    ),
)
