from collections.abc import Iterator

from solutions.formats.declaring.constraints import Fault, TableConstraint
from solutions.formats.declaring.fields import Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Command, Header, OneLine, Slot, commands, row
from solutions.formats.declaring.relations import AtMost
from solutions.language import Text


def belt(name: str, about: Text) -> Number:
    return Number(name, 1, "n", about, refers="n")


BELT = Text("belt", "벨트 번호")
SOURCE = belt("a", Text("source belt", "보내는 벨트"))
TARGET = belt("b", Text("target belt", "받는 벨트"))

COMMANDS = commands(
    "commands",
    "q-1",
    Command(200, SOURCE, TARGET, about=Text("move all", "모두 옮기기")),
    Command(
        300,
        belt("a", Text("first belt", "한쪽 벨트")),
        belt("b", Text("second belt", "다른 쪽 벨트")),
        about=Text("swap the fronts", "맨 앞 바꾸기"),
    ),
    Command(400, SOURCE, TARGET, about=Text("move half", "절반 옮기기")),
    Command(
        500,
        Number("p", 1, "m", Text("gift", "선물 번호"), refers="m"),
        about=Text("ask about a gift", "선물 조회"),
    ),
    Command(600, belt("b", BELT), about=Text("ask about a belt", "벨트 조회")),
    about=Text("the other commands", "나머지 명령"),
)


class TwoBelts(TableConstraint):
    table = COMMANDS
    about = Text("In every command, a and b differ.", "한 명령의 a와 b는 항상 다릅니다.")

    def faults(self, data: Data) -> Iterator[Fault]:
        for line, (code, a, *others) in enumerate(data[self.table.name]):
            if a in others:
                text = Text(
                    f"command {code} needs two different belts, but names belt {a} twice",
                    f"{code} 명령의 두 벨트는 서로 달라야 하는데 둘 다 {a}번입니다",
                )
                yield Fault(text, Slot(self.table.name, line, 2))


FORMAT = Format(
    Header(Number("q", 1, 100_000, Text("total number of commands", "전체 명령의 수"))),
    OneLine(
        Header(
            Number("n", 2, 100_000, Text("number of belts", "벨트의 수")),
            Number("m", 1, 100_000, Text("number of gifts", "선물의 수")),
        ),
        row(
            "belts",
            "m",
            belt("belt", BELT),
            about=Text("the belts of gifts 1 to m", "1번부터 m번 선물이 놓인 벨트"),
        ),
        code=100,
    ),
    COMMANDS,
    constraints=[TwoBelts(), AtMost(COMMANDS, {400: 100})],
    answer_length="q-1",
    output=Text(
        "For each command but the first, print its output on a line of its own. "
        "If q is 1, print nothing.",
        "첫 명령을 뺀 모든 명령의 출력값을 한 줄에 하나씩 출력합니다. "
        "q가 1이면 아무것도 출력하지 않습니다.",
    ),
)
