from solutions.formats.declaring.fields import Choice
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import grid
from solutions.language import Text
from solutions.problems.paper_squares.narration import STAMPS, TO_COVER

SIZE = 10

FORMAT = Format(
    grid(
        "board",
        SIZE,
        SIZE,
        Choice(
            "cell", {0: Text("to leave bare", "비워 둘 칸"), 1: TO_COVER.name}, Text("cell", "칸")
        ),
        about=Text("the board", "종이"),
        draw=STAMPS.get,
    ),
    output=Text(
        "Print the smallest number of sheets that covers every 1, or `-1` if it cannot be done.",
        "1을 모두 덮는 데 필요한 색종이의 최소 개수를 출력합니다. 덮을 수 없으면 `-1`을"
        " 출력합니다.",
    ),
)
