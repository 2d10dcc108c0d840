from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format, Group
from solutions.formats.declaring.parts import Header, row
from solutions.language import Text, join
from solutions.problems.cube.narration import NAMES, WAYS

TURNS = {
    letter + sign: join([name, WAYS[sign == "+"]])
    for letter, name in NAMES.items()
    for sign in "+-"
}

FORMAT = Format(
    Header(Number("T", 1, 100, Text("cases", "케이스의 수"))),
    Group(
        "cases",
        "T",
        Header(Number("n", 1, 1000, Text("turns", "돌리는 횟수"), stretch=(1, 10_000))),
        row(
            "turns",
            "n",
            Choice("turn", TURNS, Text("a face and a direction", "면과 방향")),
            about=Text("the turns, in order", "돌리는 순서"),
        ),
        about=Text("a case", "케이스"),
    ),
    answer_length="3*T",
    answer_word="[wyrogb]{3}",
    output=Text(
        "For each case, the up face as three lines of three letters: "
        "the row at the back first, each row from left to right.",
        "케이스마다 윗면의 색을 세 글자씩 세 줄로. 뒷면에 닿은 줄부터, 각 줄은 왼쪽부터 씁니다.",
    ),
)
