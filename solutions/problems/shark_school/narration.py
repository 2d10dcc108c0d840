from collections.abc import Iterator

from solutions.grid import Cell, copied
from solutions.language import Text, counted, join, josa, listed
from solutions.problems.shark_school.rules import EMPTY, Appeal, SharkSchool
from solutions.replay import shapes
from solutions.replay.frames import Look, Scene, Stamp, Step, marked
from solutions.replay.narration import Narration, tie_break

STUDENT = Look(Text("student", "학생"), shapes.DISC, "blue", "S")
APPEAL = Look(
    Text("liked / empty neighbours", "이웃한 좋아하는 학생 / 빈자리"), shapes.FLOOR, "yellow", "?"
)
LIKED = Look(Text("a liked student", "좋아하는 학생"), shapes.RING, "red")
SEAT = Look(Text("the seat in the caption", "설명하는 자리"), shapes.FRAME, "green")


def seat_tile(value: int | Appeal) -> Stamp | None:
    if isinstance(value, Appeal):
        return Stamp(APPEAL, f"{value.liked}/{value.empty}")
    return None if value == EMPTY else Stamp(STUDENT, str(value))


class SchoolNarration(Narration[SharkSchool]):
    def __init__(self, rules: SharkSchool) -> None:
        super().__init__(rules)
        self.appeals: dict[Cell, Appeal] = {}  # shown on the empty seats while they are compared

    def scene(self) -> Scene:
        shown: list[list[int | Appeal]] = copied(self.rules.room)
        for (r, c), appeal in self.appeals.items():
            shown[r][c] = appeal
        counters = {
            Text("seated", "앉은 학생"): len(self.rules.seats),
            Text("total", "만족도 합"): self.rules.total,
        }
        return Scene(shown, seat_tile, counters=counters)

    def compared(self, student: int, appeals: dict[Cell, Appeal], seat: Cell) -> Iterator[Step]:
        likes, seats = self.rules.likes[student], self.rules.seats
        say = Text(
            f"Student {student} likes {listed(likes)}.",
            f"{student}번 학생은 {', '.join(map(str, likes))}번을 좋아합니다.",
        )
        marks = marked((seats[it] for it in likes if it in seats), LIKED) + marked([seat], SEAT)
        self.appeals = appeals
        yield Step(join([say, self.reason(appeals, seat)]), marks, focus=seat)
        self.appeals = {}

    def reason(self, appeals: dict[Cell, Appeal], seat: Cell) -> Text:
        at, (liked, empty) = self.at(seat), appeals[seat]
        if len(appeals) == 1:
            return Text(f"Only {at} is left.", f"남은 자리는 {at}뿐입니다.")
        counts = Text(
            f"{liked} liked and {empty} empty neighbours",
            f"이웃에 좋아하는 학생이 {liked}명, 빈자리가 {empty}개",
        )
        tied = sorted(it for it in appeals if appeals[it] == appeals[seat])
        if len(tied) == 1:
            return Text(
                f"The best seat is {at}, with {counts.en}.",
                f"{counts.ko}인 {josa(at, '이/가')} 가장 좋습니다.",
            )
        why = tie_break(seat, tied, ",")
        return Text(
            f"Of the {len(tied)} seats with {counts.en}, {at}{why.en} wins.",
            f"{counts.ko}인 자리 {len(tied)}곳 중 {why.ko}{josa(at, '을/를')} 고릅니다.",
        )

    def seated(self, student: int) -> Step:
        seat = self.rules.seats[student]
        say = Text(
            f"Student {student} sits at {self.at(seat)}.",
            f"{student}번 학생이 {self.at(seat)}에 앉습니다.",
        )
        return Step(say, marked([seat], SEAT), focus=seat)

    def scored(self, student: int, liked: list[Cell], points: int) -> Step:
        seat = self.rules.seats[student]
        say = Text(
            f"Student {student} has {counted(len(liked), 'liked neighbour')}, "
            f"and scores {points:,}.",
            f"{student}번 학생은 이웃에 좋아하는 학생이 {len(liked)}명이라 만족도가 "
            f"{points:,}입니다.",
        )
        return Step(say, marked(liked, LIKED) + marked([seat], SEAT), focus=seat)
