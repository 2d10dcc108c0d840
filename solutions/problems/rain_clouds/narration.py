from solutions.grid import ARROWS, Cell, Direction, ahead
from solutions.language import Text, counted, josa
from solutions.problems.rain_clouds.rules import RainClouds
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Scene, Shape, Stamp, Step, marked
from solutions.replay.narration import Narration

PUDDLE = Shape(
    '<rect class="body" stroke-width="0" x="5" y="5" width="90" height="90" rx="16"/>',
    covers=True,
    label=(50, 54, 70),
)
PUFF = Shape(
    '<path class="body" d="M30 52A13 13 0 0 1 29 26A19 19 0 0 1 64 19A17 17 0 1 1 74 52Z"/>'
)

WATER = Look(Text("water", "물"), PUDDLE, "blue", "~")
CLOUD = Look(Text("cloud", "구름"), PUFF, "white", "C")
RAINED = Look(Text("rained on in this turn", "이번 턴에 비가 내린 칸"), shapes.FRAME, "purple")
SOURCE = Look(Text("a diagonal cell with water", "물이 있는 대각선 칸"), shapes.ARROW, "orange")


def puddle(water: int) -> Stamp | None:
    shade = min(1, (water.bit_length() + 2) / 10)
    return Stamp(WATER, str(water), strength=shade) if water else None


class CloudsNarration(Narration[RainClouds]):
    def scene(self) -> Scene:
        rules = self.rules
        # Clouds that form at the end of a turn keep their keys for the next turn's drift.
        clouds = {index: Mark(cell, Stamp(CLOUD)) for index, cell in enumerate(rules.clouds)}
        counters = {Text("turn", "턴"): rules.turn, Text("total water", "물의 합"): rules.total()}
        return Scene(rules.water, puddle, clouds, counters=counters)

    def started(self) -> Step:
        return Step(
            Text("Four clouds start at the bottom left.", "구름 네 개가 왼쪽 아래에서 시작합니다.")
        )

    def moved(self, before: list[Cell], way: Direction, steps: int) -> Step:
        turn = self.rules.turn
        if not before:
            return Step(
                Text(f"Turn {turn}: there is no cloud.", f"{turn}번째 턴: 구름이 없습니다.")
            )
        trips = list(zip(before, self.rules.clouds))
        wrapping = [(old, new) for old, new in trips if ahead(old, way, steps) != new]
        start, end = map(self.at, (wrapping or trips)[0])
        how = Text("wraps round", "가장자리를 넘어") if wrapping else Text("goes", "곧장")
        return Step(
            Text(
                f"Turn {turn}: the clouds drift {counted(steps, 'cell')} {ARROWS[way]}. "
                f"The one at {start} {how.en} to {end}.",
                f"{turn}번째 턴: 구름이 {ARROWS[way]} 방향으로 {steps}칸 이동합니다. "
                f"{start}의 구름은 {how.ko} {josa(end, '으로/로')} 갑니다.",
            )
        )

    def rained(self) -> Step | None:
        say = Text(
            "Each cloud adds 1 to its cell, and vanishes.",
            "구름마다 제 칸의 물을 1 늘리고 사라집니다.",
        )
        return Step(say, marked(self.rules.rained, RAINED)) if self.rules.rained else None

    def copied(self, sources: dict[Cell, list[Cell]]) -> Step | None:
        if not sources:
            return None
        cell = max(sources, key=lambda it: len(sources[it]))
        gain = len(sources[cell])
        say = Text(
            f"Each of those cells gains 1 for each wet diagonal. {self.at(cell)} gains {gain}.",
            "비가 내린 칸은 물이 있는 대각선 칸의 수만큼 물이 늘어납니다. "
            f"{josa(self.at(cell), '은/는')} {gain}만큼 늘어납니다.",
        )
        arrows = [Line([source, cell], SOURCE) for source in sources[cell]]
        return Step(say, marked(sources, RAINED), arrows, focus=cell)

    def formed(self) -> Step:
        count = len(self.rules.clouds)
        say = Text("No new cloud forms.", "새로 생기는 구름이 없습니다.")
        if count:
            say = Text(
                f"New clouds take 2 each from {counted(count, 'cell')}.",
                f"{count:,}칸에서 물이 2씩 줄고 구름이 생깁니다.",
            )
        return Step(say, marked(self.rules.rained, RAINED))
