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

BOARD = grid(
    "board",
    "N",
    "M",
    Choice("cell", MEANINGS, Text("a cell", "칸")),
    about=Text("the board", "보드"),
    draw=(GROUND | MARBLES).get,
    packed=True,
)

FORMAT = Format(
    Header(
        Number("N", 3, 10, Text("rows", "행의 수"), stretch=(3, 20)),
        Number("M", 3, 10, Text("columns", "열의 수"), stretch=(3, 20)),
    ),
    BOARD,
    constraints=(
        Border(BOARD, "#"),
        Count(BOARD, {"R"}, 1, 1, Text("red marbles", "빨간 구슬")),
        Count(BOARD, {"B"}, 1, 1, Text("blue marbles", "파란 구슬")),
        Count(BOARD, {"O"}, 1, 1, Text("holes", "구멍")),
    ),
    output=Text(
        "The fewest tilts that drop red alone, or -1 if ten are not enough.",
        "빨간 구슬만 빼내는 데 필요한 최소 기울이기 횟수. 10번 안에 할 수 없으면 -1.",
    ),
)
