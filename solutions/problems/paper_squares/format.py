from solutions.formats.declaring.fields import Choice, Data
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import grid
from solutions.grid import filled
from solutions.language import Text
from solutions.problems.paper_squares.looks import TO_COVER
from solutions.replay.frames import Stamp

SIZE = 10
STAMPS = {1: Stamp(TO_COVER)}

FORMAT = Format(
    grid(
        "board",
        SIZE,
        SIZE,
        Choice(
            "cell", {0: Text("to leave bare", "비워 둘 칸"), 1: TO_COVER.name}, Text("a cell", "칸")
        ),
        about=Text("the board", "종이"),
        draw=STAMPS.get,
    ),
    output=Text(
        "The fewest sheets that cover every 1, or -1 if it cannot be done.",
        "1을 모두 덮는 데 필요한 색종이의 최소 개수. 덮을 수 없으면 -1.",
    ),
)


def drawn(*rows: str, top: int = 0, left: int = 0) -> str:
    """The input that has this picture at `top` and `left`, with `#` for a 1, and 0 elsewhere."""
    board = filled(SIZE, SIZE, 0)
    for row, line in enumerate(rows, top):
        board[row][left : left + len(line)] = [int(mark == "#") for mark in line]
    return FORMAT.write({"board": board})


def ones(data: Data) -> int:
    return sum(map(sum, data["board"]))
