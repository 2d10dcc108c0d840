from typing import NamedTuple

from solutions.grid import SIDE_NAMES, Cell, Direction, ahead, placed, turned
from solutions.language import Text, counted, join, josa, listed
from solutions.problems.whale.rules import ROCK, SEA, Distances, Whale
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Scene, Shape, Stamp, Step, marked
from solutions.replay.narration import Narration, tie_break

# Seen from above, so that the whale's own left and right can be read off the picture.
CALF = Shape(
    '<path class="deep" d="M30 38L7 58L33 55ZM70 38L93 58L67 55Z'
    'M50 72Q28 76 24 95Q42 94 50 87Q58 94 76 95Q72 76 50 72Z"/>'
    '<path class="body" d="M50 5C84 5 80 46 55 79H45C20 46 16 5 50 5Z"/>'
    '<circle class="white" cx="38" cy="23" r="6"/><circle class="black" cx="38" cy="21" r="3"/>'
    '<circle class="white" cx="62" cy="23" r="6"/><circle class="black" cx="62" cy="21" r="3"/>',
    turns=True,
)
BOULDER = Shape(
    '<path class="body" d="M7 88L15 46L38 14L66 20L86 48L93 88Z"/>'
    '<path class="detail" d="M38 14L46 48L66 62M46 48L30 70"/>'
)
WAVES = Shape(
    '<path class="edge" stroke-width="4" opacity=".6" '
    'd="M22 42Q36 28 50 42T78 42M22 62Q36 48 50 62T78 62"/>'
)

WHALE = Look(Text("whale", "고래"), CALF, "blue", "W")
REEF = Look(Text("rock", "암초"), BOULDER, "grey", "#")
UNVISITED = Look(Text("unvisited sea", "방문하지 않은 바다"), WAVES, "blue", "~")
VISITED = Look(Text("visited (in this order)", "방문한 바다(순서)"), shapes.FLOOR, "teal", "_")
FROM_WHALE = Look(Text("steps from the whale", "고래로부터의 거리"), shapes.CARD, "yellow", "?")
TO_TARGET = Look(Text("steps to the target", "목적지까지의 거리"), shapes.DISC, "green", ">")
TARGET = Look(Text("target", "목적지"), shapes.TARGET, "red", "X")
PASSED_OVER = Look(Text("not chosen", "고르지 않은 칸"), shapes.FRAME, "orange")
ROUTE = Look(Text("the swim so far", "헤엄쳐 온 길"), shapes.PLAIN, "red")

# By degrees clockwise from the whale's heading.
OWN_SIDES = {
    0: Text("ahead", "앞"),
    -90: Text("to its left", "자신의 왼쪽"),
    90: Text("to its right", "자신의 오른쪽"),
    180: Text("behind", "뒤"),
}


class Labelled(NamedTuple):
    """What a cell shows in place of its value in the input."""

    look: Look
    label: str = ""


def water(value: int | Labelled) -> Stamp:
    if isinstance(value, Labelled):
        return Stamp(value.look, value.label)
    return Stamp(REEF if value == ROCK else UNVISITED)


def labelled(look: Look, numbers: dict[Cell, int]) -> dict[Cell, Labelled]:
    return {cell: Labelled(look, str(number)) for cell, number in numbers.items()}


def own_side(faced: Direction, way: Direction) -> Text:
    return next(name for degrees, name in OWN_SIDES.items() if turned(faced, degrees) == way)


