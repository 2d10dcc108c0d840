from collections.abc import Iterator

from solutions.formats.declaring.constraints import Constraint, Fault, Permutations
from solutions.formats.declaring.fields import Choice, Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.numbering import Numbered
from solutions.formats.declaring.parts import Header, Slot, grid, records, row
from solutions.grid import SIDE_NAMES, cells, neighbours
from solutions.language import Text
from solutions.problems.adult_shark.narration import shark_stamp
from solutions.problems.adult_shark.rules import HEADINGS
from solutions.replay.frames import Mark

SHARK = Text("shark", "상어")


class RoomToMove(Constraint):
    about = Text(
        "At the start every shark has an empty neighbour.",
        "처음에는 모든 상어 옆에 빈칸이 하나 이상 있습니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        board = data["board"]
        for cell, number in cells(board):
            if number and all(board[r][c] for r, c in neighbours(board, cell)):
                text = Text(
                    f"shark {number} has no empty neighbour, but every shark must start with one",
                    f"처음에는 모든 상어 옆에 빈칸이 있어야 하는데 {number}번 상어 옆에 없습니다",
                )
                yield Fault(text, Slot("board", *cell))


def sharks_with_headings(data: Data) -> Iterator[Mark]:
    [codes] = data["headings"]
    for cell, number in cells(data["board"]):
        if stamp := number and shark_stamp(number, HEADINGS[codes[number - 1]]):
            yield Mark(cell, stamp)


def direction(name: str, about: Text) -> Choice:
    return Choice(name, {code: SIDE_NAMES[side] for code, side in HEADINGS.items()}, about)


BOARD = grid(
    "board",
    "N",
    "N",
    Number("shark", 0, "M", SHARK, named={0: Text("empty", "빈칸")}, role="serial"),
    about=Text("the board", "격자"),
    draw=shark_stamp,
)
FIRST_HEADINGS = row(
    "headings",
    "M",
    direction("d", Text("heading", "방향")),
    about=Text("each shark's heading", "각 상어의 방향"),
    wording=Text(
        "contains M integers: the starting headings of sharks 1 to M.",
        "1번부터 M번까지 각 상어가 처음에 보는 방향이 차례로 주어집니다.",
    ),
)
PREFERENCES = records(
    "preferences",
    "4*M",
    direction("p1", Text("first choice", "1순위")),
    direction("p2", Text("second choice", "2순위")),
    direction("p3", Text("third choice", "3순위")),
    direction("p4", Text("last choice", "4순위")),
    about=Text(
        "four lines a shark: its preferences when heading up, down, left and right",
        "상어마다 네 줄씩, 위·아래·왼쪽·오른쪽을 볼 때의 우선순위",
    ),
    wording=Text(
        "give the preferences, four lines for each shark from 1 to M. A shark's lines apply when "
        "it is heading up, down, left and right, in that order. Each line lists four directions, "
        "the most preferred first.",
        "우선순위가 1번 상어부터 상어마다 네 줄씩 주어집니다. 네 줄은 차례로 그 상어가 위쪽, "
        "아래쪽, 왼쪽, 오른쪽을 보고 있을 때의 우선순위입니다. 각 줄에는 방향 네 개가 "
        "우선순위가 높은 것부터 나옵니다.",
    ),
)

FORMAT = Format(
    Header(
        Number("N", 2, 20, Text("size of the board", "격자 한 변의 길이"), stretch=(2, 30)),
        Number("M", 2, "N*N", Text("number of sharks", "상어의 수")),
        Number(
            "k", 1, 1000, Text("strength of a fresh scent", "냄새가 남는 시간"), stretch=(1, 9999)
        ),
    ),
    BOARD,
    FIRST_HEADINGS,
    PREFERENCES,
    constraints=[
        Numbered(BOARD, "M", SHARK, owns=[FIRST_HEADINGS, PREFERENCES]),
        Permutations(
            PREFERENCES,
            Text(
                "No direction appears twice on a line.",
                "한 줄에 같은 방향이 두 번 나오지 않습니다.",
            ),
        ),
        RoomToMove(),
    ],
    overlay=sharks_with_headings,
    output=Text(
        "Print the number of seconds after which only shark 1 is left, or `-1` if that takes more"
        " than 1,000.",
        "1번 상어만 남을 때까지 걸리는 시간(초)을 출력합니다. 1,000초가 지나도 다른 "
        "상어가 남아 있으면 `-1`을 출력합니다.",
    ),
)
