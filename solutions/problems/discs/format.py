from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid, records
from solutions.language import Text
from solutions.problems.discs.narration import written

WAYS = {0: Text("clockwise", "시계 방향"), 1: Text("anticlockwise", "반시계 방향")}

FORMAT = Format(
    Header(
        Number("N", 2, 50, Text("number of discs", "원판의 수")),
        Number("M", 2, 50, Text("count of numbers on a disc", "한 원판에 적힌 수의 개수")),
        Number("T", 1, 50, Text("number of rounds", "회전 횟수"), stretch=(1, 200)),
    ),
    grid(
        "discs",
        "N",
        "M",
        Number("number", 1, 1000, Text("number", "수")),
        about=Text("the discs", "원판"),
        draw=written,
        wording=Text(
            "give discs 1 to N, each as its M numbers from position 1 clockwise.",
            "1번 원판부터 한 줄에 하나씩, 1번 위치부터 시계 방향으로 M개의 수가 주어집니다.",
        ),
    ),
    records(
        "commands",
        "T",
        Number("x", 2, "N", Text("first disc to turn", "돌릴 첫 원판의 번호")),
        Choice("d", WAYS, Text("direction", "방향")),
        Number("k", 1, "M-1", Text("number of places", "돌리는 칸 수")),
        about=Text("round", "회차"),
    ),
    output=Text(
        "Print the sum of the numbers that remain after the T rounds.",
        "T번의 회차가 끝난 뒤 원판에 남은 수의 합을 출력합니다.",
    ),
)
