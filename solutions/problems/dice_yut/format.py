from solutions.formats.declaring.fields import Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import row
from solutions.language import Text

FORMAT = Format(
    row(
        "throws",
        10,
        Number("throw", 1, 5, Text("throw", "주사위의 눈")),
        about=Text("the throws", "주사위의 눈"),
        wording=Text(
            "contains the ten throws, in order.", "주사위의 눈 10개가 순서대로 주어집니다."
        ),
    ),
    output=Text("Print the highest total score.", "얻을 수 있는 점수의 최댓값을 출력합니다."),
)
