from solutions.formats.declaring.constraints import Distinct
from solutions.formats.declaring.fields import Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Command, Header, OneLine, commands, records
from solutions.formats.declaring.relations import AtMost
from solutions.language import Text


def city(name: str, about: Text) -> Number:
    return Number(name, 0, "n-1", about, refers="n")


ID = Number("id", 1, 30_000, Text("the package's id", "상품 번호"), role="label")
COMMANDS = commands(
    "commands",
    "Q-1",
    Command(
        200,
        ID,
        Number("revenue", 1, 10_000, Text("its revenue", "매출")),
        city("city", Text("where it goes", "도착 도시")),
        about=Text("add a package", "상품 추가"),
    ),
    Command(300, ID, about=Text("cancel a package", "상품 취소")),
    Command(400, about=Text("sell the best package", "최적의 상품 판매")),
    Command(
        500,
        city("s", Text("the new start", "새 출발지")),
        about=Text("move the start", "출발지 변경"),
    ),
    about=Text("the other commands", "나머지 명령"),
)

FORMAT = Format(
    Header(Number("Q", 1, 100_000, Text("commands, with the first", "첫 명령을 포함한 명령의 수"))),
    OneLine(
        Header(
            Number("n", 1, 2_000, Text("cities", "도시의 수")),
            Number("m", 1, 10_000, Text("roads", "도로의 수")),
        ),
        records(
            "roads",
            "m",
            city("u", Text("one end", "한쪽 도시")),
            city("v", Text("the other end", "다른 쪽 도시")),
            Number("w", 1, 100, Text("its length", "길이")),
            about=Text("the roads", "도로"),
        ),
        code=100,
    ),
    COMMANDS,
    constraints=[
        Distinct(COMMANDS, "id", noun=Text("id", "상품 번호"), command=200),
        AtMost(COMMANDS, {200: 30_000, 300: 30_000, 400: 30_000, 500: 15}),
    ],
    answer_length=None,
    output=Text(
        "A line for each command 400: the id that is sold, or -1. There may be no line at all.",
        "400 명령마다 판매한 상품의 번호 또는 -1을 한 줄씩. 출력이 없을 수도 있습니다.",
    ),
)
