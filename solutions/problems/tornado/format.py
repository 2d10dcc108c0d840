from collections.abc import Iterator

from solutions.formats.declaring.constraints import Change, Constraint, Fault
from solutions.formats.declaring.fields import Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, grid
from solutions.language import Text
from solutions.problems.tornado.narration import stamp


class EmptyCentre(Constraint):
    about = Text("The centre cell holds 0.", "가운데 칸의 값은 0입니다.")

    def faults(self, data: Data) -> Iterator[Fault]:
        middle = data["N"] // 2
        if sand := data["board"][middle][middle]:
            text = Text(
                f"value {middle + 1} is the centre cell, so it should be 0, but it is {sand}",
                f"{middle + 1}번째 값은 가운데 칸이라 0이어야 하는데 {sand}입니다",
            )
            yield Fault(text, Slot("board", middle, middle))

    def mend(self, data: Data, change: Change | None) -> None:
        if (board := data["board"]) and (line := board[len(board) // 2]):
            line[len(line) // 2] = 0


FORMAT = Format(
    Header(Number("N", 3, 499, Text("size of the board", "격자의 크기"), step=2)),
    grid(
        "board",
        "N",
        "N",
        Number("A", 0, 1000, Text("amount of sand", "모래의 양")),
        about=Text("the board", "격자"),
        draw=stamp,
    ),
    constraints=[EmptyCentre()],
    output=Text(
        "Print the total amount of sand that leaves the board.",
        "격자 밖으로 나간 모래의 총량을 출력합니다.",
    ),
)
