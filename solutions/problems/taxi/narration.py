from solutions.grid import Cell
from solutions.language import Text, counted, join
from solutions.problems.taxi.rules import Distances, Route, Taxi
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Scene, Shape, Stamp, Step, marked
from solutions.replay.layouts import shifted
from solutions.replay.narration import Narration, tie_break

CAR = Shape(
    '<path class="body" d="M41 17H59V28H41Z"/>'
    '<path class="body" d="M6 72V54L21 49L31 28H69L79 49L94 54V72Z"/>'
    '<path class="white" d="M30 49L36 35H47V49ZM53 49V35H64L70 49Z"/>'
    '<circle class="deep" cx="28" cy="73" r="11"/><circle class="deep" cx="72" cy="73" r="11"/>'
)
PERSON = Shape(
    '<circle class="body" cx="50" cy="24" r="15"/>'
    '<path class="body" d="M21 91V64Q21 42 50 42Q79 42 79 64V91Z"/>',
    label=(50, 68, 50),
)
FLAG = Shape('<path class="body" d="M8 94V8H94V74H18V94Z"/>', label=(52, 42, 76), type_size=60)

WALL = Look(Text("wall", "벽"), shapes.WALL, "grey", "#")
TAXI = Look(Text("taxi", "택시"), CAR, "yellow", "T")
PASSENGER = Look(Text("passenger", "승객"), PERSON, "blue", "p")
GOAL = Look(Text("goal", "목적지"), FLAG, "green", "g")
NEAREST = Look(Text("nearest", "가장 가까운 승객"), shapes.RING, "orange")
CHOSEN = Look(Text("chosen", "고른 승객"), shapes.FRAME, "red", "*")
EMPTY = Look(Text("driving empty", "빈 차로 이동"), shapes.DASHED, "purple")
RIDE = Look(Text("ride", "승객을 태우고 이동"), shapes.ARROW, "teal")
STRANDED = Look(Text("as far as the fuel lasts", "연료가 닿는 곳까지"), shapes.BAND, "red")
MISSED = Look(Text("not reached", "가지 못한 칸"), shapes.CROSS, "red", "x")

TILES = {1: Stamp(WALL)}
MOST_LISTED = 4


def flag(number: int, cell: Cell) -> Mark:
    """Small and in a corner, since somebody may be waiting on the same cell."""
    return Mark(shifted(cell, -0.26, 0.26), Stamp(GOAL, str(number), size=0.46))


def along(route: Route, look: Look) -> list[Line]:
    return [Line(route, look)] if len(route) > 1 else []


class TaxiNarration(Narration[Taxi]):
    def scene(self) -> Scene:
        rules = self.rules
        pieces: dict[object, Mark] = {
            number: Mark(cell, Stamp(PASSENGER, str(number)))
            for number, cell in rules.waiting.items()
        }
        pieces["taxi"] = Mark(rules.cell, Stamp(TAXI))
        # Of goals on one cell, the rider's is drawn last and so lies on top.
        for number in sorted(rules.goals, key=lambda it: it not in rules.waiting):
            pieces["goal", number] = flag(number, rules.goals[number])
        counters = {Text("fuel", "연료"): rules.fuel, Text("waiting", "대기"): len(rules.waiting)}
        return Scene(rules.board, TILES.get, pieces, counters=counters)

    def started(self) -> Step:
        at, fuel = self.at(self.rules.cell), self.rules.fuel
        return Step(
            Text(
                f"The taxi starts at {at} with {fuel} fuel. Flags mark the goals.",
                f"택시가 {at}에서 연료 {fuel}만큼을 싣고 출발합니다. 깃발은 목적지입니다.",
            )
        )

    def chosen(self, number: int, distances: Distances) -> Step:
        waiting, steps = self.rules.waiting, distances[number]
        cell = waiting[number]
        tied = sorted(waiting[other] for other in distances if distances[other] == steps)
        told = []
        if 1 < len(distances) <= MOST_LISTED:
            english = ", ".join(
                f"passenger {n} is {counted(far, 'step')} away" for n, far in distances.items()
            )
            korean = ", ".join(f"{n}번 승객까지 {far}" for n, far in distances.items())
            told.append(Text(f"{english.capitalize()}.", f"거리는 {korean}입니다."))
        if len(tied) > 1:
            why = tie_break(cell, tied)
            say = Text(
                f"The tie goes to passenger {number}{why.en}.",
                f"거리가 {steps}인 {len(tied)}명 중 {why.ko}{number}번 승객을 고릅니다.",
            )
        else:
            say = Text(
                f"Passenger {number} is next, at distance {steps}.",
                f"다음은 거리가 {steps}인 {number}번 승객입니다.",
            )
        others = [other for other in tied if other != cell]
        marks = marked(others, NEAREST) + marked([cell], CHOSEN)
        return Step(join([*told, say]), marks, focus=cell)

    def fetched(self, number: int, route: Route) -> Step:
        steps = len(route) - 1
        say = Text(
            f"Passenger {number} gets in on the spot, which burns nothing.",
            f"{number}번 승객이 그 자리에서 탑니다. 연료는 들지 않습니다.",
        )
        if steps:
            say = Text(
                f"Fetching passenger {number} burns {steps} fuel.",
                f"{number}번 승객을 태우러 가며 연료를 {steps}만큼 씁니다.",
            )
        return Step(say, lines=along(route, EMPTY), focus=route[-1])

    def delivered(self, number: int, route: Route) -> Step:
        steps, at = len(route) - 1, self.at(route[-1])
        told = [
            Text(
                f"Passenger {number}'s ride to {at} burns {steps} fuel.",
                f"{number}번 승객을 {at}까지 데려다주며 연료를 {steps}만큼 씁니다.",
            )
        ]
        if self.rules.fuel == 0:
            told.append(Text("Arriving with 0 is fine.", "도착하면서 0이 되는 것은 괜찮습니다."))
        return Step(join(told), lines=along(route, RIDE), focus=route[-1])

    def refuelled(self, gain: int) -> Step:
        fuel = self.rules.fuel
        say = Text(
            f"The taxi gains {gain} fuel, and now has {fuel}.",
            f"연료를 {gain}만큼 충전합니다. 이제 연료는 {fuel}입니다.",
        )
        return Step(say, focus=self.rules.cell)

    def ran_dry(self, driven: Route, route: Route) -> Step:
        made, needed, at = len(driven) - 1, len(route) - 1, self.at(route[-1])
        say = Text(
            f"The way to {at} takes {counted(needed, 'step')}, and the fuel runs out after {made}.",
            f"{at}까지 {needed}칸을 가야 하는데 {made}칸 만에 연료가 바닥납니다.",
        )
        return Step(say, marked(route[-1:], MISSED), along(driven, STRANDED), focus=driven[-1])

    def cut_off(self, ends: list[Cell]) -> Step:
        at = self.at(ends[0])
        say = Text(f"The taxi finds no way to {at}.", f"{at}까지 가는 길을 찾지 못합니다.")
        if len(ends) > 1:
            say = Text(
                "The taxi finds no way to any waiting passenger.",
                "남은 승객 중 누구에게도 가는 길을 찾지 못합니다.",
            )
        return Step(say, marked(ends, MISSED), focus=ends[0])
