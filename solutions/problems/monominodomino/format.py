from collections.abc import Iterator

from solutions.formats.declaring.constraints import Constraint, Fault
from solutions.formats.declaring.fields import Choice, Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, records
from solutions.language import Text
from solutions.problems.monominodomino.rules import LANES, block_cells

KINDS = {
    1: Text("one tile", "한 칸 블록"),
    2: Text("horizontal domino", "가로 블록"),
    3: Text("vertical domino", "세로 블록"),
}


class OnTheRedBoard(Constraint):
    about = Text("Every block lies inside the red board.", "블록은 빨간 보드를 벗어나지 않습니다.")

    def faults(self, data: Data) -> Iterator[Fault]:
        for line, block in enumerate(data["blocks"]):
            if LANES in (last := block_cells(*block)[-1]):
                text = Text(
                    f"block {line + 1} must lie inside the red board, but it covers {last}",
                    f"{line + 1}번째 블록이 빨간 보드 밖의 {last} 칸을 차지합니다",
                )
                yield Fault(text, Slot("blocks", line, 0))


FORMAT = Format(
    Header(Number("N", 1, 10_000, Text("number of blocks", "블록의 수"))),
    records(
        "blocks",
        "N",
        Choice("t", KINDS, Text("kind", "종류")),
        Number("x", 0, LANES - 1, Text("row", "행")),
        Number("y", 0, LANES - 1, Text("column", "열")),
        about=Text("block", "블록"),
    ),
    constraints=[OnTheRedBoard()],
    answer_length=2,
    output=Text(
        "Print the score on the first line, and on the second the number of tiles left on the "
        "green and blue boards together.",
        "첫째 줄에 점수를, 둘째 줄에 초록 보드와 파란 보드에 남은 타일 수의 합을 출력합니다.",
    ),
)
