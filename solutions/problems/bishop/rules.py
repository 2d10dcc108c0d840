from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, Direction, find, ray
from solutions.problems.bishop import looks, narration
from solutions.replay.frames import Line, Mark, Scene, Stamp, Step, marked
from solutions.replay.rules import Play, Rules

Diagonal = tuple[Cell, Cell]  # its two ends
RISING, FALLING = (-1, 1), (1, 1)
MOST_SHOWN = 300  # steps of one colour's search; the rest runs unseen
SQUARES = (Stamp(looks.LIGHT), Stamp(looks.DARK))


class Bishop(Rules):
    """Backtracking, one colour at a time, that leaves a branch once it cannot beat the best."""

    def __init__(self, data: Data) -> None:
        self.board: list[list[int]] = data["board"]
        self.size = len(self.board)
        self.squares = [[(r + c) % 2 for c in range(self.size)] for r in range(self.size)]
        self.bishops: list[Cell] = []
        self.best: list[Cell] = []  # on the colour being searched
        self.settled: list[Cell] = []  # the best of the colours that are done

    def colour(self, cell: Cell) -> int:
        return (cell[0] + cell[1]) % 2

    def reach(self, cell: Cell, direction: Direction) -> Cell:
        """The farthest cell that a bishop attacks this way. Nothing stops it but the edge."""
        return [cell, *ray(self.board, cell, direction)][-1]

    @cached_property
    def diagonals(self) -> dict[Cell, list[Diagonal]]:
        """The rising and the falling diagonal through each allowed cell."""
        return {
            cell: [
                (self.reach(cell, (-r, -c)), self.reach(cell, (r, c))) for r, c in (RISING, FALLING)
            ]
            for cell in find(self.board, 1)
        }

    def attacks(self, bishop: Cell, cell: Cell) -> bool:
        (rising, falling), through = self.diagonals[bishop], self.diagonals[cell]
        return rising == through[0] or falling == through[1]

    def room(self, cells: Sequence[Cell]) -> int:
        """No more bishops fit on these cells: each needs a diagonal of either kind to itself."""
        return min(len({self.diagonals[cell][kind] for cell in cells}) for kind in (0, 1))

    def choices(self, free: Sequence[Cell]) -> Sequence[Cell]:
        """Where the next bishop may go."""
        return free

    def search(self, free: Sequence[Cell]) -> Iterator[Step]:
        for index, cell in enumerate(self.choices(free)):
            if len(self.bishops) + self.room(free[index:]) <= len(self.best):
                yield self.tell_hopeless(free[index:])
                return
            safe = [later for later in free[index + 1 :] if not self.attacks(cell, later)]
            self.bishops.append(cell)
            is_record = len(self.bishops) > len(self.best)
            if is_record:
                self.best = list(self.bishops)
            yield self.tell_placed(cell, safe, is_record)
            yield from self.search(safe)
            self.bishops.pop()
            yield self.tell_undone(cell, free[index + 1 :])

    def search_colour(self, colour: int) -> Play[None]:
        allowed = [cell for cell in self.diagonals if self.colour(cell) == colour]
        self.bishops, self.best = [], []
        most = self.room(allowed)
        yield Step(narration.colour(colour, len(allowed), most), marked(allowed, looks.CANDIDATE))
        steps = 0
        for steps, step in enumerate(self.search(allowed), 1):
            if steps <= MOST_SHOWN:
                yield step
            if len(self.best) == most:
                break
        self.bishops = list(self.best)
        if steps > MOST_SHOWN:
            yield Step(narration.cut_short(steps - MOST_SHOWN, colour, len(self.best)))
        elif allowed:
            yield Step(narration.colour_done(colour, len(self.best), len(self.best) == most))

    def play(self) -> Play[int]:
        yield Step(narration.TWO_COLOURS)
        counts = []
        for colour in (0, 1):
            yield from self.search_colour(colour)
            self.settled += self.best
            counts.append(len(self.best))
        self.bishops, self.best = [], []
        yield Step(narration.total(*counts))
        return len(self.settled)

    def scene(self) -> Scene:
        pieces = {cell: Mark(cell, Stamp(looks.FORBIDDEN)) for cell in find(self.board, 0)}
        pieces |= {cell: Mark(cell, Stamp(looks.BISHOP)) for cell in self.settled + self.bishops}
        lines = [
            Line([cell, end], looks.DIAGONAL)
            for cell in self.bishops
            for end in chain(*self.diagonals[cell])
            if end != cell
        ]
        colours = [self.colour(cell) for cell in self.settled + self.bishops]
        counters = {name: colours.count(colour) for colour, name in enumerate(narration.STANDING)}
        if self.best:
            counters[narration.BEST] = len(self.best)
        return Scene(self.squares, SQUARES.__getitem__, pieces, lines, counters)

    def tell_placed(self, cell: Cell, safe: Sequence[Cell], is_record: bool) -> Step:
        say = narration.placed(self.at(cell), len(self.bishops), len(safe), is_record)
        return Step(say, marked(safe, looks.CANDIDATE) + marked([cell], looks.PLACED))

    def tell_undone(self, cell: Cell, untried: Sequence[Cell]) -> Step:
        marks = marked(untried, looks.CANDIDATE) + marked([cell], looks.TAKEN_BACK)
        return Step(narration.undone(self.at(cell)), marks)

    def tell_hopeless(self, untried: Sequence[Cell]) -> Step:
        say = narration.hopeless(len(self.bishops), self.room(untried), len(self.best))
        return Step(say, marked(untried, looks.CANDIDATE))
