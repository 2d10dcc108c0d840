from collections import defaultdict
from collections.abc import Iterator

from solutions.formats.declaring.fields import Data
from solutions.grid import SIDE_NAMES, Cell, Direction, filled, turned
from solutions.language import Text, counted, join, listed
from solutions.problems.fishing_king import looks
from solutions.problems.fishing_king.format import HEADINGS
from solutions.problems.fishing_king.swimming import Shark, Swim, swim
from solutions.replay.frames import Line, Mark, Scene, Stamp, Step, marked
from solutions.replay.rules import Play, Rules

Meetings = dict[Cell, list[int]]  # the sizes that share a cell

MOST_TRACED = 30  # with more sharks than this, wakes and speeds would hide the board
SHORE = -1  # the angler's row


class FishingKing(Rules):
    def __init__(self, data: Data) -> None:
        self.rows: int = data["R"]
        self.columns: int = data["C"]
        self.sharks = {
            size: Shark((r - 1, c - 1), self.heading(direction), speed, size)
            for r, c, speed, direction, size in data["sharks"]
        }
        self.column = self.caught = 0

    def heading(self, direction: int) -> Direction:
        return HEADINGS[direction]

    def under_angler(self) -> list[Shark]:
        below = (shark for shark in self.sharks.values() if shark.cell[1] == self.column)
        return sorted(below, key=lambda shark: (shark.cell[0], -shark.size))

    def hooked(self) -> list[Shark]:
        return self.under_angler()[:1]

    def land(self, shark: Shark) -> None:
        self.caught += shark.size
        del self.sharks[shark.size]

    def line_length(self, shark: Shark) -> int:
        return self.rows if shark.heading[0] else self.columns

    def cells_to_swim(self, shark: Shark) -> int:
        return shark.speed

    def move(self, shark: Shark) -> Swim:
        return swim(shark, self.cells_to_swim(shark), self.line_length(shark))

    def move_all(self) -> list[Swim]:
        swims = [self.move(shark) for shark in self.sharks.values()]
        self.sharks = {it.shark.size: it.shark for it in swims}
        return swims

    def meetings(self) -> Meetings:
        sizes = defaultdict(list)
        for shark in self.sharks.values():
            sizes[shark.cell].append(shark.size)
        return {cell: sorted(here) for cell, here in sizes.items() if len(here) > 1}

    def eat(self, sizes: list[int]) -> None:
        for size in sizes[:-1]:
            del self.sharks[size]

    def play(self) -> Play[int]:
        yield self.tell_start()
        for column in range(self.columns):
            self.column = column
            hooked = self.hooked()
            yield self.tell_cast(hooked)
            for shark in hooked:
                self.land(shark)
            if self.sharks:
                swims = self.move_all()
                meetings = self.meetings()
                yield self.tell_swims(swims, meetings)
                for sizes in meetings.values():
                    self.eat(sizes)
                if meetings:
                    yield self.tell_meals(meetings)
        return self.caught

    def scene(self) -> Scene:
        pieces: dict[object, Mark] = {"angler": Mark((SHORE, self.column), Stamp(looks.ANGLER))}
        speeds: list[list[int | None]] = filled(self.rows, self.columns, None)
        for size, shark in sorted(self.sharks.items()):
            pieces[size] = Mark(shark.cell, Stamp(looks.SHARK, str(size), shark.heading))
            if len(self.sharks) <= MOST_TRACED:
                speeds[shark.cell[0]][shark.cell[1]] = shark.speed
        counters = {
            Text("caught", "잡은 크기"): self.caught,
            Text("sharks", "상어"): len(self.sharks),
        }
        return Scene(speeds, looks.speed_tag, pieces, counters=counters)

    def tell_start(self) -> Step:
        return Step(
            Text(
                f"The angler is at column 1. The sea holds {counted(len(self.sharks), 'shark')}.",
                f"낚시왕이 1열에 도착합니다. 상어는 {len(self.sharks):,}마리입니다.",
            )
        )

    def tell_cast(self, hooked: list[Shark]) -> Step:
        column, boat = self.column + 1, (SHORE, self.column)
        end = hooked[-1].cell if hooked else (self.rows - 1, self.column)
        say = Text(
            f"Column {column} has no shark to catch.", f"{column}열에는 잡을 상어가 없습니다."
        )
        if hooked:
            sizes = [shark.size for shark in hooked]
            say = Text(
                f"In column {column} the angler catches from the top: size {listed(sizes)}.",
                f"{column}열의 맨 위에서 크기가 {', '.join(map(str, sizes))}인 상어를 잡습니다.",
            )
        hooks = marked((shark.cell for shark in hooked), looks.HOOKED)
        return Step(say, hooks, [Line([boat, end], looks.CAST)], focus=end)

    def tell_swims(self, swims: list[Swim], meetings: Meetings) -> Step:
        say = Text(
            "The sharks swim at once, and none turns.",
            "상어가 동시에 헤엄치고, 벽에서 돌아서는 상어는 없습니다.",
        )
        if turning := [it for it in swims if it.turns]:
            shown = max(turning, key=lambda it: it.turns)
            shark, side = shown.shark, SIDE_NAMES[shown.shark.heading]
            say = Text(
                f"The sharks swim at once. Size {shark.size} covers {counted(shark.speed, 'cell')}"
                f" with {counted(shown.turns, 'turn')}, and ends at {self.at(shark.cell)} "
                f"heading {side.en}.",
                f"상어가 동시에 헤엄칩니다. 크기 {shark.size} 상어는 {shark.speed:,}칸을 가며 "
                f"{shown.turns:,}번 돌아서고, {self.at(shark.cell)}에서 {side.ko}을 향합니다.",
            )
        traced = [it for it in swims if it.shark.speed] if len(swims) <= MOST_TRACED else []
        bounces = [mark for it in traced for mark in self.bounces(it)]
        wakes = [Line([[it.start, *it.walls][-1], it.shark.cell], looks.WAKE) for it in traced]
        return Step(say, bounces + marked(meetings, looks.MEETING), wakes)

    def bounces(self, swum: Swim) -> Iterator[Mark]:
        side = swum.shark.heading
        for wall in reversed(swum.walls):
            side = turned(side, 180)
            yield Mark(wall, Stamp(looks.BOUNCE, heading=side))

    def tell_meals(self, meetings: Meetings) -> Step:
        meals = [self.tell_meal(cell, sizes) for cell, sizes in list(meetings.items())[:2]]
        if more := len(meetings) - len(meals):
            meals.append(
                Text(
                    f"The same happens in {counted(more, 'more cell')}.",
                    f"다른 {more:,}칸에서도 가장 큰 상어만 남습니다.",
                )
            )
        return Step(join(meals), marked(meetings, looks.MEETING))

    def tell_meal(self, cell: Cell, sizes: list[int]) -> Text:
        *eaten, largest = sizes
        return Text(
            f"At {self.at(cell)} size {largest} eats size {listed(eaten)}.",
            f"{self.at(cell)}에서 크기 {largest} 상어가 크기 {', '.join(map(str, eaten))} 상어를 "
            "잡아먹습니다.",
        )
