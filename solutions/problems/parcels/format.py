from collections.abc import Iterator

from solutions.formats.declaring.constraints import Constraint, Distinct, Fault
from solutions.formats.declaring.fields import Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, records
from solutions.language import Text


class InsideTheHold(Constraint):
    about = Text(
        "When all are in, no parcel sticks out of the hold, at the side or at the top.",
        "택배를 모두 실었을 때 적재함의 옆이나 위로 튀어나오는 택배는 없습니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        size = data["N"]
        heights = [0] * size
        for line, (k, h, w, c) in enumerate(data["parcels"]):
            if (last := c + w - 1) > size:
                text = Text(
                    f"parcel {k} reaches column {last}, but the hold has only {size} columns",
                    f"{k}번 택배가 {last}열까지 차지하는데, 적재함은 {size}열까지입니다",
                )
                yield Fault(text, Slot("parcels", line, 2))
                return
            if (top := max(heights[c - 1 : last]) + h) > size:
                text = Text(
                    f"parcel {k} makes the pile {top} high, but the hold has only {size} rows",
                    f"{k}번 택배를 실으면 높이가 {top}칸이 되는데, 적재함의 높이는 {size}칸입니다",
                )
                yield Fault(text, Slot("parcels", line, 1))
                return
            heights[c - 1 : last] = [top] * w


PARCELS = records(
    "parcels",
    "M",
    Number("k", 1, 100, Text("number", "번호"), role="label"),
    Number("h", 1, "N", Text("height", "높이")),
    Number("w", 1, "N", Text("width", "너비")),
    Number("c", 1, "N", Text("leftmost column", "가장 왼쪽 열"), role="column"),
    about=Text("parcel", "택배"),
)

FORMAT = Format(
    Header(
        Number("N", 2, 50, Text("size of the hold", "적재함의 크기"), stretch=(1, 100)),
        Number("M", 1, 100, Text("number of parcels", "택배의 수")),
    ),
    PARCELS,
    constraints=[Distinct(PARCELS, "k", noun=Text("parcel number", "택배 번호")), InsideTheHold()],
    board=("N", "N"),
    answer_length="M",
    output=Text(
        "Print the M parcels' numbers in the order in which they leave, one a line.",
        "택배 M개의 번호를 내리는 순서대로 한 줄에 하나씩 출력합니다.",
    ),
)
