from solutions.formats.declaring.fields import Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid, row
from solutions.language import Text
from solutions.problems.firestorm.narration import ice

FORMAT = Format(
    Header(
        Number("N", 2, 6, Text("exponent of the board's side", "격자 크기의 지수"), stretch=(1, 6)),
        Number("Q", 1, 1000, Text("number of spells", "시전 횟수")),
    ),
    grid(
        "board",
        "2**N",
        "2**N",
        Number("cell", 0, 100, Text("amount of ice", "얼음의 양")),
        about=Text("the board", "격자"),
        draw=ice,
    ),
    row(
        "levels",
        "Q",
        Number("L", 0, "N", Text("level", "단계")),
        about=Text("the spells' levels", "시전하는 단계"),
        wording=Text(
            "contains the levels of the Q spells, in order.",
            "시전하는 단계 Q개가 순서대로 주어집니다.",
        ),
    ),
    answer_length=2,
    output=Text(
        "Print the total amount of ice on the first line. On the second, print the number of "
        "cells in the largest group, or 0 if no ice is left.",
        "첫째 줄에 남은 얼음의 합을, 둘째 줄에 가장 큰 덩어리의 칸 수를 출력합니다. 얼음이 없으면 "
        "둘째 줄은 0입니다.",
    ),
)
