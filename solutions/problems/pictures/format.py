from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.pictures.narration import PAINT
from solutions.replay.frames import Stamp

FORMAT = Format(
    Header(
        Number("n", 1, 500, Text("number of rows", "행의 수"), stretch=(1, 1000)),
        Number("m", 1, 500, Text("number of columns", "열의 수"), stretch=(1, 1000)),
    ),
    grid(
        "sheet",
        "n",
        "m",
        Choice("cell", {0: Text("blank", "빈칸"), 1: PAINT.name}, Text("cell", "칸")),
        about=Text("the sheet", "도화지"),
        draw={1: Stamp(PAINT)}.get,
    ),
    output=Text(
        "Print the number of pictures on the first line, and the area of the largest on the "
        "second. If there is no picture, that area is 0.",
        "첫째 줄에 그림의 개수를, 둘째 줄에 가장 큰 그림의 넓이를 출력합니다. 그림이 하나도"
        " 없으면 넓이는 0입니다.",
    ),
    answer_length=2,
)
