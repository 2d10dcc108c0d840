from collections.abc import Iterator

from solutions.formats.declaring.constraints import Change, Distinct, Fault, TableConstraint
from solutions.formats.declaring.fields import Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, records
from solutions.language import Text, josa

STUDENT = Text("student", "학생")
STUDENTS = records(
    "students",
    "N*N",
    Number("S", 1, "N*N", Text("student's number", "학생의 번호")),
    *(Number(name, 1, "N*N", Text("liked student", "좋아하는 학생")) for name in "ABCD"),
    about=STUDENT,
    wording=Text(
        "give the students in the order in which they sit down. Each holds a student's number, "
        "then the numbers of the four whom that student likes.",
        "자리를 정하는 순서대로, 학생의 번호와 그 학생이 좋아하는 네 명의 번호가 주어집니다.",
    ),
)


class LikesFourOthers(TableConstraint):
    table = STUDENTS
    about = Text("The five numbers on a line all differ.", "한 줄의 다섯 번호는 모두 다릅니다.")

    def faults(self, data: Data) -> Iterator[Fault]:
        for index, line in enumerate(data["students"]):
            if twice := [number for number in line if line.count(number) > 1]:
                text = Text(
                    f"{twice[0]} appears twice, but a student likes four different others",
                    "좋아하는 학생은 자신이 아닌 서로 다른 네 명이어야 하는데 "
                    f"{josa(twice[0], '이/가')} 두 번 나옵니다",
                )
                yield Fault(text, Slot("students", index, 0))

    def mend(self, data: Data, change: Change | None) -> None:
        """Taking a number that is in use swaps the two: everywhere, if it is a student's own."""
        lines = data["students"]
        if change is None:
            self._renumber(lines)
            return
        _, index, offset = change.slot
        new, lines[index][offset] = lines[index][offset], change.old
        swapped = {change.old: new, new: change.old}
        for line in lines if offset == 0 else [lines[index]]:
            line[:] = [swapped.get(number, number) for number in line]

    def _renumber(self, lines: list[list[int]]) -> None:
        """In a smaller class, whoever liked a student who has gone likes another instead."""
        numbers = {line[0]: number for number, line in enumerate(lines, 1)}
        for line in lines:
            kept = [numbers[old] for old in line if old in numbers]
            line[:] = [*kept, *(it for it in range(1, len(line) + 1) if it not in kept)][
                : len(line)
            ]


FORMAT = Format(
    Header(Number("N", 3, 20, Text("size of the room", "교실의 크기"), stretch=(3, 25))),
    STUDENTS,
    constraints=(
        LikesFourOthers(),
        Distinct(
            STUDENTS,
            "S",
            noun=STUDENT,
            about=Text("Each student has one line.", "학생마다 정확히 한 줄씩 주어집니다."),
        ),
    ),
    output=Text("Print the total of the students' scores.", "만족도의 합을 출력합니다."),
)
