from collections.abc import Iterator

from solutions.formats.declaring.constraints import Constraint, Distinct, Fault
from solutions.formats.declaring.fields import Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, records
from solutions.language import Text
from solutions.problems.rudolph.narration import RUDOLPH, SANTA
from solutions.replay.frames import Stamp

ROW = Number("r", 1, "N", Text("row", "행"), role="row")
COLUMN = Number("c", 1, "N", Text("column", "열"), role="column")

SANTAS = records(
    "santas",
    "P",
    Number("i", 1, "P", Text("number", "번호"), role="serial"),
    ROW,
    COLUMN,
    about=SANTA.name,
    draw=lambda santa: Stamp(SANTA, str(santa[0])),
)


class Apart(Constraint):
    about = Text(
        "Rudolph and the Santas all start on different cells.",
        "처음에 루돌프와 산타는 모두 서로 다른 칸에 있습니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        taken = {tuple(cell): RUDOLPH.name for cell in data["rudolph"]}
        for line, (number, r, c) in enumerate(data["santas"]):
            if other := taken.get((r, c)):
                text = Text(
                    f"Santa {number} needs a cell of its own, but {other.en} is at ({r}, {c})",
                    f"({r}, {c}) 칸에는 이미 {other.ko}가 있어 {number}번 산타를 놓을 수 없습니다",
                )
                yield Fault(text, Slot("santas", line, 1))
            taken[r, c] = Text(f"Santa {number}", f"{number}번 산타")


FORMAT = Format(
    Header(
        Number("N", 3, 50, Text("size of the board", "격자의 크기"), stretch=(2, 100)),
        Number("M", 1, 1000, Text("number of turns", "턴의 수")),
        Number("P", 1, 30, Text("number of Santas", "산타의 수"), stretch=(1, 60)),
        Number("C", 1, "N", Text("power of Rudolph", "루돌프의 힘")),
        Number("D", 1, "N", Text("power of a Santa", "산타의 힘")),
    ),
    records(
        "rudolph",
        1,
        ROW,
        COLUMN,
        about=RUDOLPH.name,
        draw=lambda _: Stamp(RUDOLPH),
        wording=Text("contains Rudolph's row and column.", "루돌프의 행과 열이 주어집니다."),
    ),
    SANTAS,
    constraints=[
        Distinct(
            SANTAS,
            "i",
            noun=Text("Santa", "산타"),
            about=Text(
                "Each number appears once, in any order.",
                "번호는 한 번씩 나오며, 번호 순서대로 주어진다는 보장은 없습니다.",
            ),
        ),
        Apart(),
    ],
    board=("N", "N"),
    answer_length="P",
    output=Text(
        "On one line, print the scores of Santas 1 to P, with spaces between.",
        "1번부터 P번까지 산타의 점수를 공백으로 구분해 한 줄에 출력합니다.",
    ),
)
