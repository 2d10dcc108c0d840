from collections.abc import Iterator, Sequence

from solutions.formats.declaring.constraints import Constraint, Fault
from solutions.formats.declaring.fields import Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, records, row
from solutions.formats.declaring.relations import Total
from solutions.language import Text
from solutions.problems.operators.solver import BOUND, calculate


def farthest(numbers: Sequence[int], counts: Sequence[int]) -> int:
    """The partial result furthest from 0, over all arrangements.

    No operator swaps the order of two values, so it is enough to follow the least and the greatest
    value for each stock of operators left.
    """
    values, found = {tuple(counts): [numbers[0]]}, numbers[0]
    for number in numbers[1:]:
        following: dict[tuple[int, ...], list[int]] = {}
        for left, reached in values.items():
            for operator in (it for it, count in enumerate(left) if count):
                rest = (*left[:operator], left[operator] - 1, *left[operator + 1 :])
                ends = [calculate(it, operator, number) for it in (min(reached), max(reached))]
                following.setdefault(rest, []).extend(ends)
                found = max(found, *ends, key=abs)
        values = following
    return found


class ResultsInRange(Constraint):
    about = Text(
        "However the operators are placed, the result and every value on the way lie within ±10⁹.",
        "연산자를 어떻게 놓아도 중간 결과와 최종 결과는 ±10⁹ 안에 있습니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        value = farthest(data["numbers"][0], data["counts"][0])
        if abs(value) > BOUND:
            text = Text(
                f"one arrangement reaches {value:,}, but results should lie within ±10⁹",
                f"결과는 ±10⁹ 안에 있어야 하는데 {value:,}까지 가는 배치가 있습니다",
            )
            yield Fault(text, Slot("numbers", 0, 0))


COUNTS = records(
    "counts",
    1,
    Number("plus", 0, "N-1", Text("how many +", "+의 개수")),
    Number("minus", 0, "N-1", Text("how many −", "−의 개수")),
    Number("times", 0, "N-1", Text("how many ×", "×의 개수")),
    Number("divide", 0, "N-1", Text("how many ÷", "÷의 개수")),
    about=Text("the operators' counts", "연산자 개수"),
    wording=Text(
        "contains four integers: how many +, −, × and ÷ there are, in that order.",
        "+, −, ×, ÷의 개수를 나타내는 정수 네 개가 차례로 주어집니다.",
    ),
)

FORMAT = Format(
    Header(Number("N", 2, 11, Text("count of numbers", "수의 개수"), stretch=(2, 12))),
    row(
        "numbers",
        "N",
        Number("A", 1, 100, Text("number", "수")),
        about=Text("the numbers, in order", "순서대로 놓인 수"),
        wording=Text("contains the N numbers, in order.", "N개의 수가 순서대로 주어집니다."),
    ),
    COUNTS,
    constraints=(Total(COUNTS, "N-1"), ResultsInRange()),
    answer_length=2,
    output=Text(
        "Print the largest result on the first line and the smallest on the second.",
        "첫째 줄에 결과의 최댓값을, 둘째 줄에 최솟값을 출력합니다.",
    ),
)
