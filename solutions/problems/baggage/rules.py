from collections.abc import Iterator
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, ahead, find, placed
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

WALL, EXIT = 0, 9
HEADINGS = {1: DOWN, 2: LEFT, 3: UP, 4: RIGHT}
STAYS_TO_DAMAGE = 3


class Bag(NamedTuple):
    number: int
    due: int
    entry: Cell
    weight: int


Queues = dict[Cell, list[Bag]]  # the bags that want each cell, in order of priority


class Baggage(Rules):
    def __init__(self, data: Data) -> None:
        self.size: int = data["N"]
        self.belts: list[list[int]] = data["belts"]
        self.exits = set(find(self.belts, EXIT))
        self.bags = [
            Bag(number, due, (r - 1, c - 1), weight)
            for number, (due, r, c, weight) in enumerate(data["bags"], 1)
        ]
        self.outside = list(self.bags)
        self.riding: dict[Bag, Cell] = {}
        self.stayed = dict.fromkeys(self.bags, 0)
        self.damaged: set[Bag] = set()
        self.taken_off: dict[Bag, int] = {}
        self.turn = 0

    def aim(self, bag: Bag) -> Cell:
        r, c = self.riding[bag]
        return ahead((r, c), HEADINGS[self.belts[r][c]])

    def priority(self, bag: Bag) -> tuple[int, ...]:
        return -bag.weight, bag.number

    def claims(self) -> Queues:
        claims: Queues = {}
        for bag in sorted(self.riding, key=self.priority):
            claims.setdefault(self.aim(bag), []).append(bag)
        return claims

    def losers(self, cell: Cell, rivals: list[Bag]) -> list[Bag]:
        return rivals[1:]

    def behind(self, staying: set[Bag]) -> list[Bag]:
        """The other bags that aim at the cell of one of these."""
        held = {self.riding[bag] for bag in staying}
        return [bag for bag in self.riding if bag not in staying and self.aim(bag) in held]

    def blocked(self, beaten: set[Bag]) -> list[Bag]:
        blocked: list[Bag] = []
        while more := self.behind(beaten.union(blocked)):
            blocked += more
        return blocked

    def stay(self, bag: Bag) -> None:
        self.stayed[bag] += 1

    def advance(self, bag: Bag) -> None:
        self.riding[bag] = self.aim(bag)
        self.stayed[bag] = 0

    def move(self) -> Play[None]:
        beaten: set[Bag] = set()
        for cell, rivals in sorted(self.claims().items()):
            if losers := self.losers(cell, rivals):
                beaten.update(losers)
                yield Event("contested", cell, rivals)
        if blocked := self.blocked(beaten):
            yield Event("jammed", blocked)
        staying = sorted(beaten.union(blocked))
        moving = sorted(self.riding.keys() - staying)
        for bag in staying:
            self.stay(bag)
        for bag in moving:
            self.advance(bag)
        yield Checkpoint("moved", moving, staying)

    def is_damaged(self, bag: Bag) -> bool:
        return bag in self.damaged or self.stayed[bag] >= STAYS_TO_DAMAGE

    def inspect(self) -> Play[None]:
        before, self.damaged = self.damaged, set(filter(self.is_damaged, self.bags))
        arrived = {bag: cell for bag, cell in sorted(self.riding.items()) if cell in self.exits}
        for bag in arrived:
            del self.riding[bag]
            self.taken_off[bag] = self.turn
        yield Checkpoint("inspected", arrived, sorted(self.damaged - before))

    def is_due(self, bag: Bag) -> bool:
        return bag.due <= self.turn

    def place_in_queue(self, bag: Bag) -> tuple[int, ...]:
        return (bag.due,)

    def has_room(self, cell: Cell) -> bool:
        return cell not in self.riding.values()

    def enter(self, bag: Bag) -> None:
        self.outside.remove(bag)
        self.riding[bag] = bag.entry

    def load(self) -> Play[None]:
        queues: Queues = {}
        for bag in sorted(filter(self.is_due, self.outside), key=self.place_in_queue):
            queues.setdefault(bag.entry, []).append(bag)
        entering = sorted(queue[0] for cell, queue in queues.items() if self.has_room(cell))
        for bag in entering:
            self.enter(bag)
        yield Checkpoint("loaded", entering, list(filter(self.is_due, self.outside)))

    def phases(self) -> Iterator[Play[None]]:
        yield self.move()
        yield self.inspect()
        yield self.load()

    def result(self, bag: Bag) -> int:
        """0 until the bag is taken off."""
        turn = self.taken_off.get(bag, 0)
        return -turn if bag in self.damaged else turn

    def play(self) -> Play[str]:
        yield Event("started")
        while self.outside or self.riding:
            self.turn += 1
            for phase in self.phases():
                yield from phase
        return " ".join(str(self.result(bag)) for bag in self.bags)

    def state(self) -> State:
        numbers = {cell: bag.number for bag, cell in self.riding.items()}
        return {
            "board": placed(self.size, self.size, 0, numbers),
            "stayed": list(self.stayed.values()),
            "damaged": [int(bag in self.damaged) for bag in self.bags],
            "taken_off": [self.taken_off.get(bag, 0) for bag in self.bags],
            "answer": [self.result(bag) for bag in self.bags],
        }
