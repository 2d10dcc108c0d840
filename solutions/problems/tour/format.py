from solutions.formats.declaring.constraints import Distinct
from solutions.formats.declaring.fields import Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Command, Header, OneLine, commands, records
from solutions.formats.declaring.relations import AtMost
from solutions.language import Text


def city(name: str, about: Text) -> Number:
    return Number(name, 0, "n-1", about, refers="n")


ID = Number("id", 1, 30_000, Text("package's id", "상품 번호"), role="label")
COMMANDS = commands(
    "commands",
    "Q-1",
    Command(
        200,
        ID,
        Number("revenue", 1, 10_000, Text("revenue", "매출")),
        city("city", Text("destination", "도착 도시")),
        about=Text("add a package", "상품 추가"),
    ),
    Command(300, ID, about=Text("cancel a package", "상품 취소")),
    Command(400, about=Text("sell the best package", "최적의 상품 판매")),
    Command(
        500,
        city("s", Text("new start city", "새 출발지")),
        about=Text("move the start", "출발지 변경"),
    ),
    about=Text("the other commands", "나머지 명령"),
)

FORMAT = Format(
    Header(
        Number(
            "Q",
            1,
            100_000,
            Text("total number of commands", "전체 명령의 수"),
        )
    ),
    OneLine(
        Header(
            Number("n", 1, 2_000, Text("number of cities", "도시의 수")),
            Number("m", 1, 10_000, Text("number of roads", "도로의 수")),
        ),
        records(
            "roads",
            "m",
            city("u", Text("first city", "한쪽 도시")),
            city("v", Text("second city", "다른 쪽 도시")),
            Number("w", 1, 100, Text("length", "길이")),
            about=Text("road", "도로"),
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
        "For each `400` command, print on a line of its own the id of the package that is sold, "
        "or `-1` if none can be. If there is no such command, print nothing.",
        "`400` 명령마다 판매한 상품의 번호를 한 줄에 하나씩 출력합니다. 팔 수 있는 "
        "상품이 없으면 `-1`을 출력합니다. `400` 명령이 없으면 아무것도 출력하지 "
        "않습니다.",
    ),
)
