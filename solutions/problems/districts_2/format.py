from solutions.formats.declaring.fields import Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.districts_2.narration import area

FORMAT = Format(
    Header(Number("N", 5, 20, Text("size of the city", "도시의 크기"), stretch=(3, 25))),
    grid(
        "board",
        "N",
        "N",
        Number("A", 1, 100, Text("population", "인구")),
        about=Text("the city", "도시"),
        draw=area,
    ),
    output=Text(
        "Print the smallest possible difference between the largest and the smallest of the "
        "five populations.",
        "인구가 가장 많은 선거구와 가장 적은 선거구의 인구 차이의 최솟값을 출력합니다.",
    ),
)
