from solutions.formats.declaring.constraints import Count
from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.surveillance.narration import STAMPS
from solutions.problems.surveillance.rules import EMPTY, LENSES

BOARD = grid(
    "board",
    "N",
    "M",
    Choice(
        "cell",
        {EMPTY: Text("empty", "빈칸")} | {value: it.look.name for value, it in STAMPS.items()},
        Text("cell", "칸"),
    ),
    about=Text("the office", "사무실"),
    draw=STAMPS.get,
)

FORMAT = Format(
    Header(
        Number("N", 1, 8, Text("number of rows", "행의 수"), stretch=(1, 16)),
        Number("M", 1, 8, Text("number of columns", "열의 수"), stretch=(1, 16)),
    ),
    BOARD,
    constraints=[
        Count(BOARD, LENSES, 0, 8, Text("cameras", "CCTV 카메라"), stretch=(0, 9), unit="대")
    ],
    output=Text(
        "Print the smallest possible number of blind spots.", "사각지대의 최소 칸 수를 출력합니다."
    ),
)
