from collections.abc import Iterable, Iterator

from solutions.formats.declaring.constraints import Change, Fault, TableConstraint
from solutions.formats.declaring.fields import Choice, Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, grid, records
from solutions.grid import SIDE_NAMES, placed
from solutions.language import Text
from solutions.problems.blizzard.narration import WIZARD, marble
from solutions.problems.blizzard.rules import EXPLOSIVE, WAYS, track
from solutions.replay.frames import Mark, Stamp

BOARD = grid(
    "board",
    "N",
    "N",
    Number("A", 0, 3, Text("marble's number", "구슬의 번호"), named={0: Text("empty", "빈칸")}),
    about=Text("the board", "격자"),
    draw=marble,
)


def would_explode(line: list[int], number: int) -> bool:
    return line[1 - EXPLOSIVE :] == [number] * (EXPLOSIVE - 1)


def laid(size: int, numbers: Iterable[int]) -> list[list[int]]:
    """A legal board: it leaves out each 0, and each marble that would be the fourth of a run."""
    line: list[int] = []
    for number in numbers:
        if number and not would_explode(line, number):
            line.append(number)
    return placed(size, size, 0, dict(zip(track(size), line)))


class AtRest(TableConstraint):
    table = BOARD
    about = Text(
        "The centre is 0. The marbles, if there are any, fill the track from its start without "
        "a gap, and no run is longer than three.",
        "가운데 칸은 0입니다. 구슬은 길의 처음부터 빈틈없이 놓여 있고, 하나도 없을 수도 있습니다. "
        "4개 이상 이어진 묶음은 없습니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        board, middle = data["board"], data["N"] // 2
        if board[middle][middle]:
            text = Text("the centre must be 0", "가운데 칸은 0이어야 합니다")
            yield Fault(text, Slot("board", middle, middle))
        line: list[int] = []
        for r, c in track(data["N"]):
            number = board[r][c]
            if number and line[-1:] == [0]:
                text = Text(
                    f"value {c + 1} is a marble, but the place before it on the track is empty",
                    f"{c + 1}번째 값은 구슬인데 길에서 바로 앞 칸이 비어 있습니다",
                )
                yield Fault(text, Slot("board", r, c))
                return
            if number and would_explode(line, number):
                text = Text(
                    f"value {c + 1} is the fourth equal marble in a row on the track",
                    f"{c + 1}번째 값에서 같은 구슬이 길을 따라 4개 이어집니다",
                )
                yield Fault(text, Slot("board", r, c))
                return
            line.append(number)

    def mend(self, data: Data, change: Change | None) -> None:
        """The marbles roll inwards."""
        board, size = data["board"], len(data["board"])
        if size % 2:
            board[:] = laid(size, [board[r][c] for r, c in track(size)])


FORMAT = Format(
    Header(
        Number("N", 3, 49, Text("size of the board", "격자의 크기"), step=2),
        Number("M", 1, 100, Text("number of spells", "마법의 횟수"), stretch=(1, 300)),
    ),
    BOARD,
    records(
        "spells",
        "M",
        Choice("d", {d: SIDE_NAMES[way] for d, way in WAYS.items()}, Text("direction", "방향")),
        Number("s", 1, "(N-1)//2", Text("reach", "거리")),
        about=Text("spell", "마법"),
    ),
    constraints=[AtRest()],
    output=Text(
        "Print the sum of the numbers on all the marbles that exploded.",
        "폭발한 모든 구슬의 번호의 합을 출력합니다.",
    ),
    overlay=lambda data: [Mark((data["N"] // 2,) * 2, Stamp(WIZARD))],
)
