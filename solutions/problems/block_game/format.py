from solutions.formats.declaring.fields import Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.block_game.narration import block
from solutions.problems.block_game.rules import BLACK, RAINBOW

FORMAT = Format(
    Header(
        Number("N", 1, 20, Text("size of the board", "격자의 크기"), stretch=(1, 25)),
        Number("M", 1, 5, Text("number of colours", "색의 수")),
    ),
    grid(
        "board",
        "N",
        "N",
        Number(
            "cell",
            BLACK,
            "M",
            Text("block's colour", "블록의 색"),
            named={BLACK: Text("black", "검은색 블록"), RAINBOW: Text("rainbow", "무지개 블록")},
        ),
        about=Text("the board", "격자"),
        draw=block,
    ),
    output=Text("Print the total score.", "얻은 점수의 합을 출력합니다."),
)
