from collections.abc import Iterator

from solutions.formats.declaring.constraints import Change, Constraint, Fault
from solutions.formats.declaring.fields import Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, grid
from solutions.grid import find
from solutions.language import Text
from solutions.problems.fine_dust.narration import MACHINE, stamp
from solutions.problems.fine_dust.rules import PURIFIER

MARGIN = 2  # rows above the purifier, and below it


class OnePurifier(Constraint):
    about = Text(
        "The purifier takes two adjacent rows of the first column, with at least two rows above "
        "it and two below.",
        "공기청정기는 첫 열에서 위아래로 붙은 두 칸을 차지하고, 그 위와 아래에 각각 두 행 이상이 "
        "있습니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        found = find(data["board"], PURIFIER)
        slots = [Slot("board", *cell) for cell in found]
        if stray := next((slot for slot in slots if slot.offset), None):
            place = stray.offset + 1
            text = Text(
                f"value {place} is -1, but the purifier must be in the first column",
                f"공기청정기(-1)는 첫 열에 있어야 하는데 {place}번째 값이 -1입니다",
            )
            yield Fault(text, stray)
        elif len(slots) != 2:
            text = Text(
                f"the number of purifier cells (-1) is {len(slots)}, but should be exactly 2",
                f"공기청정기(-1)는 정확히 2칸이어야 하는데 {len(slots)}칸입니다",
            )
            yield Fault(text, slots[:3][-1] if slots else None)
        else:
            upper, lower = slots[0].line + 1, slots[1].line + 1
            first, last = MARGIN + 1, data["R"] - MARGIN
            if lower != upper + 1 or upper < first or lower > last:
                text = Text(
                    f"the purifier is in rows {upper} and {lower}, "
                    f"but must take two adjacent rows from {first} to {last}",
                    f"공기청정기는 {first}~{last}행 중 이어진 두 행에 있어야 하는데 "
                    f"{upper}행과 {lower}행에 있습니다",
                )
                yield Fault(text, slots[1])

    def mend(self, data: Data, change: Change | None) -> None:
        """The purifier moves as near as it can to where it was painted, and cannot be erased."""
        board = data["board"]
        found = find(board, PURIFIER)
        rows = [r for r, _ in found]
        if change and change.old == PURIFIER:
            rows.append(change.slot.line)
        elif change and change.slot[1:] in found:
            rows = [change.slot.line]
        if len(board) >= 2 * MARGIN + 2:
            top = min(max(min(rows, default=0), MARGIN), len(board) - MARGIN - 2)
            for r, c in found:
                board[r][c] = 0
            if change and change.slot[1:] in found and change.old != PURIFIER:
                board[change.slot.line][change.slot.offset] = change.old
            board[top][0] = board[top + 1][0] = PURIFIER


FORMAT = Format(
    Header(
        Number("R", 6, 50, Text("number of rows", "행의 수"), stretch=(6, 80)),
        Number("C", 6, 50, Text("number of columns", "열의 수"), stretch=(2, 80)),
        Number("T", 1, 1000, Text("number of seconds", "시간(초)"), stretch=(0, 2000)),
    ),
    grid(
        "board",
        "R",
        "C",
        Number(
            "A",
            PURIFIER,
            1000,
            Text("dust", "미세먼지의 양"),
            named={0: Text("clean", "깨끗한 칸"), PURIFIER: MACHINE.name},
        ),
        about=Text("the room", "방"),
        draw=stamp,
    ),
    constraints=[OnePurifier()],
    output=Text(
        "Print the total amount of dust in the room after T seconds.",
        "T초 뒤 방에 남은 미세먼지의 총량을 출력합니다.",
    ),
)
