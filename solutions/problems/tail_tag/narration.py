from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, ahead
from solutions.language import Text, counted, join, josa
from solutions.problems.tail_tag.rules import FREE, HEAD, MEMBER, OFF, TAIL, Person, TailTag, Team
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Scene, Stamp, Step, marked
from solutions.replay.narration import Narration

LOOKS = {
    HEAD: Look(Text("head", "머리"), shapes.DISC, "orange", "H"),
    MEMBER: Look(Text("in between", "중간 사람"), shapes.CARD, "blue", "o"),
    TAIL: Look(Text("tail", "꼬리"), shapes.DIAMOND, "green", "T"),
    FREE: Look(Text("track", "경로"), shapes.FLOOR, "brown", "+"),
}
GATE = Look(Text("the round that throws from here", "여기서 던지는 라운드"), shapes.plate(), "red")
BALL = Look(Text("this round's throw", "이번에 던지는 자리"), shapes.BURST, "red")
FLIGHT = Look(Text("the ball's flight", "공이 날아가는 길"), shapes.ARROW, "red")
HIT = Look(Text("hit", "공에 맞은 사람"), shapes.RING, "red")
SHIELDED = Look(Text("shielded by another team", "다른 팀에 가려진 사람"), shapes.HATCH, "grey")
SWAPPED = Look(Text("head and tail swap", "머리와 꼬리가 바뀜"), shapes.FRAME, "purple")

THROWN_FROM = {
    RIGHT: Text("left", "왼쪽"),
    UP: Text("bottom", "아래쪽"),
    LEFT: Text("right", "오른쪽"),
    DOWN: Text("top", "위쪽"),
}


def tile(value: int) -> Stamp | None:
    return None if value == OFF else Stamp(LOOKS[FREE])


def gate(first: Cell, way: Direction) -> Cell:
    """Where a throw starts, just off the board."""
    return ahead(first, way, -1)


class TagNarration(Narration[TailTag]):
    def __init__(self, rules: TailTag) -> None:
        super().__init__(rules)
        self.keys = {person: str(person.cell) for team in rules.teams for person in team}
        self.gates = {
            f"gate {number}": Mark(gate(*throw), Stamp(GATE, str(number), size=0.8))
            for number, throw in enumerate(rules.schedule(), 1)
        }

    def scene(self) -> Scene:
        rules = self.rules
        people = {
            self.keys[person]: Mark(person.cell, self.stamp(team, place))
            for team in rules.teams
            for place, person in enumerate(team, 1)
        }
        counters = {Text("round", "라운드"): rules.round, Text("score", "점수"): rules.score}
        return Scene(rules.given, tile, self.gates | people, counters=counters)

    def stamp(self, team: Team, place: int) -> Stamp:
        if place > 1:
            return Stamp(LOOKS[TAIL if place == len(team) else MEMBER], str(place), size=0.8)
        (row, column), (r, c) = team[0].cell, self.rules.front(team)
        return Stamp(LOOKS[HEAD], "1", (r - row, c - column), size=0.9)

    def started(self) -> Step:
        say = Text(
            "People show their place in the team. The numbers round the edge show where each "
            "round's ball comes from.",
            "사람에게는 팀에서의 순번을, 격자 둘레에는 "
            "그 자리에서 공을 던지는 라운드를 적었습니다.",
        )
        return Step(say)

    def advanced(self) -> Step:
        rules = self.rules
        say = Text(
            f"Round {rules.round}: every team advances one cell.",
            f"{rules.round}라운드: 모든 팀이 한 칸 전진합니다.",
        )
        if rules.round == 1 and any(rules.front(team) == team[-1].cell for team in rules.teams):
            full = Text(
                "On a full track, the head follows its own tail.",
                "경로를 꽉 채운 팀은 머리가 자기 꼬리를 따라갑니다.",
            )
            say = join([say, full])
        return Step(say)

    def thrown(self, outcome: Text, victim: Cell | None = None) -> Step:
        first, way = self.rules.present_throw()
        side, start = THROWN_FROM[way], gate(first, way)
        line = Text(f"column {first[1] + 1}", f"{first[1] + 1}열")
        if way in (LEFT, RIGHT):
            line = Text(f"row {first[0] + 1}", f"{first[0] + 1}행")
        say = Text(
            f"The ball enters {line.en} from the {side.en}, and {outcome.en}.",
            f"{side.ko}에서 {josa(line.ko, '으로/로')} 던진 공에 {outcome.ko}.",
        )
        end = victim or ahead(start, way, self.rules.size)
        marks = marked([start], BALL) + marked([victim] if victim else [], HIT)
        return Step(say, marks, [Line([start, end], FLIGHT)], focus=end)

    def missed(self) -> Step:
        return self.thrown(Text("hits nobody", "아무도 맞지 않습니다"))

    def hit(self, person: Person, place: int) -> Step:
        outcome = Text(
            f"hits place {place} for {counted(place**2, 'point')}",
            f"{place}번째 사람이 맞아 {place**2:,}점을 얻습니다",
        )
        step = self.thrown(outcome, person.cell)
        struck = [team for team, _ in self.rules.victims()]
        spared = [it.cell for team, it in self.rules.in_the_way() if team not in struck]
        if not spared:
            return step
        stops = Text("It stops short of any other team.", "그 뒤의 다른 팀에는 닿지 않습니다.")
        marks = [*step.marks, *marked(spared, SHIELDED)]
        return step._replace(say=join([step.say, stops]), marks=marks)

    def reversed(self, team: Team) -> Step:
        head, tail = team[0].cell, team[-1].cell
        say = Text(
            f"That team reverses where it stands. Its head is now on {self.at(head)}.",
            f"맞은 팀은 제자리에서 방향을 바꿉니다. 이제 머리는 {self.at(head)}에 있습니다.",
        )
        return Step(say, marked([head, tail], SWAPPED), focus=head)
