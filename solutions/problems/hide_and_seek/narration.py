from collections.abc import Sequence

from solutions.grid import SIDE_NAMES, Cell, Direction, ahead, placed
from solutions.language import Text, counted, join, listed
from solutions.problems.hide_and_seek.rules import ALARM, HideAndSeek, Runner
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Scene, Shape, Stamp, Step, marked
from solutions.replay.layouts import packed
from solutions.replay.narration import Narration

# Broad, so that it still shows round a runner who stands under it.
CANOPY = Shape(
    '<path class="deep" d="M42 76H58V97H42Z"/>'
    '<path class="body" d="M24 82A22 22 0 0 1 9 44A20 20 0 0 1 28 16A26 26 0 0 1 72 16'
    'A20 20 0 0 1 91 44A22 22 0 0 1 76 82Z"/>',
    covers=True,
)
EYE = Shape(
    '<path class="body" d="M50 5L80 44A35 35 0 1 1 20 44Z"/>'
    '<circle class="white" cx="50" cy="58" r="20"/><circle class="black" cx="50" cy="50" r="10"/>',
    turns=True,
)
LIT = shapes.FLOOR._replace(art=shapes.FLOOR.art + shapes.FRAME.art)

SEEKER = Look(Text("seeker", "술래"), EYE, "red", "S")
RUNNER = Look(Text("runner", "도망자"), shapes.DISC, "blue", "r")
TREE = Look(Text("tree", "나무"), CANOPY, "green", "T")
SPIRAL = Look(Text("the seeker's spiral", "술래의 나선"), shapes.PLAIN, "grey")
NEAR = Look(Text(f"within distance {ALARM}", f"거리 {ALARM} 이하"), shapes.FLOOR, "purple")
STEP = Look(Text("a runner's step", "도망자의 이동"), shapes.ARROW, "blue")
SEARCHED = Look(Text("in sight", "시야"), LIT, "orange")
SHADED = Look(Text("in sight, but hidden", "시야 안이지만 가려진 칸"), shapes.HATCH, "orange")
FOUND = Look(Text("found here", "잡힌 곳"), shapes.BURST, "yellow", "*")

MOST_NAMED = 4


def named(runners: Sequence[Runner]) -> Text:
    """As the subject of a sentence; the Korean ends in a consonant."""
    numbers = [str(runner.number) for runner in runners]
    if len(numbers) > MOST_NAMED:
        return Text(f"{len(numbers)} runners", f"도망자 {len(numbers)}명")
    noun = "Runners" if numbers[1:] else "Runner"
    return Text(f"{noun} {listed(numbers)}", f"도망자 {', '.join(numbers)}번")


def about(runners: Sequence[Runner], one: str, several: str, korean: str) -> list[Text]:
    """A sentence about these runners, unless there are none."""
    if not runners:
        return []
    who = named(runners)
    return [Text(f"{who.en} {several if runners[1:] else one}.", f"{who.ko}{korean}.")]


def bends(route: Sequence[Cell]) -> list[Cell]:
    """The same line, without the cells where it goes straight on."""
    triples = zip(route, route[1:], route[2:])
    turning = [cell for last, cell, then in triples if last[0] != then[0] and last[1] != then[1]]
    return [route[0], *turning, route[-1]]


def tile(has_tree: bool) -> Stamp | None:
    return Stamp(TREE) if has_tree else None


