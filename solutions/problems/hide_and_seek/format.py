from collections.abc import Iterator

from solutions.formats.declaring.constraints import Change, Distinct, Fault, TableConstraint
from solutions.formats.declaring.fields import Choice, Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, records
from solutions.grid import SIDE_NAMES, UP
from solutions.language import Text
from solutions.problems.hide_and_seek.narration import RUNNER, SEEKER, TREE
from solutions.problems.hide_and_seek.rules import HEADINGS
from solutions.replay.frames import Mark, Stamp

ROW = Number("r", 1, "N", Text("row", "행"), role="row")
COLUMN = Number("c", 1, "N", Text("column", "열"), role="column")

RUNNERS = records(
    "runners",
    "M",
    ROW,
    COLUMN,
    Choice(
        "d", {d: SIDE_NAMES[way] for d, way in HEADINGS.items()}, Text("first heading", "처음 방향")
    ),
    about=RUNNER.name,
    draw=lambda runner: Stamp(RUNNER, heading=HEADINGS.get(runner[2])),
)
TREES = records("trees", "H", ROW, COLUMN, about=TREE.name, draw=lambda tree: Stamp(TREE))


class OffCentre(TableConstraint):
    table = RUNNERS
    about = Text("None starts at the centre.", "중앙에서 시작하는 도망자는 없습니다.")

    def faults(self, data: Data) -> Iterator[Fault]:
        middle = data["N"] // 2 + 1
        for line, (r, c, _) in enumerate(data["runners"]):
            if r == c == middle:
                text = Text(
                    f"a runner cannot start at ({r}, {c}), the centre, where the seeker is",
                    f"({r}, {c}) 칸은 술래가 있는 중앙이라 도망자가 시작할 수 없습니다",
                )
                yield Fault(text, Slot("runners", line, 0))


class DistinctTrees(Distinct):
    def mend(self, data: Data, change: Change | None) -> None:
        """There must be a tree, so one that would keep the board from shrinking moves instead."""
        if not data["trees"]:
            data.update(trees=[[1, 1]], H=1)


FORMAT = Format(
    Header(
        Number("N", 5, 99, Text("size of the board", "격자의 크기"), step=2),
        Number("M", 1, "N*N", Text("number of runners", "도망자의 수")),
        Number("H", 1, "N*N", Text("number of trees", "나무의 수"), stretch=(0, 99 * 99)),
        Number("K", 1, 100, Text("number of turns", "턴 수"), stretch=(1, 1000)),
    ),
    RUNNERS,
    TREES,
    board=("N", "N"),
    constraints=[
        Distinct(
            RUNNERS,
            "r",
            "c",
            noun=Text("runner's cell", "도망자의 칸"),
            about=Text(
                "The runners start on different cells.", "도망자는 서로 다른 칸에서 시작합니다."
            ),
        ),
        OffCentre(),
        DistinctTrees(
            TREES,
            "r",
            "c",
            noun=Text("tree's cell", "나무의 칸"),
            about=Text("No two trees share a cell.", "나무의 위치는 서로 다릅니다."),
        ),
    ],
    overlay=lambda data: [Mark((data["N"] // 2,) * 2, Stamp(SEEKER, heading=UP))],
    output=Text(
        "Print the seeker's total score after K turns.",
        "K턴 동안 술래가 얻은 점수의 합을 출력합니다.",
    ),
)
