from solutions.formats.declaring.constraints import Count
from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.laboratory.narration import STAMPS
from solutions.problems.laboratory.rules import EMPTY, VIRUS

BOARD = grid(
    "board",
    "N",
    "M",
    Choice(
        "cell",
        {EMPTY: Text("empty", "빈칸")} | {value: it.look.name for value, it in STAMPS.items()},
        Text("cell", "칸"),
    ),
    about=Text("the laboratory", "연구소"),
    draw=STAMPS.get,
)

FORMAT = Format(
    Header(
        Number("N", 3, 8, Text("number of rows", "행의 수"), stretch=(1, 10)),
        Number("M", 3, 8, Text("number of columns", "열의 수"), stretch=(1, 10)),
    ),
    BOARD,
    constraints=(
        Count(BOARD, [VIRUS], 2, 10, Text("viruses", "바이러스"), stretch=(0, 97)),
        Count(BOARD, [EMPTY], 3, None, Text("empty cells", "빈칸")),
    ),
    output=Text(
        "Print the largest number of empty cells that can stay clean.",
        "안전 영역의 최대 칸 수를 출력합니다.",
    ),
)
