from solutions.formats.declaring.fields import Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, records
from solutions.language import Text

FORMAT = Format(
    Header(
        Number("n", 5, 30, Text("number of rows", "행의 수"), stretch=(1, 50)),
        Number("m", 5, 30, Text("number of columns", "열의 수"), stretch=(1, 50)),
        Number("k", 1, 50, Text("number of catapults", "투석기의 수"), stretch=(1, 100)),
    ),
    records(
        "catapults",
        "k",
        Number("c", 0, "m-1", Text("column", "열")),
        Number("s", 1, 20, Text("turn of the first throw", "처음 던지는 턴")),
        Number("d", 1, 10, Text("interval between throws", "던지는 간격")),
        Number("a", 1, 20, Text("weight of a stone", "돌의 무게")),
        Number("h", 1, "n", Text("range", "사거리")),
        Number("p", 1, 10, Text("number of stones", "돌의 수")),
        about=Text("catapult", "투석기"),
    ),
    answer_length=None,
    answer_word="[0-9]+",
    output=Text(
        "Print the score of every turn from the first to the last, zeros included, on one line"
        " with spaces between.",
        "첫 턴부터 마지막 턴까지의 점수를 0도 빠짐없이, 공백으로 구분해 한 줄에 출력합니다.",
    ),
)
