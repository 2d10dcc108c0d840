from collections.abc import Iterable
from functools import cached_property
from math import dist

from solutions.language import Text, counted, listed
from solutions.problems.districts.rules import IMPOSSIBLE, Districts, Split
from solutions.replay import shapes
from solutions.replay.frames import (
    Fork,
    Line,
    Look,
    Mark,
    Option,
    Panel,
    Place,
    Scene,
    Stamp,
    Step,
)
from solutions.replay.graphs import graph
from solutions.replay.layouts import between, canvas
from solutions.replay.narration import Narration

LETTERS = "AB"
AREA = Look(Text("area", "구역"), shapes.DIAMOND, "grey", "#")
MEMBERS = (
    Look(Text("district A", "선거구 A"), shapes.DISC, "blue", "A"),
    Look(Text("district B", "선거구 B"), shapes.CARD, "orange", "B"),
)
PEOPLE = Look(Text("", ""), shapes.text(), "grey")
BORDER = Look(Text("border", "인접"), shapes.PLAIN, "grey", "-")
CROSSING = Look(Text("between the districts", "선거구 사이"), shapes.DASHED, "grey")
JOINING = Look(Text("joins two pieces", "덩어리를 잇는 길"), shapes.BOLD, "green", "=")
PIECE = Look(Text("one piece", "한 덩어리"), shapes.RING, "green")
CUT_OFF = Look(Text("cut off", "끊어진 구역"), shapes.TARGET, "red", "!")

LABEL_GAP = 0.95  # from an area's centre to that of its population
CLEARANCE = 0.3
HALO = 1.3


def spelled(areas: Iterable[int]) -> str:
    return ", ".join(map(str, sorted(areas)))


class DistrictsNarration(Narration[Districts]):
    @cached_property
    def panel(self) -> Panel:
        side = 7 if len(self.rules.areas) <= 7 else 9
        return Panel(side, side, paper="none")

    @cached_property
    def places(self) -> dict[int, Place]:
        return graph(self.panel, list(self.rules.people), self.rules.borders, inset=LABEL_GAP)

    def look_of(self, area: int) -> Look:
        return next((it for it, members in zip(MEMBERS, self.rules.split) if area in members), AREA)

    def border_line(self, a: int, b: int) -> Line:
        ends = self.places[a], self.places[b]
        if (a, b) in self.rules.joining:
            return Line(ends, JOINING)
        if self.look_of(a) == self.look_of(b):
            return Line(ends, BORDER)
        # A dashed line is drawn over pieces, so it stops short of both.
        share = CLEARANCE / dist(*ends)
        return Line([between(*ends, share), between(*ends, 1 - share)], CROSSING)

    def scene(self) -> Scene:
        pieces: dict[object, Mark] = {}
        for area, place in self.places.items():
            outside = between(place, self.panel.centre, -LABEL_GAP / dist(place, self.panel.centre))
            pieces[area] = Mark(place, Stamp(self.look_of(area), str(area)))
            pieces[area, PEOPLE] = Mark(outside, Stamp(PEOPLE, str(self.rules.people[area])))
        counters = {
            Text(f"people in {letter}", f"{letter}의 인구"): self.rules.population(district)
            for letter, district in zip(LETTERS, self.rules.split)
        }
        lines = [self.border_line(*border) for border in self.rules.borders]
        return canvas(self.panel, pieces=pieces, lines=lines, counters=counters)

    def haloes(self, areas: Iterable[int], look: Look) -> list[Mark]:
        return [Mark(self.places[area], Stamp(look, size=HALO)) for area in sorted(areas)]

    def option(self, split: Split, result: int) -> Option:
        sides = " | ".join(map(spelled, split))
        label = Text(f"{sides}: difference {result}", f"{sides}: 차이 {result}")
        if result == IMPOSSIBLE:
            label = Text(f"{sides}: not legal", f"{sides}: 불가능")
        return Option(spelled(split[0]).replace(" ", ""), label)

    def offered(self, splits: list[Split], results: list[int]) -> Step:
        legal = [result for result in results if result != IMPOSSIBLE]
        found = Text("none is legal", "가능한 것은 없습니다")
        if legal:
            found = Text(
                f"{len(legal):,} {'is' if len(legal) == 1 else 'are'} legal, "
                f"and the smallest difference is {min(legal)}",
                f"그중 {len(legal):,}가지가 가능하며 가장 작은 차이는 {min(legal)}입니다",
            )
        say = Text(
            f"Beside each area is its population. Of {counted(len(splits), 'split')}, {found.en}.",
            f"구역 옆의 수는 인구입니다. 나누는 방법은 {len(splits):,}가지이고, {found.ko}.",
        )
        options = list(map(self.option, splits, results))
        return Step(say, fork=Fork(Text("Split", "나누는 방법"), options))

    def divided(self) -> Step:
        first, second = map(sorted, self.rules.split)
        return Step(
            Text(
                f"District A takes {listed(first)}; district B takes {listed(second)}.",
                f"선거구 A는 {spelled(first)}번, 선거구 B는 {spelled(second)}번 구역입니다.",
            )
        )

    def merged(self, a: int, b: int) -> Step:
        piece = self.rules.piece_of[a]
        say = Text(
            f"Area {a} borders {b}, which makes {listed(sorted(piece))} one piece.",
            f"{a}번과 {b}번이 인접하므로 {spelled(piece)}번이 한 덩어리가 됩니다.",
        )
        return Step(say, self.haloes(piece, PIECE), focus=self.places[b])

    def traced(self, side: int) -> Step:
        district = self.rules.split[side]
        letter, first = LETTERS[side], min(district)
        if self.rules.is_connected(district):
            say = Text(f"District {letter} is connected.", f"선거구 {letter}는 연결되어 있습니다.")
            return Step(say, self.haloes(district, PIECE))
        lost = district - self.rules.piece_of[first]
        if not lost:  # only a misreading refuses a district that is one piece
            say = Text(f"District {letter} is refused.", f"선거구 {letter}를 인정하지 않습니다.")
            return Step(say, self.haloes(district, CUT_OFF))
        say = Text(
            f"District {letter} is broken: inside it, "
            f"no way leads from {first} to {listed(sorted(lost), 'or')}.",
            f"선거구 {letter}는 끊어져 있습니다. "
            f"선거구 안에서는 {first}번에서 {spelled(lost)}번으로 갈 수 없습니다.",
        )
        return Step(say, self.haloes(lost, CUT_OFF))

    def weighed(self) -> Step:
        first, second = map(self.rules.population, self.rules.split)
        if self.rules.result == IMPOSSIBLE:
            return Step(
                Text(
                    f"This split of {first} against {second} does not count.",
                    f"인구는 {first} 대 {second}이지만 이 방법은 쓸 수 없습니다.",
                )
            )
        return Step(
            Text(
                f"The split counts: {first} against {second}, a difference of {self.rules.result}.",
                f"가능한 방법입니다. 인구는 {first} 대 {second}, 차이는 {self.rules.result}입니다.",
            )
        )
