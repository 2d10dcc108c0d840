from solutions.formats.declaring.fields import Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.artistry.narration import paint

FORMAT = Format(
    Header(Number("N", 3, 29, Text("size of the board", "그림의 크기"), step=2)),
    grid(
        "board",
        "N",
        "N",
        Number("cell", 1, 10, Text("colour", "색")),
        about=Text("the board", "그림"),
        draw=paint,
    ),
    output=Text(
        "Print the sum of the four scores: of the board as given, "
        "and after one, two and three turns.",
        "처음 그림의 점수와 1회, 2회, 3회 회전한 뒤의 점수를 모두 더한 값을 출력합니다.",
    ),
)
