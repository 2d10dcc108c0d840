from solutions.formats.declaring.constraints import Count
from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.game_2048.narration import tile

TILES = [2**power for power in range(1, 11)]
MEANINGS = {0: Text("empty", "빈칸")} | {n: Text(str(n), str(n)) for n in TILES}

BOARD = grid(
    "board",
    "N",
    "N",
    Choice("cell", MEANINGS, Text("a cell", "칸")),
    about=Text("the board", "보드"),
    draw={value: tile(value) for value in TILES}.get,
)

FORMAT = Format(
    Header(Number("N", 1, 20, Text("rows and columns", "한 변의 길이"), stretch=(1, 30))),
    BOARD,
    constraints=(Count(BOARD, TILES, 1, None, Text("tiles", "블록")),),
    output=Text(
        "The largest tile that five moves or fewer can make.",
        "최대 5번 이동해서 얻을 수 있는 가장 큰 블록.",
    ),
)
