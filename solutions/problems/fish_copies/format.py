from collections.abc import Iterator

from solutions.formats.declaring.constraints import Constraint, Fault
from solutions.formats.declaring.fields import Choice, Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, records
from solutions.grid import ARROWS
from solutions.language import Text
from solutions.problems.fish_copies.narration import FISH, SHARK
from solutions.problems.fish_copies.rules import HEADINGS, SIZE, FishCopies
from solutions.replay.frames import Stamp
from solutions.replay.rules import checkpoints

MOST_FISH = 1_000_000


class FewEnoughFish(Constraint):
    about = Text(
        f"There are never more than {MOST_FISH:,} fish on the board.",
        f"격자 위의 물고기는 언제나 {MOST_FISH:,}마리 이하입니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        # A round at most doubles the fish, so short inputs need not be played.
        if data["M"] * 2 ** data["S"] <= MOST_FISH:
            return
        rules = FishCopies(data)
        if any(rules.fish.total() > MOST_FISH for _ in checkpoints(rules)):
            text = Text(
                f"after round {rules.round} there are more than {MOST_FISH:,} fish, "
                "which the problem rules out",
                f"{rules.round}번째 연습 뒤에 물고기가 문제의 제한인 {MOST_FISH:,}마리를 넘습니다",
            )
            yield Fault(text, fatal=False)


ROW = Number("r", 1, SIZE, Text("row", "행"), role="row")
COLUMN = Number("c", 1, SIZE, Text("column", "열"), role="column")

FORMAT = Format(
    Header(
        Number("M", 1, 10, Text("number of fish", "물고기의 수"), stretch=(1, 200)),
        Number("S", 1, 100, Text("number of rounds", "연습 횟수")),
    ),
    records(
        "fish",
        "M",
        ROW,
        COLUMN,
        Choice(
            "d",
            {code: Text(ARROWS[heading], ARROWS[heading]) for code, heading in HEADINGS.items()},
            Text("direction", "방향"),
        ),
        about=Text("fish", "물고기"),
        draw=lambda fish: Stamp(FISH, heading=HEADINGS[fish[2]]),
    ),
    records("shark", 1, ROW, COLUMN, about=SHARK.name, draw=lambda _: Stamp(SHARK)),
    constraints=[FewEnoughFish()],
    board=(SIZE, SIZE),
    output=Text(
        "Print the number of fish after S rounds.",
        "연습을 S번 마친 뒤 물고기의 수를 출력합니다.",
    ),
)
