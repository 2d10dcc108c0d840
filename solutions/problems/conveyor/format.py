from solutions.formats.declaring.fields import Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, row
from solutions.language import Text

FORMAT = Format(
    Header(
        Number("N", 2, 100, Text("number of positions on top", "위쪽 자리의 수")),
        Number("K", 1, "2*N", Text("limit on worn-out plates", "종료 기준이 되는 판의 수")),
    ),
    row(
        "plates",
        "2*N",
        Number("A", 1, 1000, Text("durability", "내구도")),
        about=Text("the plates' durabilities", "판의 내구도"),
        wording=Text(
            "contains the durabilities of the plates at positions 1 to 2N, in order.",
            "1번부터 2N번 자리에 있는 판의 내구도가 순서대로 주어집니다.",
        ),
    ),
    output=Text(
        "Print the number of the step in which the belt stops.",
        "벨트가 멈추는 단계의 번호를 출력합니다.",
    ),
)
