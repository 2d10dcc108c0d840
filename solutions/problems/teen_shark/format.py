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
    Number("fish", 1, 16, Text("the fish's number", "물고기 번호")),
    Choice(
        "direction",
        {code: Text(ARROWS[heading], ARROWS[heading]) for code, heading in HEADINGS.items()},
        Text("the way it faces", "방향"),
    ),
    about=Text("the board, two values a cell", "격자(칸마다 값 두 개)"),
    draw=lambda entry: Stamp(FISH, str(entry[0]), HEADINGS[entry[1]]),
)

FORMAT = Format(
    BOARD,
    constraints=[Distinct(BOARD, "fish", noun=FISH.name)],
    output=Text(
        "The largest sum of the numbers that the shark can eat, the first fish included.",
        "상어가 먹을 수 있는 물고기 번호 합의 최댓값. 처음 먹은 물고기도 포함합니다.",
    ),
)
