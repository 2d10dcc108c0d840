from solutions.formats.declaring.constraints import Distinct
from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid, records
from solutions.grid import ARROWS, SIDE_NAMES
from solutions.language import Text
from solutions.problems.stacking_game.narration import PIECE, tile
from solutions.problems.stacking_game.rules import BLUE, HEADINGS, RED, WHITE
from solutions.replay.frames import Stamp

COLOURS = {WHITE: Text("white", "흰색"), RED: Text("red", "빨간색"), BLUE: Text("blue", "파란색")}


def draw(record: tuple[int, ...]) -> Stamp:
    return Stamp(PIECE, ARROWS[HEADINGS[record[-1]]])


PIECES = records(
    "pieces",
    "K",
    Number("r", 1, "N", Text("row", "행"), role="row"),
    Number("c", 1, "N", Text("column", "열"), role="column"),
    Choice("d", {d: SIDE_NAMES[side] for d, side in HEADINGS.items()}, Text("direction", "방향")),
    about=Text("piece", "말"),
    draw=draw,
)

FORMAT = Format(
    Header(
        Number("N", 4, 12, Text("size of the board", "판의 크기"), stretch=(2, 30)),
        Number("K", 4, 10, Text("number of pieces", "말의 수"), stretch=(1, 30)),
    ),
    grid(
        "board",
        "N",
        "N",
        Choice("colour", COLOURS, Text("colour", "색")),
        about=Text("the board", "판"),
        draw=tile,
    ),
    PIECES,
    constraints=[
        Distinct(
            PIECES,
            "r",
            "c",
            noun=Text("cell", "위치"),
            about=Text(
                "No two pieces start in the same cell.", "처음에 말은 모두 다른 칸에 있습니다."
            ),
        )
    ],
    output=Text(
        "Print the number of the turn in which the game ends, or -1 if it has not ended "
        "after 1,000 turns.",
        "게임이 끝나는 턴의 번호를 출력합니다. 1,000번째 턴까지 끝나지 않으면 -1을 출력합니다.",
    ),
)
