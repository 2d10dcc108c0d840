from functools import cache
from itertools import count
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import SIDES, Cell, Direction, ahead, find
from solutions.replay.rules import Checkpoint, Decision, Event, Play, Rules, State

GIVE_UP = len(SIDES)  # the option after the four tilts


class Position(NamedTuple):
    """A marble that has dropped stays on the hole's cell."""

    red: Cell
    blue: Cell


class MarbleEscape(Rules):
    def __init__(self, data: Data) -> None:
        self.board: list[list[str]] = data["board"]
        [self.hole] = find(self.board, "O")
        self.position = Position(*find(self.board, "R"), *find(self.board, "B"))
        self.visited = {self.position}
        self.tilts = 0
        self.dropped = False
        self.results = cache(lambda position: [self.tilt(position, side) for side in SIDES])

    def blocks(self, other: Cell, cell: Cell) -> bool:
        return cell == other and other != self.hole

    def nudge(self, marble: Cell, other: Cell, side: Direction) -> Cell:
        r, c = cell = ahead(marble, side)
        stays = marble == self.hole or self.board[r][c] == "#" or self.blocks(other, cell)
        return marble if stays else cell

    def tilt(self, position: Position, side: Direction) -> Position:
        while True:
            red = self.nudge(position.red, position.blue, side)
            blue = self.nudge(position.blue, red, side)
            if (red, blue) == position:
                return position
            position = Position(red, blue)

    def won(self, position: Position) -> bool:
        return position.red == self.hole and position.blue != self.hole

    def allows(self, tilts: int) -> bool:
        return tilts <= 10

    def reachable(self) -> list[Position]:
        found, seen = [self.position], {self.position}
        for position in found:
            for after in () if self.hole in position else self.results(position):
                if after not in seen:
                    seen.add(after)
                    found.append(after)
        return found

    def tilts_to_win(self, positions: list[Position]) -> dict[Position, int]:
        """For each position that can be won at all, however long it takes."""
        needed = {position: 0 for position in positions if self.won(position)}
        waiting = [position for position in positions if self.hole not in position]
        for tilts in count(1):
            ring = [p for p in waiting if any(after in needed for after in self.results(p))]
            if not ring:
                break
            needed |= dict.fromkeys(ring, tilts)
            waiting = [position for position in waiting if position not in needed]
        return needed

    def best_option(self, needed: dict[Position, int]) -> int:
        results = self.results(self.position)
        if left := needed.get(self.position):
            return [needed.get(after) for after in results].index(left - 1)
        # With nothing to win, go somewhere new, and drop blue only when nothing else is.
        new = [index for index, after in enumerate(results) if after not in self.visited]
        return min(new, key=lambda index: self.hole in results[index], default=GIVE_UP)

    def play(self) -> Play[int]:
        yield Event("started")
        needed = self.tilts_to_win(self.reachable())
        while self.hole not in self.position:
            if not self.allows(self.tilts + 1):
                yield Event("ran_out")
                return -1
            taken = yield Decision("offered", needed, best=self.best_option(needed))
            if taken == GIVE_UP:
                return -1
            before, self.position = self.position, self.results(self.position)[taken]
            self.visited.add(self.position)
            self.tilts += 1
            yield Checkpoint("tilted", before, SIDES[taken])
        self.dropped = True
        yield Event("dropped")
        return self.tilts if self.won(self.position) else -1

    def state(self) -> State:
        """A program keeps the marbles either as coordinates, or as letters on the board."""
        red, blue = self.position
        board = [["." if value in "RB" else value for value in row] for row in self.board]
        for letter, (r, c) in zip("RB", self.position):
            if (r, c) != self.hole:
                board[r][c] = letter
        return {"marbles": [*red, *blue], "board": board}
