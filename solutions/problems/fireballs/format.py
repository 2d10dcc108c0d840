from solutions.formats.declaring.constraints import Distinct
from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, records
from solutions.language import Text
from solutions.problems.fireballs.narration import stamp
from solutions.replay.frames import Stamp

DIRECTIONS = {
    0: Text("up", "위"),
    1: Text("up and right", "오른쪽 위"),
    2: Text("right", "오른쪽"),
    3: Text("down and right", "오른쪽 아래"),
    4: Text("down", "아래"),
    5: Text("down and left", "왼쪽 아래"),
    6: Text("left", "왼쪽"),
    7: Text("up and left", "왼쪽 위"),
}


def draw(record: tuple[int, ...]) -> Stamp:
    _, _, mass, _, direction = record
    return stamp(mass, direction)


BALLS = records(
    "balls",
    "M",
    Number("r", 1, "N", Text("row", "행"), role="row"),
    Number("c", 1, "N", Text("column", "열"), role="column"),
    Number("m", 1, 1000, Text("mass", "질량")),
    Number("s", 1, 1000, Text("speed", "속력")),
    Choice("d", DIRECTIONS, Text("direction", "방향")),
    about=Text("fireball", "파이어볼"),
    draw=draw,
)

FORMAT = Format(
    Header(
        Number("N", 4, 50, Text("size of the board", "격자의 크기"), stretch=(1, 50)),
        Number("M", 0, "N*N", Text("number of fireballs", "파이어볼의 수")),
        Number("K", 1, 1000, Text("number of turns", "턴 수"), stretch=(0, 1000)),
    ),
    BALLS,
    constraints=[
        Distinct(
            BALLS,
            "r",
            "c",
            noun=Text("cell", "위치"),
            about=Text(
                "The fireballs start on different cells.", "파이어볼은 서로 다른 칸에서 시작합니다."
            ),
        )
    ],
    board=("N", "N"),
    output=Text(
        "Print the total mass of the fireballs after K turns.",
        "K턴이 끝난 뒤 남은 파이어볼의 질량의 합을 출력합니다.",
    ),
)
