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
SPELLING = Text(
    "two characters: a face (`U`, `D`, `F`, `B`, `L` or `R`), then a direction (`+` or `-`)",
    "면(`U`, `D`, `F`, `B`, `L`, `R`) 뒤에 방향(`+`, `-`)을 붙인 두 글자",
)

FORMAT = Format(
    Header(Number("T", 1, 100, Text("number of cases", "케이스의 수"))),
    Group(
        "cases",
        "T",
        Header(Number("n", 1, 1000, Text("number of turns", "돌리는 횟수"), stretch=(1, 10_000))),
        row(
            "turns",
            "n",
            Choice("turn", TURNS, Text("face and direction", "면과 방향"), wording=SPELLING),
            about=Text("the turns, in order", "돌리는 순서"),
        ),
        about=Text("case", "케이스"),
    ),
    answer_length="3*T",
    answer_word="[wyrogb]{3}",
    output=Text(
        "For each case, print the colours of the up face as three lines of three letters, with no"
        " spaces. The row at the back comes first, and each row goes from left to right.",
        "케이스마다 윗면의 색을 한 줄에 세 글자씩, 공백 없이 세 줄에 출력합니다. 뒷면에 "
        "닿은 줄부터 출력하고, 각 줄은 왼쪽부터 씁니다.",
    ),
)
