from collections.abc import Iterator

from solutions.grid import SIDE_NAMES, Cell, filled, turned
from solutions.language import Text, counted, join, listed
from solutions.problems.fishing_king.rules import FishingKing, Meetings, Shark, Swim
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Scene, Shape, Stamp, Step, marked
from solutions.replay.narration import Narration

MOST_TRACED = 30  # with more sharks than this, wakes and speeds would hide the board
SHORE = -1  # the angler's row

BOAT = Shape(
    '<path class="edge" stroke-width="4" d="M44 52L86 12V44"/>'
    '<path class="deep" d="M22 72V54Q22 42 35 42Q48 42 48 54V72Z"/>'
    '<circle class="body" cx="35" cy="31" r="11"/>'
    '<path class="deep" d="M16 26L35 8L54 26Z"/>'
    '<path class="body" d="M5 70H95Q88 94 70 94H30Q12 94 5 70Z"/>'
)
CORNER_TAG = Shape(
    '<rect class="tint" x="3" y="61" width="40" height="36" rx="9"/>', label=(23, 80, 36)
)
SPLASH = Shape('<path class="edge" stroke-width="9" d="M14 12Q50 -4 86 12"/>', turns=True)

ANGLER = Look(Text("angler", "낚시왕"), BOAT, "brown", "A")
SHARK = Look(Text("shark (and its size)", "상어(크기)"), shapes.SHARK, "blue", "S")
SPEED = Look(Text("its speed", "속력"), CORNER_TAG, "green")
CAST = Look(Text("fishing line", "낚싯줄"), shapes.DASHED, "brown")
HOOKED = Look(Text("caught", "잡힘"), shapes.TARGET, "orange", "!")
WAKE = Look(Text("way swum", "헤엄친 길"), shapes.ARROW, "teal")
BOUNCE = Look(Text("turned at this wall", "방향을 바꾼 벽"), SPLASH, "orange")
MEETING = Look(Text("sharks in one cell", "한 칸에 모인 상어"), shapes.FRAME, "red", "*")


def speed_tag(speed: int | None) -> Stamp | None:
    return None if speed is None else Stamp(SPEED, str(speed))


class FishingNarration(Narration[FishingKing]):
    def scene(self) -> Scene:
        pieces: dict[object, Mark] = {"angler": Mark((SHORE, self.rules.column), Stamp(ANGLER))}
        speeds: list[list[int | None]] = filled(self.rules.rows, self.rules.columns, None)
        for size, shark in sorted(self.rules.sharks.items()):
            pieces[size] = Mark(shark.cell, Stamp(SHARK, str(size), shark.heading))
            if len(self.rules.sharks) <= MOST_TRACED:
                speeds[shark.cell[0]][shark.cell[1]] = shark.speed
        counters = {
            Text("caught", "잡은 크기"): self.rules.caught,
            Text("sharks", "상어"): len(self.rules.sharks),
        }
        return Scene(speeds, speed_tag, pieces, counters=counters)

    def started(self) -> Step:
        count = len(self.rules.sharks)
        return Step(
            Text(
                f"The angler is at column 1. The sea holds {counted(count, 'shark')}.",
                f"낚시왕이 1열에 도착합니다. 상어는 {count:,}마리입니다.",
            )
        )

    def cast(self, hooked: list[Shark]) -> Step:
        column, boat = self.rules.column + 1, (SHORE, self.rules.column)
        end = hooked[-1].cell if hooked else (self.rules.rows - 1, self.rules.column)
        say = Text(
            f"Column {column} has no shark to catch.", f"{column}열에는 잡을 상어가 없습니다."
        )
        if hooked:
            sizes = [shark.size for shark in hooked]
            say = Text(
                f"In column {column} the angler catches from the top: size {listed(sizes)}.",
                f"{column}열의 맨 위에서 크기가 {', '.join(map(str, sizes))}인 상어를 잡습니다.",
            )
        hooks = marked((shark.cell for shark in hooked), HOOKED)
        return Step(say, hooks, [Line([boat, end], CAST)], focus=end)

    def swam(self, swims: list[Swim], meetings: Meetings) -> Step | None:
        if not swims:
            return None
        say = Text(
            "The sharks swim at once, and none turns.",
            "상어가 동시에 헤엄치고, 벽에서 돌아서는 상어는 없습니다.",
        )
        if turning := [it for it in swims if it.turns]:
            shown = max(turning, key=lambda it: it.turns)
            shark, side = shown.shark, SIDE_NAMES[shown.shark.heading]
            say = Text(
                f"The sharks swim at once. Size {shark.size} covers {counted(shark.speed, 'cell')}"
                f" with {counted(shown.turns, 'U-turn')}, and ends at {self.at(shark.cell)} "
                f"heading {side.en}.",
                f"상어가 동시에 헤엄칩니다. 크기 {shark.size} 상어는 {shark.speed:,}칸을 가며 "
                f"{shown.turns:,}번 돌아서고, {self.at(shark.cell)}에서 {side.ko}을 향합니다.",
            )
        traced = [it for it in swims if it.shark.speed] if len(swims) <= MOST_TRACED else []
        bounces = [mark for it in traced for mark in self.bounces(it)]
        wakes = [Line([[it.start, *it.walls][-1], it.shark.cell], WAKE) for it in traced]
        return Step(say, bounces + marked(meetings, MEETING), wakes)

    def bounces(self, swum: Swim) -> Iterator[Mark]:
        side = swum.shark.heading
        for wall in reversed(swum.walls):
            side = turned(side, 180)
            yield Mark(wall, Stamp(BOUNCE, heading=side))

    def ate(self, meetings: Meetings) -> Step | None:
        if not meetings:
            return None
        meals = [self.meal(cell, sizes) for cell, sizes in list(meetings.items())[:2]]
        if more := len(meetings) - len(meals):
            meals.append(
                Text(
                    f"The same happens in {counted(more, 'more cell')}.",
                    f"다른 {more:,}칸에서도 가장 큰 상어만 남습니다.",
                )
            )
        return Step(join(meals), marked(meetings, MEETING))

    def meal(self, cell: Cell, sizes: list[int]) -> Text:
        *eaten, largest = sizes
        return Text(
            f"At {self.at(cell)} size {largest} eats size {listed(eaten)}.",
            f"{self.at(cell)}에서 크기 {largest} 상어가 크기 {', '.join(map(str, eaten))} 상어를 "
            "잡아먹습니다.",
        )
