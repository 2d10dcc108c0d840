from solutions.formats.declaring.constraints import Count
from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.game_2048.narration import tile

TILES = [2**power for power in range(1, 11)]
MEANINGS = {0: Text("empty", "빈칸")} | {n: Text(str(n), str(n)) for n in TILES}
CELLS = Text(
    f"`0` (empty) or a power of two from {TILES[0]} to {TILES[-1]:,} (a tile)",
    f"`0`(빈칸) 또는 {TILES[0]} 이상 {TILES[-1]:,} 이하인 2의 거듭제곱(블록)",
)

BOARD = grid(
    "board",
    "N",
    "N",
    Choice("cell", MEANINGS, Text("cell", "칸"), wording=CELLS),
    about=Text("the board", "보드"),
    draw={value: tile(value) for value in TILES}.get,
)

FORMAT = Format(
    Header(Number("N", 1, 20, Text("size of the board", "보드의 크기"), stretch=(1, 30))),
    BOARD,
    constraints=(Count(BOARD, TILES, 1, None, Text("tiles", "블록")),),
    output=Text(
        "Print the value of the largest tile that five moves or fewer can make.",
        "최대 5번 이동해서 얻을 수 있는 가장 큰 블록의 값을 출력합니다.",
    ),
)
