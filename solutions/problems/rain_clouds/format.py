from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid, records
from solutions.grid import ARROWS
from solutions.language import Text
from solutions.problems.rain_clouds.narration import puddle
from solutions.problems.rain_clouds.rules import WAYS

DIRECTIONS = {number: Text(ARROWS[way], ARROWS[way]) for number, way in WAYS.items()}

FORMAT = Format(
    Header(
        Number("N", 2, 50, Text("size of the board", "격자의 크기"), stretch=(2, 80)),
        Number("M", 1, 100, Text("number of turns", "턴의 수"), stretch=(1, 300)),
    ),
    grid(
        "board",
        "N",
        "N",
        Number("A", 0, 100, Text("amount of water", "물의 양")),
        about=Text("the board", "격자"),
        draw=puddle,
    ),
    records(
        "moves",
        "M",
        Choice("d", DIRECTIONS, Text("direction", "방향")),
        Number("s", 1, 50, Text("distance", "거리")),
        about=Text("turn", "턴"),
    ),
    output=Text(
        "Print the total amount of water on the board after the M turns.",
        "M번의 턴이 끝난 뒤 격자에 있는 물의 합을 출력합니다.",
    ),
)