class SeekerNarration(Narration[HideAndSeek]):
    def __init__(self, rules: HideAndSeek) -> None:
        super().__init__(rules)
        self.wood = placed(rules.size, rules.size, False, dict.fromkeys(rules.trees, True))
        self.spiral = Line(bends(rules.route), SPIRAL)

    def scene(self) -> Scene:
        rules = self.rules
        counters = {
            Text("turn", "턴"): rules.turn,
            Text("runners", "도망자"): len(rules.runners),
            Text("score", "점수"): rules.score,
        }
        return Scene(self.wood, tile, self.pieces(), [self.spiral], counters)

    def pieces(self) -> dict[int, Mark]:
        """By the runners' numbers, with 0 for the seeker."""
        rules = self.rules
        crowds = {rules.seeker: {0: Stamp(SEEKER, heading=rules.facing, size=0.85)}}
        for it in rules.runners:
            stamp = Stamp(RUNNER, str(it.number), it.heading, size=0.8)
            crowds.setdefault(it.cell, {})[it.number] = stamp
        pieces: dict[int, Mark] = {}
        for cell, crowd in crowds.items():
            stamps = list(crowd.values())
            pieces.update(zip(crowd, packed(cell, stamps) if stamps[1:] else [Mark(cell, *stamps)]))
        return pieces

    def sight(self) -> list[Mark]:
        searched = self.rules.searched_cells()
        shaded = [cell for cell in self.rules.sight() if cell not in searched]
        return marked(searched, SEARCHED) + marked(shaded, SHADED)

    def started(self) -> Step:
        steps = len(self.rules.route) - 1
        say = Text(
            f"The seeker starts at the centre, facing up. (1, 1) is {steps:,} steps away.",
            f"술래는 중앙에서 위쪽을 보고 시작합니다. (1, 1)까지는 {steps:,}걸음입니다.",
        )
        return Step(say, focus=self.rules.seeker)

    def fled(
        self, alarmed: list[Runner], starts: dict[int, Cell], reversing: list[Runner]
    ) -> Step | None:
        rules = self.rules
        if not alarmed:
            return None
        stepping = [it for it in alarmed if it.cell != starts[it.number]]
        standing = [it for it in alarmed if it not in stepping]
        blocked = [it for it in standing if ahead(it.cell, it.heading) == rules.seeker]
        sentences = [
            Text(
                f"Turn {rules.turn}: {counted(len(alarmed), 'runner')} in range.",
                f"{rules.turn}턴: 술래 가까이에 {len(alarmed)}명이 있습니다.",
            ),
            *about(reversing, "reverses at the edge", "reverse at the edge", "은 뒤로 돕니다"),
            *about(stepping, "steps ahead", "step ahead", "이 한 칸 갑니다"),
            *about(
                blocked,
                "is blocked by the seeker",
                "are blocked by the seeker",
                "은 술래에게 막힙니다",
            ),
        ]
        span = range(-ALARM, ALARM + 1)
        square = (ahead(rules.seeker, (down, right)) for down in span for right in span)
        near = [cell for cell in square if rules.is_inside(cell) and rules.is_alarmed(cell)]
        steps = [Line([starts[it.number], it.cell], STEP) for it in stepping]
        return Step(join(sentences), marked(near, NEAR), steps, focus=rules.seeker)

    def walked(self, came: Direction) -> Step:
        rules = self.rules
        place, side = self.at(rules.seeker), SIDE_NAMES[rules.facing]
        if rules.facing == came:
            facing = Text(f"still faces {side.en}", f"그대로 {side.ko}을 봅니다")
        elif rules.walked == 0:
            facing = Text(
                f"turns round at once to face {side.en}", f"곧바로 뒤로 돌아 {side.ko}을 봅니다"
            )
        else:
            facing = Text(f"turns to face {side.en}", f"방향을 틀어 {side.ko}을 봅니다")
        say = Text(
            f"Turn {rules.turn}: the seeker steps to {place}, and {facing.en}.",
            f"{rules.turn}턴: 술래가 {place} 칸으로 가서 {facing.ko}.",
        )
        return Step(say, self.sight(), focus=rules.seeker)

    def looked(self, found: list[Runner], points: int) -> Step | None:
        rules = self.rules
        sight = rules.sight()
        hidden = [it for it in rules.runners if it.cell in sight]
        if not found and not hidden:
            return None
        worth = counted(points, "point")
        sentences = [
            *about(
                found,
                f"is found, for {worth}",
                f"are found, for {worth}",
                f"을 잡아 {points:,}점을 얻습니다",
            ),
            *about(hidden, "stays hidden", "stay hidden", "은 가려져 보이지 않습니다"),
        ]
        bursts = marked(dict.fromkeys(it.cell for it in found), FOUND)
        return Step(join(sentences), self.sight() + bursts, focus=rules.seeker)
