from collections.abc import Iterator

from solutions.grid import Cell
from solutions.problems.baggage.rules import STAYS_TO_DAMAGE, Bag, Baggage
from solutions.problems.mistakes import Slip, Wrong
from solutions.replay.rules import Play


class NoFollowing(Baggage):
    def blocked(self, beaten: set[Bag]) -> list[Bag]:
        held = set(self.riding.values())
        return [bag for bag in self.riding if bag not in beaten and self.aim(bag) in held]


class JamOneBagDeep(Baggage):
    def blocked(self, beaten: set[Bag]) -> list[Bag]:
        return self.behind(beaten)


class ExitTakesAll(Baggage):
    def losers(self, cell: Cell, rivals: list[Bag]) -> list[Bag]:
        return [] if cell in self.exits else super().losers(cell, rivals)


class LightestWins(Baggage):
    def priority(self, bag: Bag) -> tuple[int, ...]:
        return bag.weight, bag.number


class TiesToTheLargestNumber(Baggage):
    def priority(self, bag: Bag) -> tuple[int, ...]:
        return -bag.weight, -bag.number


class TiesByPosition(Baggage):
    def priority(self, bag: Bag) -> tuple[int, ...]:
        return -bag.weight, *self.riding[bag]


class CountNotRestarted(Baggage):
    def advance(self, bag: Bag) -> None:
        self.riding[bag] = self.aim(bag)


class DamagedATurnLate(Baggage):
    def is_damaged(self, bag: Bag) -> bool:
        return bag in self.damaged or self.stayed[bag] > STAYS_TO_DAMAGE


class DamageHeals(Baggage):
    def is_damaged(self, bag: Bag) -> bool:
        return self.stayed[bag] >= STAYS_TO_DAMAGE


class WaitingDamages(Baggage):
    def load(self) -> Play[None]:
        yield from super().load()
        for bag in filter(self.is_due, self.outside):
            self.stay(bag)


class QueueByNumber(Baggage):
    def place_in_queue(self, bag: Bag) -> tuple[int, ...]:
        return (bag.number,)


class LoadsBeforeMoving(Baggage):
    def phases(self) -> Iterator[Play[None]]:
        yield self.load()
        yield self.move()
        yield self.inspect()


MISTAKES: dict[str, Wrong] = {
    "no-following": NoFollowing,
    "jam-one-bag-deep": JamOneBagDeep,
    "exit-takes-all": ExitTakesAll,
    "lightest-wins": LightestWins,
    "ties-to-the-largest-number": TiesToTheLargestNumber,
    "ties-by-position": TiesByPosition,
    "count-not-restarted": CountNotRestarted,
    "damaged-a-turn-late": DamagedATurnLate,
    "damage-heals": DamageHeals,
    "waiting-damages": WaitingDamages,
    "queue-by-number": QueueByNumber,
    "loads-before-moving": LoadsBeforeMoving,
    "stops-when-belts-are-empty": Slip(
        "wrong_answer",
        ("while remaining > 0:", "while turn == 0 or any(any(line) for line in board):"),
    ),
}
