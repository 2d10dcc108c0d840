from solutions.grid import Cell, filled
from solutions.language import Text, counted
from solutions.problems.conveyor.rules import Conveyor
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Panel, Scene, Shape, Stamp, Step, marked
from solutions.replay.layouts import Sheet, canvas
from solutions.replay.narration import Narration

# The rows of the picture: the belt from the side, between the numbers of its positions.
UPPER_NUMBERS, ROBOTS, UPPER, LOWER, LOWER_NUMBERS = range(5)

BOXY = Shape(
    '<path class="edge" d="M50 12V28M36 80V95M64 80V95"/>'
    '<rect class="body" x="20" y="28" width="60" height="54" rx="12"/>'
    '<circle class="black" cx="39" cy="50" r="6"/><circle class="black" cx="61" cy="50" r="6"/>'
)

ROBOT = Look(Text("robot", "로봇"), BOXY, "blue", "R")
PLATE = Look(Text("plate (and its durability)", "판(내구도)"), shapes.CARD, "yellow", "=")
WORN = Look(Text("durability 0", "내구도 0"), shapes.plate(), "red", "x")
POSITION = Look(Text("", ""), shapes.text(), "grey", " ")
MOTION = Look(Text("the belt's direction", "벨트가 도는 방향"), shapes.ARROW, "teal")
TRODDEN = Look(Text("loses 1", "내구도 1 감소"), shapes.FRAME, "red", "-")
BARRED = Look(Text("cannot go here", "갈 수 없는 자리"), shapes.CROSS, "red", "!")
EXIT = Look(Text("a robot left here", "로봇이 내린 자리"), shapes.CHECK, "green", "^")


class ConveyorNarration(Narration[Conveyor]):
    def __init__(self, rules: Conveyor) -> None:
        super().__init__(rules)
        panel = Panel(LOWER_NUMBERS + 1, rules.length + 2, paper="none")
        numbers: list[list[Stamp | None]] = filled(panel.rows, panel.columns, None)
        for position in range(2 * rules.length):
            row, column = self.plate_at(position)
            beside = UPPER_NUMBERS if row == UPPER else LOWER_NUMBERS
            numbers[beside][column] = Stamp(POSITION, str(position + 1), size=0.7)
        self.sheet = Sheet(panel, numbers)
        end = panel.columns - 1
        self.arrows = [
            Line([(LOWER + 0.4, 0), (UPPER - 0.4, 0)], MOTION),
            Line([(UPPER - 0.4, end), (LOWER + 0.4, end)], MOTION),
        ]

    def plate_at(self, position: int) -> Cell:
        length = self.rules.length
        return (UPPER, position + 1) if position < length else (LOWER, 2 * length - position)

    def robot_at(self, position: int) -> Cell:
        return ROBOTS, position + 1

    def scene(self) -> Scene:
        rules = self.rules
        pieces: dict[object, Mark] = {}
        for position, durability in enumerate(rules.plates):
            first_at = (position - rules.step) % len(rules.plates)
            plate = Stamp(PLATE if durability else WORN, str(durability))
            pieces["plate", first_at] = Mark(self.plate_at(position), plate)
        for robot, position in rules.robots.items():
            pieces["robot", robot] = Mark(self.robot_at(position), Stamp(ROBOT))
        counters: dict[Text, int | str] = {
            Text("step", "단계"): rules.step,
            Text("worn out", "다 닳은 판"): f"{rules.worn()} / {rules.limit}",
        }
        return canvas(self.sheet, pieces=pieces, lines=self.arrows, counters=counters)

    def started(self) -> Step:
        length = self.rules.length
        return Step(
            Text(
                f"Robots get on at position 1 and leave at position {length}.",
                f"로봇은 1번 자리에서 올리고 {length}번 자리에서 내립니다.",
            )
        )

    def carried(self) -> Step:
        step = self.rules.step
        return Step(
            Text(
                f"Step {step}: the belt turns by one position.",
                f"{step}단계: 벨트가 한 칸 돕니다.",
            )
        )

    def left(self) -> Step:
        length = self.rules.length
        say = Text(
            f"The robot at position {length} leaves at once.",
            f"{length}번 자리에 온 로봇이 곧바로 내립니다.",
        )
        return Step(say, marked([self.robot_at(length - 1)], EXIT))

    def stepped(self, target: int) -> Step:
        say = Text(
            f"A robot walks from {target} to {target + 1}, and that plate loses 1.",
            f"로봇이 {target}번에서 {target + 1}번 자리로 걸어가고, 그 판의 내구도가 1 줄어듭니다.",
        )
        return Step(say, marked([self.plate_at(target)], TRODDEN), focus=self.plate_at(target))

    def blocked(self, target: int) -> Step:
        reason = Text("has a robot on it", "로봇이 있어")
        if self.rules.is_free(target):
            reason = Text("has durability 0", "내구도가 남지 않아")
        say = Text(
            f"The robot at {target} stays: the plate ahead {reason.en}.",
            f"앞의 판에 {reason.ko} {target}번 자리의 로봇은 가만히 있습니다.",
        )
        return Step(say, marked([self.robot_at(target)], BARRED), focus=self.plate_at(target))

    def loaded(self, has_room: bool) -> Step:
        if not has_room:
            say = Text(
                "The plate at position 1 has durability 0, so no robot is put on.",
                "1번 자리의 판은 내구도가 0이라 로봇을 올리지 않습니다.",
            )
            return Step(say, marked([self.robot_at(0)], BARRED))
        say = Text(
            "A robot is put on at position 1, and that plate loses 1.",
            "1번 자리에 로봇을 올리고, 그 판의 내구도가 1 줄어듭니다.",
        )
        return Step(say, marked([self.plate_at(0)], TRODDEN))

    def stopped(self) -> Step:
        worn, limit = self.rules.worn(), self.rules.limit
        return Step(
            Text(
                f"With {counted(worn, 'plate')} at 0 and K = {limit}, the belt stops.",
                f"내구도가 0인 판이 {worn}개로 K = {limit} 이상이므로 벨트가 멈춥니다.",
            )
        )
