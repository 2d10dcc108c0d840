from solutions.grid import SIDE_NAMES, Cell, Direction, placed
from solutions.language import Text, counted, join, josa
from solutions.problems.mint_choco.rules import MintChoco, spelled
from solutions.replay import shapes
from solutions.replay.frames import Colour, Line, Look, Mark, Scene, Shape, Stamp, Step, marked
from solutions.replay.layouts import shifted
from solutions.replay.narration import Narration

FLAVOURS = {"T": Text("mint", "민트"), "C": Text("choco", "초코"), "M": Text("milk", "우유")}
# Each is 18 wide, and starts from the top left corner of its box.
LETTERS = {"T": "h18m-9 0v20", "C": "m17 3a10 10 0 1 0 0 14", "M": "m0 20v-20l9 13l9-13v20"}
TOP_LEFT, LOW_RIGHT = (-1, -1), (1, 1)
NUMBER = shapes.text()._replace(label=(50, 64, 76), type_size=42)
BADGE = Shape('<circle class="body" cx="50" cy="50" r="46"/>', label=(50, 50, 78), type_size=66)


def taste_look(name: str, colour: Colour, glyph: str) -> Look:
    """The taste's letters, above the faith."""
    left = 53 - 12 * len(name)
    letters = "".join(f"M{left + 24 * n} 15{LETTERS[it]}" for n, it in enumerate(name))
    art = f'{shapes.FLOOR.art}<path class="edge" stroke-width="4.5" d="{letters}"/>'
    shape = NUMBER._replace(art=art, covers=True)
    return Look(join((FLAVOURS[it] for it in name), " + "), shape, colour, glyph)


TASTES = {
    "T": taste_look("T", "green", "T"),
    "C": taste_look("C", "brown", "C"),
    "M": taste_look("M", "blue", "M"),
    "TC": taste_look("TC", "yellow", "x"),
    "TM": taste_look("TM", "grey", "y"),
    "CM": taste_look("CM", "red", "z"),
    "TCM": taste_look("TCM", "purple", "*"),
}
FAITH = Look(Text("faith", "신앙심"), NUMBER, "grey")
LEADER = Look(Text("leader", "대표"), shapes.FRAME, "blue", "L")
GAIN = Look(Text("faith that it gains", "늘어나는 신앙심"), shapes.plate(1, "body"), "yellow")
WAITING = Look(Text("place in the order", "대표의 차례"), BADGE, "white")
HIT = Look(Text("hit today", "오늘 전파당한 학생"), shapes.BURST, "red", "!")
COURSE = Look(Text("direction", "전파 방향"), shapes.ARROW, "orange")
MET = Look(Text("student in the caption", "지금 보는 학생"), shapes.RING, "orange")


def student(value: tuple[str, int]) -> Stamp:
    name, faith = value
    return Stamp(TASTES[name], str(faith))


def in_corner(cell: Cell, stamp: Stamp, corner: Direction) -> Mark:
    down, right = corner
    return Mark(shifted(cell, 0.34 * down, 0.34 * right), stamp._replace(size=0.32))


