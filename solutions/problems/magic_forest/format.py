from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, records
from solutions.grid import SIDE_NAMES, SIDES
from solutions.language import Text

FORMAT = Format(
    Header(
        Number("R", 5, 70, Text("number of rows", "행의 수"), stretch=(3, 100)),
        Number("C", 5, 70, Text("number of columns", "열의 수"), stretch=(3, 100)),
        Number("K", 1, 1000, Text("number of golems", "골렘의 수")),
    ),
    records(
        "golems",
        "K",
        Number("c", 2, "C-1", Text("starting column", "출발하는 열")),
        Choice(
            "d",
            {d: SIDE_NAMES[side] for d, side in enumerate(SIDES)},
            Text("exit's direction", "출구의 방향"),
        ),
        about=Text("golem", "골렘"),
    ),
    board=("R", "C"),
    output=Text("Print the sum of all the riders' scores.", "모든 정령의 점수의 합을 출력합니다."),
)
