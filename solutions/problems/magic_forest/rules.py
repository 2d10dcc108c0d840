from dataclasses import dataclass
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import DOWN, LEFT, RIGHT, SIDES, Cell, Direction, ahead, placed, turned
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State


class Move(NamedTuple):
    steps: tuple[Direction, ...]
    degrees: int  # by which the exit turns, clockwise


DROP, ROLL_LEFT, ROLL_RIGHT = Move((DOWN,), 0), Move((LEFT, DOWN), -90), Move((RIGHT, DOWN), 90)


@dataclass
class Golem:
    number: int
    centre: Cell
    exit: Direction


def plus(centre: Cell) -> list[Cell]:
    return [centre, *(ahead(centre, side) for side in SIDES)]


class MagicForest(Rules):
    start_row = -2  # the statement's row -1, since cells count from 0 here
    moves = (DROP, ROLL_LEFT, ROLL_RIGHT)

    def __init__(self, data: Data) -> None:
        self.rows: int = data["R"]
        self.columns: int = data["C"]
        self.golems = [
            Golem(number, (self.start_row, c - 1), SIDES[d])
            for number, (c, d) in enumerate(data["golems"], 1)
        ]
        self.golem = self.golems[0]  # the latest to have set out
        self.owners: dict[Cell, int] = {}
        self.exits: set[Cell] = set()
        self.total = 0

    def is_shut(self, cell: Cell) -> bool:
        return cell[0] >= self.rows or not 0 <= cell[1] < self.columns

    def clashes(self, centre: Cell) -> list[Cell]:
        return [cell for cell in plus(centre) if cell in self.owners or self.is_shut(cell)]

    def track(self, centre: Cell, move: Move) -> list[Cell]:
        """Where the centre is after each step of the move."""
        return [centre := ahead(centre, step) for step in move.steps]

    def obstacles(self, centre: Cell, move: Move) -> list[Cell]:
        """What stops the first step that fails, if one does."""
        return next(filter(None, map(self.clashes, self.track(centre, move))), [])

    def next_move(self, golem: Golem) -> Move | None:
        return next((it for it in self.moves if not self.obstacles(golem.centre, it)), None)

    def exit_after(self, golem: Golem, move: Move) -> Direction:
        return turned(golem.exit, move.degrees)

    def fall(self, golem: Golem) -> Play[None]:
        while move := self.next_move(golem):
            start = golem.centre
            golem.centre, golem.exit = self.track(start, move)[-1], self.exit_after(golem, move)
            yield Event("moved", start, move)

    def sticks_out(self, golem: Golem) -> bool:
        return any(row < 0 for row, _ in plus(golem.centre))

    def empty(self) -> None:
        self.owners.clear()
        self.exits.clear()

    def land(self, golem: Golem) -> bool:
        """Whether it stays."""
        if self.sticks_out(golem):
            self.empty()
            return False
        self.owners |= dict.fromkeys(plus(golem.centre), golem.number)
        self.exits.add(ahead(golem.centre, golem.exit))
        return True

    def may_cross(self, cell: Cell, onto: Cell) -> bool:
        """From one golem to another."""
        return cell in self.exits

    def may_step(self, cell: Cell, onto: Cell) -> bool:
        if onto not in self.owners:
            return False
        return self.owners[onto] == self.owners[cell] or self.may_cross(cell, onto)

    def reach(self, start: Cell) -> dict[Cell, Cell]:
        """Each cell that the rider can get to, nearest first, with the cell before it."""
        came_from, queue = {start: start}, [start]
        for cell in queue:
            for onto in (ahead(cell, side) for side in SIDES):
                if onto not in came_from and self.may_step(cell, onto):
                    came_from[onto] = cell
                    queue.append(onto)
        return came_from

    def ride(self, golem: Golem) -> Play[None]:
        came_from = self.reach(golem.centre)
        lowest = max(came_from, key=lambda cell: cell[0])
        self.total += lowest[0] + 1
        yield Checkpoint("ridden", lowest, came_from)

    def play(self) -> Play[int]:
        for golem in self.golems:
            self.golem = golem
            yield Event("entered")
            yield from self.fall(golem)
            yield Checkpoint("fallen")
            stays = self.land(golem)
            yield Checkpoint("landed", stays)
            if stays:
                yield from self.ride(golem)
        return self.total

    def state(self) -> State:
        row, column = self.golem.centre
        return {
            "forest": placed(self.rows, self.columns, 0, self.owners),
            "exits": placed(self.rows, self.columns, 0, dict.fromkeys(self.exits, 1)),
            "row": row + 1,
            "column": column + 1,
            "exit": SIDES.index(self.golem.exit),
            "total": self.total,
        }
