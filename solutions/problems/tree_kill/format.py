from solutions.formats.declaring.fields import Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.tree_kill.narration import WALL, land

FORMAT = Format(
    Header(
        Number("N", 5, 20, Text("rows, and columns", "격자의 한 변"), stretch=(1, 30)),
        Number("M", 1, 1000, Text("years", "진행하는 햇수")),
        Number("K", 1, 20, Text("the spray's reach", "제초제의 확산 범위"), stretch=(1, 30)),
        Number(
            "C", 1, 10, Text("years that the poison stays", "제초제가 남는 햇수"), stretch=(0, 1000)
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
            Text("a number of trees", "나무의 수"),
            named={0: Text("empty", "빈칸"), -1: WALL.name},
        ),
        about=Text("the board", "격자"),
        draw=land,
    ),
    output=Text("The number of trees killed in M years.", "M년 동안 박멸한 나무의 수."),
)
