from solutions.formats.declaring.fields import Data
from solutions.grid import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Direction,
    cells,
    neighbours,
    placed,
    ray,
    reachable,
)
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

Taste = frozenset[str]


def spelled(taste: Taste) -> str:
    return "".join(flavour for flavour in "TCM" if flavour in taste)


class MintChoco(Rules):
    headings = (UP, DOWN, LEFT, RIGHT)
    reported = ("TCM", "TC", "TM", "CM", "M", "C", "T")

    def __init__(self, data: Data) -> None:
        self.size: int = data["N"]
        self.days: int = data["T"]
        self.room: list[list[str]] = data["tastes"]
        self.taste: dict[Cell, Taste] = {cell: frozenset(it) for cell, it in cells(self.room)}
        self.faith: dict[Cell, int] = dict(cells(data["faiths"]))
        self.leaders: list[Cell] = []
        self.hit: set[Cell] = set()  # today
        self.power = 0  # of the leader who is acting
        self.day = 0

    def alike(self, cell: Cell) -> list[Cell]:
        return [it for it in neighbours(self.room, cell) if self.taste[it] == self.taste[cell]]

    def groups(self) -> list[list[Cell]]:
        groups: list[list[Cell]] = []
        grouped: set[Cell] = set()
        for cell in self.taste:
            if cell not in grouped:
                groups.append(reachable(cell, self.alike))
                grouped.update(groups[-1])
        return groups

    def standing(self, cell: Cell) -> tuple[int, int, int]:
        row, column = cell
        return -self.faith[cell], row, column

    def gain(self, group: list[Cell]) -> int:
        return len(group)

    def elect(self) -> Play[None]:
        gains = {min(group, key=self.standing): self.gain(group) for group in self.groups()}
        self.leaders = list(gains)
        yield Event("grouped", gains)
        for leader, gain in gains.items():
            self.faith[leader] += gain
        yield Checkpoint("elected")

    def precedence(self, leader: Cell) -> tuple[int, int, int, int]:
        row, column = leader
        return len(self.taste[leader]), -self.faith[leader], row, column

    def loses_turn(self, leader: Cell) -> bool:
        return leader in self.hit

    def heading(self, faith: int) -> Direction:
        return self.headings[faith % 4]

    def ahead_of(self, leader: Cell, way: Direction) -> list[Cell]:
        return list(ray(self.room, leader, way))

    def is_skipped(self, leader: Cell, student: Cell) -> bool:
        return self.taste[student] == self.taste[leader]

    def overpowers(self, faith: int) -> bool:
        return self.power > faith

    def convert(self, leader: Cell, student: Cell) -> None:
        self.taste[student] = self.taste[leader]
        self.power -= self.faith[student] + 1
        self.faith[student] += 1

    def blend(self, leader: Cell, student: Cell) -> None:
        self.taste[student] |= self.taste[leader]
        self.faith[student] += self.power
        self.power = 0

    def meet(self, leader: Cell, student: Cell) -> Play[None]:
        if self.is_skipped(leader, student):
            yield Event("skipped", leader, student)
            return
        power, faith = self.power, self.faith[student]
        self.hit.add(student)
        if self.overpowers(faith):
            self.convert(leader, student)
            yield Event("converted", leader, student, power, faith)
        else:
            self.blend(leader, student)
            yield Event("blended", leader, student, power, faith)

    def act(self, leader: Cell) -> Play[None]:
        faith = self.faith[leader]
        way = self.heading(faith)
        self.power, self.faith[leader] = faith - 1, 1
        students = self.ahead_of(leader, way)
        yield Event("set_out", leader, faith, way, students)
        for student in students:
            if self.power <= 0:
                break
            yield from self.meet(leader, student)

    def spread(self) -> Play[None]:
        for leader in self.leaders:
            if self.loses_turn(leader):
                yield Event("silenced", leader)
            else:
                yield from self.act(leader)

    def total(self, name: str) -> int:
        return sum(self.faith[cell] for cell, it in self.taste.items() if it == set(name))

    def wake(self) -> None:
        self.day += 1
        self.hit.clear()

    def play(self) -> Play[str]:
        yield Event("started")
        lines = []
        while self.day < self.days:
            self.wake()
            yield from self.elect()
            self.leaders.sort(key=self.precedence)
            yield Checkpoint("ordered")
            yield from self.spread()
            totals = {name: self.total(name) for name in self.reported}
            lines.append(" ".join(map(str, totals.values())))
            yield Checkpoint("spread", totals)
        return "\n".join(lines)

    def state(self) -> State:
        tastes = {cell: spelled(taste) for cell, taste in self.taste.items()}
        return {
            "taste": placed(self.size, self.size, "", tastes),
            "faith": placed(self.size, self.size, 0, self.faith),
            "leaders": [[it + self.origin for it in cell] for cell in self.leaders],
        }
