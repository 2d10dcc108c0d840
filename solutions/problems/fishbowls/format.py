from solutions.formats.declaring.fields import Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, row
from solutions.language import Text

FORMAT = Format(
    Header(
        Number("N", 4, 100, Text("number of bowls", "어항의 수"), step=4),
        Number("K", 0, 10, Text("allowed difference", "허용하는 차이"), stretch=(0, 10_000)),
    ),
    row(
        "bowls",
        "N",
        Number("fish", 1, 10_000, Text("number of fish", "물고기의 수")),
        about=Text("the bowls", "어항"),
        wording=Text(
            "contains the number of fish in each of the N bowls, from the left.",
            "어항 N개에 든 물고기의 수가 왼쪽부터 차례로 주어집니다.",
        ),
    ),
    output=Text(
        "Print the fewest rounds after which the fullest and the emptiest bowl differ by at most "
        "K fish.",
        "물고기가 가장 많은 어항과 가장 적은 어항의 차이가 K 이하가 되려면 정리를 몇 번 해야 "
        "하는지 출력합니다.",
    ),
)
