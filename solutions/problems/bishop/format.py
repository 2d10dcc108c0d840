from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.bishop.narration import FORBIDDEN
from solutions.replay.frames import Stamp

ALLOWED = Text("a bishop may stand here", "놓을 수 있는 칸")

FORMAT = Format(
    Header(Number("N", 1, 10, Text("size of the board", "체스판의 크기"), stretch=(1, 12))),
    grid(
        "board",
        "N",
        "N",
        Choice("cell", {0: FORBIDDEN.name, 1: ALLOWED}, Text("square", "칸")),
        about=Text("the board", "체스판"),
        draw={0: Stamp(FORBIDDEN)}.get,
    ),
    output=Text(
        "Print the largest number of bishops that can stand with no two on one diagonal.",
        "어느 둘도 같은 대각선에 있지 않게 놓을 수 있는 비숍의 최대 개수를 출력합니다.",
    ),
)