class WhaleNarration(Narration[Whale]):
    def __init__(self, rules: Whale) -> None:
        super().__init__(rules)
        self.distances: dict[Cell, Labelled] = {}  # shown instead of the order during a swim
        self.route: list[Cell] = []

    def scene(self) -> Scene:
        rules = self.rules
        shown: dict[Cell, int | Labelled] = dict.fromkeys(rules.sea, SEA)
        if self.distances:
            shown |= dict.fromkeys(rules.visited, Labelled(VISITED)) | self.distances
        else:
            shown |= labelled(VISITED, rules.visited)
        whale = Mark(rules.cell, Stamp(WHALE, heading=rules.heading))
        counters = {
            Text("visited", "방문한 칸"): len(rules.visited),
            Text("to go", "남은 칸"): len(rules.sea) - len(rules.visited),
        }
        board = placed(rules.size, rules.size, ROCK, shown)
        return Scene(board, water, {"whale": whale}, counters=counters)

    def started(self) -> Step:
        cell, side = self.rules.cell, SIDE_NAMES[self.rules.heading]
        say = Text(
            f"The whale starts at {self.at(cell)}, facing {side.en}. That is its first visit.",
            f"고래가 {self.at(cell)}에서 {side.ko}을 보고 출발합니다. 첫 번째로 방문한 칸입니다.",
        )
        return Step(say, focus=cell)

    def stepped(self, before: Cell, faced: Direction, ways: list[Direction]) -> Step:
        cell, facing = self.rules.cell, SIDE_NAMES[self.rules.heading]
        sides = [own_side(faced, way) for way in ways]
        english, korean = listed(side.en for side in sides), join(sides, ", ").ko
        say = Text(
            f"Unvisited sea lies {english}. It steps to {self.at(cell)} and faces {facing.en}.",
            f"{korean}에 방문하지 않은 바다가 있습니다. "
            f"{self.at(cell)} 칸으로 가서 {facing.ko}을 봅니다.",
        )
        return Step(say, marked((ahead(before, way) for way in ways[1:]), PASSED_OVER), focus=cell)

    def targeted(self, steps: Distances) -> Step:
        target = self.rules.target
        place, far = self.at(target), steps[target]
        tied = sorted(it for it in filter(self.rules.is_unvisited, steps) if steps[it] == far)
        verdict = Text(
            f"The nearest unvisited sea is {place}, {far} steps away.",
            f"방문하지 않은 바다 중에서는 거리가 {far}인 {josa(place, '이/가')} 가장 가깝습니다.",
        )
        if len(tied) > 1:
            why = tie_break(target, tied)
            verdict = Text(
                f"{len(tied)} unvisited cells tie at {far} steps. The target is {place}{why.en}.",
                f"거리가 {far}인 {len(tied)}칸 중 {why.ko}{josa(place, '이/가')} 목적지입니다.",
            )
        lead = Text("No neighbour is unvisited sea.", "이웃한 칸에는 새로 갈 곳이 없습니다.")
        self.distances = labelled(FROM_WHALE, steps)
        del self.distances[self.rules.cell]
        rivals = marked((cell for cell in tied if cell != target), PASSED_OVER)
        return Step(join([lead, verdict]), rivals + marked([target], TARGET), focus=target)

    def measured(self, steps: Distances) -> Step:
        cell, target = self.rules.cell, self.rules.target
        self.distances, self.route = labelled(TO_TARGET, steps), [cell]
        say = Text(
            f"The numbers now count the steps to {self.at(target)}. "
            f"The whale has {counted(steps[cell], 'step')} to swim.",
            f"이제 숫자는 {self.at(target)}까지의 거리입니다. {steps[cell]}칸을 가야 합니다.",
        )
        return Step(say, marked([target], TARGET), focus=cell)

    def stroked(self, before: Cell, ways: list[Direction]) -> Step:
        cell = self.rules.cell
        self.route.append(cell)
        taken = next(SIDE_NAMES[way] for way in ways if ahead(before, way) == cell)
        say = Text(
            f"It swims {taken.en}, the only way that leads nearer.",
            f"가까워지는 방향은 {taken.ko}뿐이라 그쪽으로 헤엄칩니다.",
        )
        if len(ways) > 1:
            sides = [SIDE_NAMES[way] for way in ways]
            say = Text(
                f"{listed(side.en for side in sides).capitalize()} lead nearer, "
                f"and it prefers {taken.en}.",
                f"{join(sides, ', ').ko} 모두 가까워지는 방향이고, 그중 {taken.ko}이 먼저입니다.",
            )
        rivals = [near for way in ways if (near := ahead(before, way)) != cell]
        marks = marked(rivals, PASSED_OVER) + marked([self.rules.target], TARGET)
        return Step(say, marks, [Line(list(self.route), ROUTE)], focus=cell)

    def arrived(self) -> Step:
        cell, side = self.rules.cell, SIDE_NAMES[self.rules.heading]
        self.distances = {}
        say = Text(
            f"It has reached {self.at(cell)}, visit {len(self.rules.visited):,}, facing {side.en}.",
            f"{self.at(cell)}에 도착해 {side.ko}을 봅니다. "
            f"{len(self.rules.visited):,}번째로 방문한 칸입니다.",
        )
        return Step(say, focus=cell)
