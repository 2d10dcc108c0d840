from solutions.formats.declaring.fields import Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, lists, row
from solutions.formats.declaring.relations import Mutual
from solutions.language import Text
from solutions.problems.districts.narration import AREA

NEIGHBOURS = lists(
    "neighbours",
    "N",
    Number("k", 0, "N-1", Text("count of neighbours", "인접한 구역의 수")),
    Number("area", 1, "N", Text("number of a bordering area", "인접한 구역의 번호"), refers="N"),
    about=Text("the neighbours of areas 1 to N", "1번부터 N번까지 각 구역의 이웃"),
)

FORMAT = Format(
    Header(Number("N", 2, 10, Text("number of areas", "구역의 수"), stretch=(2, 12))),
    row(
        "people",
        "N",
        Number("population", 1, 100, Text("population", "구역의 인구")),
        about=Text("the populations of areas 1 to N", "1번부터 N번까지 각 구역의 인구"),
    ),
    NEIGHBOURS,
    constraints=[Mutual(NEIGHBOURS, AREA.name)],
    output=Text(
        "Print the smallest possible difference between the two districts' populations, or `-1` "
        "if no split is legal.",
        "두 선거구의 인구 차이의 최솟값을 출력합니다. 가능한 방법이 없으면 `-1`을 출력합니다.",
    ),
)
