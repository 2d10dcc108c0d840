from functools import cache

from solutions.formats.declaring.fields import Data
from solutions.grid import DOWN, LEFT, RIGHT, UP, Direction
from solutions.replay.rules import Checkpoint, Decision, Event, Play, Rules, State

Place = int  # a cell's number, counting row by row from 0
Values = tuple[int, ...]  # of the whole board by place, or of one lane
Lane = range  # the places of a row or a column, from the side that its tiles slide towards
Groups = list[list[int]]  # for each place from that side on, the tiles that end there


class Game2048(Rules):
    def __init__(self, data: Data) -> None:
        self.side: int = data["N"]
        self.values: Values = tuple(value for row in data["board"] for value in row)
        self.moves = 0
        rows = [range(r * self.side, (r + 1) * self.side) for r in range(self.side)]
        columns = [range(c, self.side**2, self.side) for c in range(self.side)]
        self.lanes: dict[Direction, list[Lane]] = {
            LEFT: rows,
            RIGHT: [row[::-1] for row in rows],
            UP: columns,
            DOWN: [column[::-1] for column in columns],
        }
        self.known_groups = cache(self.groups)
        self.known_best = cache(self.best)

    def most_moves(self) -> int:
        return 5

    def merges(self, lane: Values, group: list[int], index: int) -> bool:
        """Whether the tile at `index` joins the group in front of it."""
        return len(group) == 1 and lane[group[0]] == lane[index]

    def groups(self, lane: Values) -> Groups:
        groups: Groups = []
        for index in (index for index, value in enumerate(lane) if value):
            if groups and self.merges(lane, groups[-1], index):
                groups[-1].append(index)
            else:
                groups.append([index])
        return groups

    def journeys(self, values: Values, way: Direction) -> list[tuple[Place, Place]]:
        """Where each tile is, and where it ends."""
        return [
            (lane[index], end)
            for lane in self.lanes[way]
            for end, group in zip(lane, self.known_groups(tuple([values[p] for p in lane])))
            for index in group
        ]

    def moved(self, values: Values, way: Direction) -> Values:
        after = [0] * len(values)
        for start, end in self.journeys(values, way):
            after[end] += values[start]
        return tuple(after)

    def best(self, values: Values, moves: int) -> int:
        """The largest tile that can still be made, with this many moves used."""
        if moves == self.most_moves():
            return max(values)
        return max(self.known_best(self.moved(values, way), moves + 1) for way in self.lanes)

    def merit(self, way: Direction) -> tuple[int, ...]:
        """The best tile in reach decides. Of equally good moves, take the one that does most."""
        after = self.moved(self.values, way)
        best = self.known_best(after, self.moves + 1)
        return best, max(after), after.count(0), after != self.values

    def is_stuck(self) -> bool:
        return all(self.moved(self.values, way) == self.values for way in self.lanes)

    def play(self) -> Play[int]:
        yield Event("started")
        ways = list(self.lanes)
        while self.moves < self.most_moves() and not self.is_stuck():
            merits = [self.merit(way) for way in ways]
            prospects = {way: merit[0] for way, merit in zip(ways, merits)}
            way = ways[(yield Decision("offered", prospects, best=merits.index(max(merits))))]
            self.moves += 1
            yield Event("slid", way)
            self.values = self.moved(self.values, way)
            yield Checkpoint("moved")
        yield Event("ended")
        return max(self.values)

    def state(self) -> State:
        return {"board": [[self.values[place] for place in row] for row in self.lanes[LEFT]]}
