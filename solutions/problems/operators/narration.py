from solutions.grid import Cell
from solutions.language import Text, counted, join, josa, listed
from solutions.problems.operators.rules import OPERATORS, Arrangement, Operators
from solutions.replay import shapes
from solutions.replay.frames import Fork, Look, Mark, Option, Panel, Scene, Stamp, Step
from solutions.replay.layouts import Sheet, canvas
from solutions.replay.narration import Narration

UNNAMED = Text("", "")
OPERATOR = Look(Text("operator", "연산자"), shapes.DISC._replace(type_size=64), "orange")
GAP = Look(Text("empty gap", "빈자리"), shapes.DOT, "grey", "_")
NUMBER = Look(Text("number", "수"), shapes.CARD, "white")
RESULT = Look(Text("result so far", "지금까지의 결과"), shapes.plate(3), "blue")
LATEST = Look(UNNAMED, shapes.plate(3, "edge"), "blue")
COUNT = Look(UNNAMED, shapes.text(2)._replace(label=(65, 50, 125), type_size=40), "grey")

SIGNS = dict(zip(OPERATORS, "+−×÷"))
KEYS = dict(zip(OPERATORS, ("plus", "minus", "times", "divide")))
GOAL_NAMES = {"largest": Text("largest", "최댓값"), "smallest": Text("smallest", "최솟값")}

STOCK = Panel(1, 12, Text("Operators", "남은 연산자"), "plain")
PILES = {operator: STOCK.at((0, 3 * n)) for n, operator in enumerate(OPERATORS)}
SUM_CORNERS = {"largest": (2, 0), "smallest": (2, 7)}


def gap_cell(goal: str, gap: int) -> Cell:
    """Gap 1 is beside the second number."""
    top, left = SUM_CORNERS[goal]
    return top + gap, left


class OperatorsNarration(Narration[Operators]):
    """Each expression runs down the page like a sum on paper: operator, number, result."""

    @property
    def arrangement(self) -> Arrangement:
        return self.rules.placed[self.rules.goal]

    def scene(self) -> Scene:
        counts = [Text(f"{left} left", f"{left}개") for left in map(self.rules.left, OPERATORS)]
        stock = [cell for count in counts for cell in (None, Stamp(COUNT, count), None)]
        sums = map(self.written_sum, GOAL_NAMES)
        return canvas(Sheet(STOCK, [stock]), *sums, pieces=self.operators())

    def written_sum(self, goal: str) -> Sheet:
        placed, rows = self.rules.placed.get(goal, ""), []
        for gap, number in enumerate(self.rules.numbers):
            row = [Stamp(GAP) if gap > len(placed) else None, Stamp(NUMBER, str(number))]
            if gap <= len(placed) and goal in self.rules.placed:
                row.append(Stamp(RESULT, str(self.rules.evaluate(placed[:gap]))))
            rows.append(row)
        title = Text(GOAL_NAMES[goal].en.capitalize(), GOAL_NAMES[goal].ko)
        return Sheet(Panel(len(rows), 5, title, "plain", corner=SUM_CORNERS[goal]), rows)

    def operators(self) -> dict[object, Mark]:
        """The top of a pile has the key that it will have in its gap, so it glides there."""
        pieces: dict[object, Mark] = {}
        for operator, pile in PILES.items():
            stamp = Stamp(
                OPERATOR, SIGNS[operator], strength=1 if self.rules.left(operator) else 0.2
            )
            pieces[self.rules.goal, operator, self.arrangement.count(operator)] = Mark(pile, stamp)
        for goal, placed in self.rules.placed.items():
            for used, operator in enumerate(placed):
                key = goal, operator, placed[:used].count(operator)
                pieces[key] = Mark(gap_cell(goal, used + 1), Stamp(OPERATOR, SIGNS[operator]))
        return pieces

    def started(self, arrangements: int) -> Step:
        first = self.rules.numbers[0]
        if self.rules.goal == "smallest":
            return Step(
                Text(
                    f"Now for the smallest result: put the operators back and start from {first}.",
                    f"이번에는 최솟값입니다. 연산자를 모두 되돌리고 {first}에서 다시 시작합니다.",
                )
            )
        return Step(
            Text(
                f"The operators can be arranged in {counted(arrangements, 'way')}. "
                f"First for the largest result: start from {first}.",
                f"연산자를 놓는 방법은 {arrangements:,}가지입니다. "
                f"먼저 최댓값을 만듭니다. {first}에서 시작합니다.",
            )
        )

    def offered(self, outlooks: dict[str, int]) -> Step | None:
        if len(outlooks) == 1:
            return None
        gap, goal = len(self.arrangement) + 1, GOAL_NAMES[self.rules.goal]
        ends = [(SIGNS[operator], end) for operator, end in outlooks.items()]
        english = listed(f"{end} with {sign}" for sign, end in ends)
        korean = ", ".join(f"{sign}를 넣으면 {end}" for sign, end in ends)
        say = Text(
            f"Gap {gap}: the {goal.en} final result is {english}.",
            f"{gap}번째 자리: 끝까지 갔을 때의 {goal.ko}은 {korean}입니다.",
        )
        options = [self.option(operator, end) for operator, end in outlooks.items()]
        return Step(say, fork=Fork(Text("Operator", "넣을 연산자"), options))

    def option(self, operator: str, end: int) -> Option:
        move = f"{SIGNS[operator]} {self.rules.numbers[len(self.arrangement) + 1]}"
        goal = GOAL_NAMES[self.rules.goal]
        label = Text(f"{move}: {goal.en} result {end}", f"{move}: {goal.ko} {end}")
        return Option(KEYS[operator], label, PILES[operator])

    def placed(self) -> Step:
        gap, operator = len(self.arrangement), self.arrangement[-1]
        before, after = map(self.rules.evaluate, (self.arrangement[:-1], self.arrangement))
        number = self.rules.numbers[gap]
        sentences = [
            Text(
                f"Gap {gap}: {SIGNS[operator]} {number} takes the result from {before} to {after}.",
                f"{gap}번째 자리: {SIGNS[operator]} {josa(number, '을/를')} 하면 "
                f"{before}에서 {josa(after, '이/가')} 됩니다.",
            )
        ]
        if operator == "/" and before % number and abs(after) == abs(before) // number:
            sentences.append(Text("The fraction is dropped.", "소수 부분은 버립니다."))
        row, column = gap_cell(self.rules.goal, gap)
        result = row, column + 2
        return Step(join(sentences), [Mark(result, Stamp(LATEST))], focus=result)
