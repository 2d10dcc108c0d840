from solutions.formats.declaring.constraints import Distinct
from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, records
from solutions.grid import SIDE_NAMES
from solutions.language import Text
from solutions.problems.fishing_king.narration import SHARK
from solutions.problems.fishing_king.rules import HEADINGS
from solutions.replay.frames import Stamp


def draw(record: tuple[int, ...]) -> Stamp:
    *_, direction, size = record
    return Stamp(SHARK, str(size), HEADINGS[direction])


SHARKS = records(
    "sharks",
    "M",
    Number("r", 1, "R", Text("row", "행"), role="row"),
    Number("c", 1, "C", Text("column", "열"), role="column"),
    Number("s", 0, 1000, Text("speed", "속력")),
    Choice("d", {d: SIDE_NAMES[side] for d, side in HEADINGS.items()}, Text("direction", "방향")),
    Number("z", 1, 10_000, Text("size", "크기")),
    about=Text("shark", "상어"),
    draw=draw,
)

FORMAT = Format(
    Header(
        Number("R", 2, 100, Text("number of rows", "행의 수"), stretch=(2, 200)),
        Number("C", 2, 100, Text("number of columns", "열의 수"), stretch=(2, 200)),
        Number("M", 0, "R*C", Text("number of sharks", "상어의 수")),
    ),
    SHARKS,
    constraints=[
        Distinct(
            SHARKS,
            "r",
            "c",
            noun=Text("cell", "위치"),
            about=Text(
                "No two sharks start in the same cell.",
                "처음에 한 칸에는 상어가 많아야 한 마리 있습니다.",
            ),
        ),
        Distinct(
            SHARKS,
            "z",
            noun=Text("size", "크기"),
            about=Text("No two sharks have the same size.", "상어의 크기는 모두 다릅니다."),
        ),
    ],
    board=("R", "C"),
    output=Text(
        "Print the total size of the sharks that the angler catches.",
        "낚시왕이 잡은 상어의 크기의 합을 출력합니다.",
    ),
)
