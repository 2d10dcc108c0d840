from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, copied, find, neighbours, rings
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

Rings = list[list[Cell]]  # the cells 0 seconds from the shark, 1 second, and so on


class BabyShark(Rules):
    def __init__(self, data: Data) -> None:
        self.sea: list[list[int]] = copied(data["sea"])
        [self.shark] = find(self.sea, 9)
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

    def eat(self) -> int:
        fish = self.fish_at(self.shark)
        self.sea[self.shark[0]][self.shark[1]] = 0
        self.eaten += 1
        return fish

    def grow(self) -> None:
        if self.eaten == self.size:
            self.size, self.eaten = self.size + 1, 0

    def fish_at(self, cell: Cell) -> int:
        return self.sea[cell[0]][cell[1]]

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
                yield Event("chose", searched, nearest, target)
                return self.route(searched, target)
            yield Event("found_nothing", searched)
        yield Event("gave_up", searched)
        return []

    def play(self) -> Play[int]:
        yield Event("started")
        while route := (yield from self.search()):
            for index, cell in enumerate(route):
                start, self.shark = self.shark, cell
                self.seconds += 1
                yield Event("swam", start, route[index:])
            yield Checkpoint("ate", self.eat())
            size = self.size
            self.grow()
            yield Checkpoint("grew", size)
        return self.seconds

    def state(self) -> State:
        return {
            "sea": self.sea,
            "shark": self.shark,
            "size": self.size,
            "eaten": self.eaten,
            "seconds": self.seconds,
        }
