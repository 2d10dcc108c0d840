from solutions.formats.declaring.fields import Data
from solutions.grid import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Direction,
    ahead,
    find,
    placed,
    rings,
    turned,
)
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

SEA, ROCK = 0, 1
HEADINGS = {1: UP, 2: DOWN, 3: LEFT, 4: RIGHT}

Distances = dict[Cell, int]


class Whale(Rules):
    def __init__(self, data: Data) -> None:
        [[row, column, code]] = data["whale"]
        self.size: int = data["N"]
        self.board: list[list[int]] = data["board"]
        self.sea = set(find(self.board, SEA))
        self.cell: Cell = (row - 1, column - 1)
        self.target = self.cell
        self.heading = self.first_heading(code)
        self.visited = {self.cell: 1}  # each cell's place in the order of first visits

    def first_heading(self, code: int) -> Direction:
        return HEADINGS[code]

    def is_unvisited(self, cell: Cell) -> bool:
        return cell in self.sea and cell not in self.visited

    def visit(self) -> None:
        self.visited[self.cell] = len(self.visited) + 1

    def step_preference(self) -> list[Direction]:
        return [turned(self.heading, degrees) for degrees in (0, -90, 90, 180)]

    def open_ways(self) -> list[Direction]:
        return [way for way in self.step_preference() if self.is_unvisited(ahead(self.cell, way))]

    def step(self, way: Direction) -> None:
        self.cell, self.heading = ahead(self.cell, way), way

    def sea_beside(self, cell: Cell) -> list[Cell]:
        return [near for way in (UP, LEFT, RIGHT, DOWN) if (near := ahead(cell, way)) in self.sea]

    def distances(self, start: Cell, goals: set[Cell]) -> Distances:
        """The steps over sea to every cell that is no further than the nearest goal."""
        found: Distances = {}
        for steps, ring in enumerate(rings([start], self.sea_beside)):
            found |= dict.fromkeys(ring, steps)
            if goals.intersection(ring):
                break
        return found

    def survey(self) -> Distances:
        return self.distances(self.cell, self.sea.difference(self.visited))

    def priority(self, cell: Cell, steps: int) -> tuple[int, ...]:
        return steps, cell[0], cell[1]

    def find_target(self, steps: Distances) -> Cell:
        return min(filter(self.is_unvisited, steps), key=lambda it: self.priority(it, steps[it]))

    def swim_preference(self) -> list[Direction]:
        return [LEFT, DOWN, RIGHT, UP]

    def nearer_ways(self, steps: Distances) -> list[Direction]:
        nearer = steps[self.cell] - 1
        return [way for way in self.swim_preference() if steps.get(ahead(self.cell, way)) == nearer]

    def choose_stroke(self, ways: list[Direction]) -> Direction:
        return ways[0]

    def stroke(self, way: Direction) -> None:
        self.cell, self.heading = ahead(self.cell, way), way

    def swim(self) -> Play[None]:
        steps = self.distances(self.target, {self.cell})
        yield Event("measured", steps)
        while self.cell != self.target:
            before, ways = self.cell, self.nearer_ways(steps)
            self.stroke(self.choose_stroke(ways))
            yield Event("stroked", before, ways)

    def play(self) -> Play[str]:
        yield Event("started")
        while len(self.visited) < len(self.sea):
            if ways := self.open_ways():
                before, faced = self.cell, self.heading
                self.step(ways[0])
                self.visit()
                yield Checkpoint("stepped", before, faced, ways)
            else:
                steps = self.survey()
                self.target = self.find_target(steps)
                yield Checkpoint("targeted", steps)
                yield from self.swim()
                self.visit()
                yield Checkpoint("arrived")
        return "\n".join(f"{row + 1} {column + 1}" for row, column in self.visited)

    def state(self) -> State:
        """A program marks its visits either on a second board or, as 2, on the input's."""
        marks = dict.fromkeys(self.sea, SEA) | dict.fromkeys(self.visited, 2)
        return {
            "board": placed(self.size, self.size, ROCK, marks),
            "visited": placed(self.size, self.size, 0, dict.fromkeys(self.visited, 1)),
            "whale": self.cell,
            "heading": next(code for code, way in HEADINGS.items() if way == self.heading),
            "target": self.target,
            "count": len(self.visited),
        }
