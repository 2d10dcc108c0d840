from functools import cache
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.replay.rules import Checkpoint, Decision, Event, Play, Rules, State

PIECES = 4


class Cell(NamedTuple):
    lane: str
    score: int


def lane(name: str, *scores: int) -> list[Cell]:
    return [Cell(name, score) for score in scores]


START, FINISH = Cell("start", 0), Cell("finish", 0)
HOME = [*lane("home", 25, 30, 35), Cell("outer", 40), FINISH]
OUTER = 0
# Every way to the finish, under the score of the cell where it begins.
ROUTES = {
    OUTER: [START, *lane("outer", *range(2, 41, 2)), FINISH],
    10: [Cell("outer", 10), *lane("from 10", 13, 16, 19), *HOME],
    20: [Cell("outer", 20), *lane("from 20", 22, 24), *HOME],
    30: [Cell("outer", 30), *lane("from 30", 28, 27, 26), *HOME],
}
CORNERS = lane("outer", 10, 20, 30)

Progress = tuple[int, int]  # a piece's route, and how many cells along it the piece is
Team = tuple[Progress, ...]


def cell_of(piece: Progress) -> Cell:
    return ROUTES[piece[0]][piece[1]]


class DiceYut(Rules):
    def __init__(self, data: Data) -> None:
        self.throws: list[int] = data["throws"][0]
        self.team: Team = ((OUTER, 0),) * PIECES
        self.used = self.total = 0
        self.recall_move = cache(self.move)
        self.recall_best = cache(self.best)

    def takes_short_cut(self, cell: Cell, cells_moved: int) -> bool:
        return cells_moved == 0 and cell in CORNERS

    def has_finished(self, piece: Progress) -> bool:
        return cell_of(piece) == FINISH

    def is_same_cell(self, one: Progress, other: Progress) -> bool:
        return cell_of(one) == cell_of(other)

    def walk(self, piece: Progress, throw: int) -> list[Progress]:
        """Where the piece is after each cell of its move."""
        way: list[Progress] = []
        while len(way) < throw and not self.has_finished(piece):
            cell = cell_of(piece)
            route, along = (cell.score, 0) if self.takes_short_cut(cell, len(way)) else piece
            piece = route, along + 1
            way.append(piece)
        return way

    def move(self, piece: Progress, throw: int) -> tuple[Progress, set[Progress]] | None:
        """Where it ends, and where another piece would forbid that. None if it has finished."""
        if self.has_finished(piece):
            return None
        end = self.walk(piece, throw)[-1]
        if self.has_finished(end):
            return end, set()
        anywhere = ((route, n) for route, cells in ROUTES.items() for n in range(len(cells)))
        return end, {other for other in anywhere if self.is_same_cell(end, other)}

    def outlooks(self, team: Team, used: int) -> dict[int, int]:
        """For each piece that may take the next throw, the most that can still be scored."""
        found = {}
        for index in map(team.index, dict.fromkeys(team)):
            if move := self.recall_move(team[index], self.throws[used]):
                end, forbidden = move
                others = team[:index] + team[index + 1 :]
                if forbidden.isdisjoint(others):
                    rest = self.recall_best(tuple(sorted((*others, end))), used + 1)
                    found[index] = cell_of(end).score + rest
        return found

    def best(self, team: Team, used: int) -> int:
        if used == len(self.throws):
            return 0
        return max(self.outlooks(team, used).values(), default=0)

    def play(self) -> Play[int]:
        yield Event("started")
        for throw in self.throws:
            outlooks = self.outlooks(self.team, self.used)
            gains = list(outlooks.values())
            taken = yield Decision("thrown", throw, outlooks, best=gains.index(max(gains)))
            index = list(outlooks)[taken]
            way = [self.team[index], *self.walk(self.team[index], throw)]
            self.team = (*self.team[:index], way[-1], *self.team[index + 1 :])
            self.total += cell_of(way[-1]).score
            self.used += 1
            yield Checkpoint("moved", index, way)
        return self.total

    def state(self) -> State:
        return {"scores": [cell_of(piece).score for piece in self.team], "total": self.total}
