from solutions.grid import Cell
from solutions.language import Text, josa
from solutions.problems.districts_2.rules import CENTRE, UNASSIGNED, FiveDistricts, Plan
from solutions.replay import shapes
from solutions.replay.frames import Colour, Fork, Look, Option, Scene, Stamp, Step, marked
from solutions.replay.narration import Narration


def name_of(number: int) -> Text:
    return Text(f"district {number}", f"{number}번 선거구")


def outer_look(number: int, colour: Colour, notch: str) -> Look:
    """Its cells have a notch in the corner where the district lies."""
    art = f'{shapes.FLOOR.art}<path class="body" stroke-width="0" d="{notch}"/>'
    return Look(name_of(number), shapes.FLOOR._replace(art=art), colour, "abcd"[number - 1])


LOOKS = {
    UNASSIGNED: Look(Text("", ""), shapes.text()._replace(type_size=42), "grey"),
    1: outer_look(1, "red", "M0 0h28L0 28Z"),
    2: outer_look(2, "blue", "M100 0h-28L100 28Z"),
    3: outer_look(3, "green", "M0 100h28L0 72Z"),
    4: outer_look(4, "purple", "M100 100h-28L100 72Z"),
    CENTRE: Look(name_of(CENTRE), shapes.BLOCK, "yellow", "e"),
}
CORNER = Look(Text("corner", "꼭짓점"), shapes.FRAME, "brown")
REACH = {
    1: Text(
        "above the left corner, up to the top corner's column",
        "왼쪽 꼭짓점보다 위이고, 위 꼭짓점의 열까지",
    ),
    2: Text(
        "right of the top corner, down to the right corner's row",
        "위 꼭짓점보다 오른쪽이고, 오른쪽 꼭짓점의 행까지",
    ),
    3: Text(
        "left of the bottom corner, from the left corner's row",
        "아래 꼭짓점보다 왼쪽이고, 왼쪽 꼭짓점의 행부터",
    ),
    4: Text(
        "below the right corner, from the bottom corner's column",
        "오른쪽 꼭짓점보다 아래이고, 아래 꼭짓점의 열부터",
    ),
}


def area(people: int, number: int = UNASSIGNED) -> Stamp:
    return Stamp(LOOKS[number], str(people))


def tile(value: tuple[int, int]) -> Stamp:
    return area(*value)


class FiveDistrictsNarration(Narration[FiveDistricts]):
    def scene(self) -> Scene:
        rules = self.rules
        board = [list(zip(*rows)) for rows in zip(rules.people, rules.district)]
        counters = {Text(f"district {n}:", f"{n}번"): total for n, total in rules.totals.items()}
        return Scene(board, tile, counters=counters)

    def offered_tops(self, tops: dict[Cell, int]) -> Step:
        options = [
            Option(
                f"{r + 1},{c + 1}",
                Text(f"{self.at((r, c))}: at best {best}", f"{self.at((r, c))}: 최소 {best}"),
                (r, c),
            )
            for (r, c), best in tops.items()
        ]
        best = min(tops.values())
        say = Text(
            f"Choose the top corner. The smallest difference of all is {best}.",
            f"위 꼭짓점을 고릅니다. 모든 방법 중 가장 작은 차이는 {best}입니다.",
        )
        return Step(say, fork=Fork(Text("Top corner", "위 꼭짓점"), options))

    def offered_lengths(self, results: dict[Plan, int]) -> Step:
        options = []
        for plan, result in results.items():
            lengths = f"d1 = {plan.d1}, d2 = {plan.d2}"
            label = Text(f"{lengths}: difference {result}", f"{lengths}: 차이 {result}")
            options.append(Option(f"{plan.d1},{plan.d2}", label, plan.bottom))
        top = next(iter(results)).top
        say = Text(
            f"The top is {self.at(top)}. Choosing the bottom corner fixes both lengths.",
            f"위 꼭짓점은 {self.at(top)}입니다. 아래 꼭짓점을 고르면 두 길이가 정해집니다.",
        )
        return Step(say, marked([top], CORNER), fork=Fork(Text("Lengths", "길이"), options))

    def outlined(self, plan: Plan) -> Step:
        say = Text(
            f"From the top, the boundary runs {plan.d1} down to the left and {plan.d2} down to "
            f"the right. It closes at {self.at(plan.bottom)}.",
            f"경계선은 위 꼭짓점에서 왼쪽 아래로 {plan.d1}칸, 오른쪽 아래로 {plan.d2}칸 뻗고, "
            f"{self.at(plan.bottom)}에서 닫힙니다.",
        )
        return Step(say, marked(plan.corners, CORNER), focus=plan.top)

    def assigned(self, number: int, plan: Plan) -> Step:
        total = self.rules.totals[number]
        if number == CENTRE:
            return Step(
                Text(
                    f"With the cells inside, district 5 has a population of {total}.",
                    f"안쪽 칸까지 합쳐 5번 선거구의 인구는 {total}입니다.",
                )
            )
        say = Text(
            f"District {number} lies {REACH[number].en}. Its population is {total}.",
            f"{number}번 선거구는 {REACH[number].ko}입니다. 인구는 {total}입니다.",
        )
        return Step(say, marked(plan.corners, CORNER))

    def divided(self) -> Step:
        totals, difference = self.rules.totals.values(), self.rules.difference()
        most, least = max(totals), min(totals)
        return Step(
            Text(
                f"The largest is {most} and the smallest {least}: a difference of {difference}.",
                f"가장 많은 {josa(most, '과/와')} 가장 적은 {least}의 차이는 {difference}입니다.",
            )
        )
