from solutions.formats.declaring.fields import Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.rolling_die_2.narration import numbered

FORMAT = Format(
    Header(
        Number("N", 2, 20, Text("number of rows", "행의 수"), stretch=(2, 50)),
        Number("M", 2, 20, Text("number of columns", "열의 수"), stretch=(2, 50)),
        Number("K", 1, 1000, Text("number of moves", "이동 횟수"), stretch=(1, 10_000)),
    ),
    grid(
        "board",
        "N",
        "M",
        Number("cell", 1, 9, Text("cell's number", "칸에 적힌 수")),
        about=Text("the board", "지도"),
        draw=numbered,
    ),
    output=Text(
        "Print the total score of the K moves.", "K번 이동하며 얻은 점수의 합을 출력합니다."
    ),
)
