from solutions.formats.declaring.constraints import Border, Count
from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.marble_escape.narration import BLUE, GROUND, HOLE, MARBLES, RED, WALL

MEANINGS = {
    ".": Text("empty", "빈칸"),
    "#": WALL.name,
    "R": RED.name,
    "B": BLUE.name,
    "O": HOLE.name,
}
CELLS = Text(
    "`.` (empty), `#` (wall), `R` (red marble), `B` (blue marble) or the letter `O` (hole)",
    "`.`(빈칸), `#`(벽), `R`(빨간 구슬), `B`(파란 구슬), 알파벳 `O`(구멍) 중 하나",
)

BOARD = grid(
    "board",
    "N",
    "M",
    Choice("cell", MEANINGS, Text("cell", "칸"), wording=CELLS),
    about=Text("the board", "보드"),
    draw=(GROUND | MARBLES).get,
    packed=True,
)

FORMAT = Format(
    Header(
        Number("N", 3, 10, Text("number of rows", "행의 수"), stretch=(3, 20)),
        Number("M", 3, 10, Text("number of columns", "열의 수"), stretch=(3, 20)),
    ),
    BOARD,
    constraints=(
        Border(BOARD, "#"),
        Count(BOARD, {"R"}, 1, 1, Text("red marbles", "빨간 구슬")),
        Count(BOARD, {"B"}, 1, 1, Text("blue marbles", "파란 구슬")),
        Count(BOARD, {"O"}, 1, 1, Text("holes", "구멍")),
    ),
    output=Text(
        "Print the smallest number of tilts that drops the red marble alone, or `-1` if ten are "
        "not enough.",
        "빨간 구슬만 빼내려면 최소 몇 번 기울여야 하는지 출력합니다. 10번 안에 빼낼 수 "
        "없으면 `-1`을 출력합니다.",
    ),
)
