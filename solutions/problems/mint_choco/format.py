from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.mint_choco.narration import FAITH, FLAVOURS, TASTES
from solutions.replay.frames import Stamp

FORMAT = Format(
    Header(
        Number("N", 1, 50, Text("size of the board", "격자의 크기")),
        Number("T", 1, 30, Text("number of days", "진행하는 날의 수")),
    ),
    grid(
        "tastes",
        "N",
        "N",
        Choice("flavour", FLAVOURS, Text("flavour", "맛")),
        about=Text("the students' tastes", "취향"),
        draw=lambda flavour: Stamp(TASTES[flavour]),
        packed=True,
    ),
    grid(
        "faiths",
        "N",
        "N",
        Number("faith", 1, 100, FAITH.name),
        about=Text("the students' faiths", "신앙심"),
        draw=lambda faith: Stamp(FAITH, str(faith)),
    ),
    answer_length="7*T",
    output=Text(
        "Print one line at the end of each day, with seven numbers: the total faith of the "
        "students whose taste is exactly TCM, TC, TM, CM, M, C and T, in that order. "
        "A taste that nobody has gives 0.",
        "하루가 끝날 때마다 한 줄에 일곱 개의 수를 출력합니다. 취향이 정확히 TCM, TC, TM, CM, M, "
        "C, T인 학생들의 신앙심 합을 이 순서대로 출력하고, 그런 학생이 없으면 0을 출력합니다.",
    ),
)
