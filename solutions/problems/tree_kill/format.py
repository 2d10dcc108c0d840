from solutions.formats.declaring.fields import Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.tree_kill.narration import WALL, land

FORMAT = Format(
    Header(
        Number("N", 5, 20, Text("size of the board", "격자의 크기"), stretch=(1, 30)),
        Number("M", 1, 1000, Text("number of years", "진행하는 햇수")),
        Number("K", 1, 20, Text("spray's reach", "제초제의 확산 범위"), stretch=(1, 30)),
        Number(
            "C", 1, 10, Text("poison's duration in years", "제초제가 남는 햇수"), stretch=(0, 1000)
        ),
    ),
    grid(
        "board",
        "N",
        "N",
        Number(
            "cell",
            -1,
            100,
            Text("number of trees", "나무의 수"),
            named={0: Text("empty", "빈칸"), -1: WALL.name},
        ),
        about=Text("the board", "격자"),
        draw=land,
    ),
    output=Text(
        "Print the total number of trees that are killed in the M years.",
        "M년 동안 제초제로 죽는 나무가 모두 몇 그루인지 출력합니다.",
    ),
)
