from collections.abc import Iterator

from solutions.formats.declaring.constraints import Constraint, Fault
from solutions.formats.declaring.fields import Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, records
from solutions.language import Text


class CornersInOrder(Constraint):
    about = Text("On every line, x1 < x2 and y1 < y2.", "항상 x1 < x2이고 y1 < y2입니다.")

    def faults(self, data: Data) -> Iterator[Fault]:
        for line, corners in enumerate(data["colonies"]):
            for offset, axis in enumerate("xy"):
                low, high = corners[offset::2]
                if low >= high:
                    text = Text(
                        f"{axis}1 should be less than {axis}2, but they are {low} and {high}; "
                        "the numbers are corners, not cells",
                        f"{axis}1 < {axis}2여야 하는데 각각 {low}, {high}입니다. "
                        "좌표는 칸이 아니라 꼭짓점입니다",
                    )
                    yield Fault(text, Slot("colonies", line, offset))


FORMAT = Format(
    Header(
        Number("N", 2, 15, Text("size of the dish", "배양 용기의 크기"), stretch=(1, 30)),
        Number("Q", 1, 50, Text("number of experiments", "실험 횟수"), stretch=(1, 100)),
    ),
    records(
        "colonies",
        "Q",
        Number("x1", 0, "N-1", Text("left edge", "왼쪽 변의 좌표")),
        Number("y1", 0, "N-1", Text("bottom edge", "아래쪽 변의 좌표")),
        Number("x2", 1, "N", Text("right edge", "오른쪽 변의 좌표")),
        Number("y2", 1, "N", Text("top edge", "위쪽 변의 좌표")),
        about=Text("new colony", "새 무리"),
    ),
    constraints=[CornersInOrder()],
    board=("N", "N"),
    answer_length="Q",
    output=Text(
        "Print Q lines: the score of each experiment, in order.",
        "각 실험의 점수를 순서대로 한 줄에 하나씩 출력합니다.",
    ),
)
