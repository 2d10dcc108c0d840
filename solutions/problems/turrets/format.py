from solutions.formats.declaring.constraints import Count
from solutions.formats.declaring.fields import Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.turrets.narration import turret

MOST_POWER = 5000

BOARD = grid(
    "board",
    "N",
    "M",
    Number(
        "cell", 0, MOST_POWER, Text("power", "공격력"), named={0: Text("broken", "부서진 포탑")}
    ),
    about=Text("the turrets' powers", "격자"),
    draw=turret,
)

FORMAT = Format(
    Header(
        Number("N", 4, 10, Text("number of rows", "행의 수")),
        Number("M", 4, 10, Text("number of columns", "열의 수")),
        Number("K", 1, 1000, Text("number of turns", "턴의 수")),
    ),
    BOARD,
    constraints=[
        Count(
            BOARD,
            range(1, MOST_POWER + 1),
            2,
            None,
            Text("unbroken turrets", "부서지지 않은 포탑"),
        )
    ],
    output=Text(
        "Print the largest power of any turret at the end.",
        "모두 끝난 뒤 남아 있는 포탑의 공격력 중 최댓값을 출력합니다.",
    ),
)