class MintChocoNarration(Narration[MintChoco]):
    def __init__(self, rules: MintChoco) -> None:
        super().__init__(rules)
        self.waiting: dict[Cell, Mark] = {}  # the leaders whose turn is still to come

    def scene(self) -> Scene:
        rules = self.rules
        students = {cell: (spelled(it), rules.faith[cell]) for cell, it in rules.taste.items()}
        pieces = {("turn", cell): mark for cell, mark in self.waiting.items()}
        pieces |= {
            ("hit", cell): in_corner(cell, Stamp(HIT), LOW_RIGHT) for cell in sorted(rules.hit)
        }
        board = placed(rules.size, rules.size, ("", 0), students)
        return Scene(board, student, pieces, counters={Text("day", "일차"): rules.day})

    def started(self) -> Step:
        say = Text(
            "Each cell shows a student's taste, and below it the faith.",
            "칸마다 위에는 학생의 취향을, 아래에는 신앙심을 적었습니다.",
        )
        return Step(say)

    def grouped(self, gains: dict[Cell, int]) -> Step:
        day = self.rules.day
        say = Text(
            f"Day {day}: {counted(len(gains), 'group')}. In each, the student with the most "
            "faith leads.",
            f"{day}일째: 그룹은 {len(gains)}개이고, 그룹마다 신앙심이 가장 큰 학생이 대표입니다.",
        )
        notes = [in_corner(cell, Stamp(GAIN, f"+{gain}"), TOP_LEFT) for cell, gain in gains.items()]
        return Step(say, [*marked(gains, LEADER), *notes])

    def elected(self) -> Step:
        say = Text("The leaders gain from their groups.", "대표의 신앙심이 늘어납니다.")
        return Step(say, marked(self.rules.leaders, LEADER))

    def ordered(self) -> Step:
        leaders = self.rules.leaders
        self.waiting = {
            cell: in_corner(cell, Stamp(WAITING, str(place)), TOP_LEFT)
            for place, cell in enumerate(leaders, 1)
        }
        first = self.at(leaders[0])
        say = Text(
            f"The leaders are put in order, and {first} is first.",
            f"대표의 차례를 정합니다. 첫 차례는 {first}입니다.",
        )
        return Step(say, focus=leaders[0])

    def silenced(self, leader: Cell) -> Step:
        del self.waiting[leader]
        say = Text(
            f"Leader {self.at(leader)} has been hit, so it loses its turn and keeps its faith.",
            f"대표 {josa(self.at(leader), '은/는')} 전파를 당했으므로 차례를 건너뜁니다. "
            "신앙심은 그대로입니다.",
        )
        return Step(say, marked([leader], LEADER), focus=leader)

    def set_out(self, leader: Cell, faith: int, way: Direction, students: list[Cell]) -> Step:
        del self.waiting[leader]
        side, power = SIDE_NAMES[way], self.rules.power
        say = Text(
            f"Leader {self.at(leader)} has B = {faith}: it goes {side.en} with x = {power}, "
            "and its faith drops to 1.",
            f"대표 {josa(self.at(leader), '은/는')} B = {faith}이므로 {side.ko}으로 "
            f"x = {power}만큼 전파하고, 신앙심은 1이 됩니다.",
        )
        if not students:
            say = join([say, Text("Nobody is there.", "그쪽에는 아무도 없습니다.")])
        course = [Line([leader, students[-1]], COURSE)] if students else []
        return Step(say, marked([leader], LEADER), course, leader)

    def meeting(self, say: Text, leader: Cell, student: Cell) -> Step:
        return Step(say, [*marked([leader], LEADER), *marked([student], MET)], focus=student)

    def skipped(self, leader: Cell, student: Cell) -> Step:
        cell, power = self.at(student), self.rules.power
        say = Text(
            f"{cell} has the leader's taste and is skipped, so x stays {power}.",
            f"{josa(cell, '은/는')} 대표와 취향이 같아 건너뜁니다. x는 그대로 {power}입니다.",
        )
        return self.meeting(say, leader, student)

    def converted(self, leader: Cell, student: Cell, power: int, faith: int) -> Step:
        rules, cell = self.rules, self.at(student)
        taste, risen = spelled(rules.taste[student]), rules.faith[student]
        say = Text(
            f"x = {power} beats y = {faith}: {cell} changes to {taste}, with faith {risen}. "
            f"Now x = {rules.power}.",
            f"x = {josa(power, '이/가')} y = {josa(faith, '을/를')} 이겨 {cell}의 취향은 "
            f"{josa(taste, '으로/로')} 바뀌고 신앙심은 {josa(risen, '이/가')} 됩니다. "
            f"이제 x = {rules.power}입니다.",
        )
        return self.meeting(say, leader, student)

    def blended(self, leader: Cell, student: Cell, power: int, faith: int) -> Step:
        rules, cell = self.rules, self.at(student)
        taste, risen = spelled(rules.taste[student]), rules.faith[student]
        say = Text(
            f"x = {power} does not beat y = {faith}: at {cell} the tastes blend into {taste}, "
            f"with faith {risen}. Now x = {rules.power}.",
            f"x = {josa(power, '이/가')} y = {josa(faith, '을/를')} 이기지 못해 {cell}의 취향은 "
            f"둘을 합친 {josa(taste, '이/가')} 되고 신앙심은 {josa(risen, '이/가')} 됩니다. "
            f"이제 x = {rules.power}입니다.",
        )
        return self.meeting(say, leader, student)

    def spread(self, totals: dict[str, int]) -> Step:
        day = self.rules.day
        sums = ", ".join(f"{name}\N{NO-BREAK SPACE}{total}" for name, total in totals.items())
        return Step(Text(f"Day {day} ends: {sums}.", f"{day}일째의 합: {sums}."))
