from solutions.formats.declaring.constraints import Count
from solutions.formats.declaring.fields import Choice, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, grid
from solutions.language import Text
from solutions.problems.baby_shark.narration import FISH, SHARK
from solutions.replay.frames import Stamp

SIZES = range(1, 7)
MEANINGS = {
    0: Text("empty", "빈칸"),
    **{size: Text(f"fish of size {size}", f"크기 {size} 물고기") for size in SIZES},
    9: SHARK.name,
}
CELLS = Text(
    f"`0` (empty), `1` to `{SIZES[-1]}` (a fish of that size) or `9` (the shark)",
    f"`0`(빈칸), `1`~`{SIZES[-1]}`(그 크기의 물고기), `9`(아기 상어) 중 하나",
)

SEA = grid(
    "sea",
    "N",
    "N",
    Choice("cell", MEANINGS, Text("cell", "칸"), wording=CELLS),
    about=Text("the sea", "공간"),
    draw=({size: Stamp(FISH, str(size)) for size in SIZES} | {9: Stamp(SHARK)}).get,
)

FORMAT = Format(
    Header(
        Number("N", 2, 20, Text("side length of the sea", "공간 한 변의 길이"), stretch=(1, 40))
    ),
    SEA,
    constraints=(Count(SEA, {9}, 1, 1, Text("sharks", "아기 상어"), unit="마리"),),
    output=Text(
        "Print the number of seconds that pass before the shark can reach nothing to eat.",
        "먹으러 갈 수 있는 물고기가 없어질 때까지 걸리는 시간(초)을 출력합니다.",
    ),
)
