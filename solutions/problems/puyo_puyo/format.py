from collections.abc import Iterator

from solutions.formats.declaring.constraints import Change, Constraint, Fault
from solutions.formats.declaring.fields import Choice, Data
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Slot, grid
from solutions.grid import cells, transposed
from solutions.language import Text
from solutions.problems.puyo_puyo.narration import PIECES
from solutions.problems.puyo_puyo.rules import COLUMNS, EMPTY, ROWS
from solutions.replay.frames import Stamp


class Settled(Constraint):
    about = Text(
        "At the start, no piece has an empty cell below it.",
        "처음에 뿌요 아래에는 빈칸이 없습니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        field = data["field"]
        for (r, c), value in cells(field[:-1]):
            if value != EMPTY and field[r + 1][c] == EMPTY:
                text = Text("a piece has an empty cell below it", "뿌요 아래에 빈칸이 있습니다")
                yield Fault(text, Slot("field", r, c))

    def mend(self, data: Data, change: Change | None) -> None:
        """Whatever hangs in the air falls."""
        columns = (
            sorted(column, key=lambda value: value != EMPTY) for column in zip(*data["field"])
        )
        data["field"] = transposed(columns)


FORMAT = Format(
    grid(
        "field",
        ROWS,
        COLUMNS,
        Choice(
            "cell",
            {EMPTY: Text("empty", "빈칸")} | {letter: it.name for letter, it in PIECES.items()},
            Text("cell", "칸"),
        ),
        about=Text("the field", "필드"),
        draw={letter: Stamp(look) for letter, look in PIECES.items()}.get,
        packed=True,
    ),
    constraints=[Settled()],
    output=Text(
        "Print the number of rounds in which something pops, or `0` if nothing does.",
        "연쇄가 몇 번 일어나는지 출력합니다. 아무것도 터지지 않으면 `0`을 출력합니다.",
    ),
)
