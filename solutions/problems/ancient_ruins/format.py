from collections.abc import Iterator
from functools import lru_cache

from solutions.formats.declaring.constraints import Constraint, Fault
from solutions.formats.declaring.fields import Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, grid, row
from solutions.language import Text
from solutions.problems.ancient_ruins.narration import stone
from solutions.problems.ancient_ruins.rules import SIDE, AncientRuins, OutOfSparesError

Lines = tuple[tuple[int, ...], ...]


@lru_cache(maxsize=1024)  # the judge reads each input several times
def broken_promise(rounds: int, board: Lines, spares: Lines) -> Fault | None:
    rules = AncientRuins({"K": rounds, "board": board, "spares": spares})
    if matched := rules.matched(rules.board):
        r, c = min(matched)
        text = Text(
            f"the board must start without a match, but ({r + 1}, {c + 1}) is in one",
            f"처음 격자에는 유물이 없어야 하는데 ({r + 1}, {c + 1}) 칸이 유물에 속합니다",
        )
        return Fault(text, Slot("board", r, c))
    try:
        scores = rules.answer()
    except OutOfSparesError:
        text = Text(
            "the spares run out, which the problem promises never happens",
            "예비 조각이 모자랍니다. 문제에서는 이런 입력이 주어지지 않습니다",
        )
        return Fault(text, Slot("spares", 0, 0))
    text = Text(
        "no square can be turned to make a match, but the first round must make one",
        "첫 라운드에는 유물을 만들 수 있어야 하는데 어떻게 돌려도 유물이 생기지 않습니다",
    )
    return None if scores else Fault(text)


class Playable(Constraint):
    about = Text(
        "The board starts without a match, the first round always makes one, "
        "and the spares never run out.",
        "처음 격자에는 유물이 없고, 첫 라운드에는 반드시 유물을 만들 수 있으며, "
        "예비 조각이 모자라는 일은 없습니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        board, spares = (tuple(map(tuple, data[name])) for name in ("board", "spares"))
        if fault := broken_promise(data["K"], board, spares):
            yield fault


STONE = Number("stone", 1, 7, Text("stone's value", "조각의 수"))

FORMAT = Format(
    Header(
        Number("K", 1, 10, Text("number of rounds", "라운드의 수")),
        Number("M", 10, 300, Text("number of spares", "예비 조각의 개수"), stretch=(1, 1000)),
    ),
    grid("board", SIDE, SIDE, STONE, about=Text("the board", "격자"), draw=stone),
    row(
        "spares",
        "M",
        STONE,
        about=Text("the spares", "예비 조각"),
        wording=Text(
            "contains the values of the M spares, in the order in which they are used.",
            "예비 조각 M개에 적힌 수가 사용할 순서대로 주어집니다.",
        ),
    ),
    constraints=[Playable()],
    answer_length=None,
    output=Text(
        "Print the score of each round that is played, in order, on one line with spaces between.",
        "진행한 라운드의 점수를 순서대로 공백으로 구분해 한 줄에 출력합니다.",
    ),
)
