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
    about=Text("sharks", "상어"),
    draw=draw,
)

FORMAT = Format(
    Header(
        Number("R", 2, 100, Text("rows", "행의 수"), stretch=(2, 200)),
        Number("C", 2, 100, Text("columns", "열의 수"), stretch=(2, 200)),
        Number("M", 0, "R*C", Text("sharks", "상어의 수")),
    ),
    SHARKS,
    constraints=[
        Distinct(SHARKS, "r", "c", noun=Text("cell", "위치")),
        Distinct(SHARKS, "z", noun=Text("size", "크기")),
    ],
    board=("R", "C"),
    output=Text("The total size of the sharks caught.", "잡은 상어의 크기의 합."),
)
