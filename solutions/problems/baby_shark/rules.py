from collections.abc import Iterator

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, Direction, copied, find, neighbours, rings
from solutions.language import Text, counted, join, josa
from solutions.problems.baby_shark import looks
from solutions.replay.frames import Line, Mark, Scene, Stamp, Step, marked
from solutions.replay.rules import Play, Rules

Rings = list[list[Cell]]  # the cells 0 seconds from the shark, 1 second, and so on


class BabyShark(Rules):
    def __init__(self, data: Data) -> None:
        self.sea: list[list[int]] = copied(data["sea"])
        [self.shark] = find(self.sea, 9)
        self.heading: Direction = (0, 1)
        self.size, self.eaten, self.seconds = 2, 0, 0
        self.clear_start()

    def clear_start(self) -> None:
        self.sea[self.shark[0]][self.shark[1]] = 0

    def can_pass(self, fish: int) -> bool:
        return fish <= self.size

    def can_eat(self, fish: int) -> bool:
        return 0 < fish < self.size

    def choose(self, nearest: list[Cell]) -> Cell:
        top = min(row for row, _ in nearest)
        return top, min(column for row, column in nearest if row == top)

    def grow(self) -> None:
        if self.eaten == self.size:
            self.size, self.eaten = self.size + 1, 0

    def fish_at(self, cell: Cell) -> int:
        return self.sea[cell[0]][cell[1]]

    def food_is_left(self) -> bool:
        return any(map(self.can_eat, set().union(*self.sea)))

    def next_to(self, cell: Cell) -> list[Cell]:
        around = sorted(neighbours(self.sea, cell))
        return [near for near in around if self.can_pass(self.fish_at(near))]

    def route(self, searched: Rings, target: Cell) -> list[Cell]:
        """A shortest way, from its first step to the target."""
        way = [target]
        for ring in reversed(searched[1:-1]):
            way.append(next(cell for cell in self.next_to(way[-1]) if cell in ring))
        return way[::-1]

    def search(self) -> Play[list[Cell]]:
        """The route to the next meal; empty if there is none."""
        searched: Rings = []
        for ring in rings([self.shark], self.next_to):
            searched.append(ring)
            if nearest := [cell for cell in ring if self.can_eat(self.fish_at(cell))]:
                target = self.choose(nearest)
                yield self.tell_choice(searched, nearest, target)
                return self.route(searched, target)
            if len(searched) > 1 and self.food_is_left():
                yield self.tell_ring(searched)
        yield self.tell_hunger(searched)
        return []

    def play(self) -> Play[int]:
        yield Step(Text("The shark starts at size 2.", "아기 상어의 처음 크기는 2입니다."))
        while route := (yield from self.search()):
            for index, cell in enumerate(route, 1):
                self.heading = cell[0] - self.shark[0], cell[1] - self.shark[1]
                self.shark, self.seconds = cell, self.seconds + 1
                if index < len(route):
                    yield self.tell_swim(route[index - 1 :])
            fish, size = self.fish_at(self.shark), self.size
            self.sea[self.shark[0]][self.shark[1]] = 0
            self.eaten += 1
            yield self.tell_meal(fish)
            self.grow()
            if self.size > size:
                yield self.tell_growth()
        return self.seconds

    def scene(self) -> Scene:
        sizes = {fish for row in self.sea for fish in row if fish}
        stamps = {fish: self.stamp_of(fish) for fish in sizes}
        board = [[stamps.get(fish) for fish in row] for row in self.sea]
        shark = Mark(self.shark, Stamp(looks.SHARK, str(self.size), self.heading))
        counters: dict[Text, int | str] = {
            Text("seconds", "시간(초)"): self.seconds,
            Text("size", "크기"): self.size,
            Text("eaten", "먹은 수"): f"{self.eaten}/{self.size}",
        }
        return Scene(board, lambda stamp: stamp, {"shark": shark}, counters=counters)

    def stamp_of(self, fish: int) -> Stamp:
        too_big = looks.EQUAL if fish == self.size else looks.LARGER
        return Stamp(looks.SMALLER if fish < self.size else too_big, str(fish))

    def search_marks(self, searched: Rings, framed: bool = False) -> Iterator[Mark]:
        for seconds, ring in enumerate(searched[1:], 1):
            for cell in sorted(ring):
                yield Mark(cell, Stamp(looks.SEARCHED, "" if self.fish_at(cell) else str(seconds)))
        if framed:
            yield from marked(sorted(searched[-1]), looks.RING)

    def tell_ring(self, searched: Rings) -> Step:
        away, count = len(searched) - 1, len(searched[-1])
        say = Text(
            f"{counted(away, 'second')} away: {counted(count, 'cell')}, nothing to eat.",
            f"거리가 {away}인 칸은 {count}개이고, 먹을 물고기는 없습니다.",
        )
        return Step(say, self.search_marks(searched, framed=True), focus=self.shark)

    def tell_choice(self, searched: Rings, nearest: list[Cell], target: Cell) -> Step:
        away, place = len(searched) - 1, self.at(target)
        others = sorted(set(nearest) - {target})
        say = Text(
            f"{counted(away, 'second')} away: one fish to eat, at {place}.",
            f"거리 {away}에 있는 먹이는 {place}의 물고기 한 마리뿐입니다.",
        )
        if others:
            why = Text("the one", "그중 ")
            if target < others[0] and target[0] == others[0][0]:
                why = Text("the leftmost of the topmost,", "가장 위쪽 중에서도 가장 왼쪽인 ")
            elif target < others[0]:
                why = Text("the topmost,", "가장 위쪽인 ")
            say = Text(
                f"{counted(away, 'second')} away: {len(nearest)} fish to eat. "
                f"The shark picks {why.en} at {place}.",
                f"거리 {away}에 먹이가 {len(nearest)}마리 있습니다. "
                f"{why.ko}{place}의 물고기를 고릅니다.",
            )
        picks = [*marked(others, looks.PASSED_OVER), Mark(target, Stamp(looks.CHOSEN))]
        return Step(say, [*self.search_marks(searched), *picks], focus=target)

    def tell_swim(self, rest: list[Cell]) -> Step:
        place = self.at(self.shark)
        say = Text(f"The shark swims to {place}.", f"상어가 {place} 칸으로 헤엄칩니다.")
        if self.fish_at(self.shark) == self.size:
            say = Text(
                f"The shark passes over the fish at {place}, which is its own size.",
                f"{place}의 물고기는 상어와 크기가 같아서 먹지 못하고 지나갑니다.",
            )
        target = marked(rest[-1:], looks.CHOSEN)
        return Step(say, target, [Line(rest, looks.ROUTE)], focus=self.shark)

    def tell_meal(self, fish: int) -> Step:
        say = Text(
            f"After {counted(self.seconds, 'second')} it eats the fish of size {fish} "
            f"at {self.at(self.shark)}.",
            f"{self.seconds}초에 {self.at(self.shark)}에서 크기 {fish}인 물고기를 먹습니다.",
        )
        return Step(say, focus=self.shark)

    def tell_growth(self) -> Step:
        old = self.size - 1
        say = Text(
            f"That makes {old} fish, so the shark grows to size {self.size}.",
            f"{old}마리를 채웠으므로 크기가 {josa(self.size, '으로/로')} 커집니다.",
        )
        if any(old in row for row in self.sea):
            food = Text(f"Fish of size {old} are food now.", f"이제 크기 {old}도 먹을 수 있습니다.")
            say = join([say, food])
        return Step(say, marked([self.shark], looks.GROWN), focus=self.shark)

    def tell_hunger(self, searched: Rings) -> Step:
        if not self.food_is_left():
            say = Text("No fish that it could eat is left.", "먹을 수 있는 물고기가 더 없습니다.")
            return Step(say, focus=self.shark)
        say = Text(
            "There is still food, but the shark cannot get to it.",
            "먹이가 남아 있지만 거기까지 갈 길이 없습니다.",
        )
        return Step(say, self.search_marks(searched), focus=self.shark)
