from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, ahead, distance, turned
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.rudolph.rules import Rudolph, Santa
from solutions.replay.rules import Play


class ManhattanDistance(Rudolph):
    def distance(self, a: Cell, b: Cell) -> int:
        return distance(a, b)


class SmallerRowWins(Rudolph):
    def pick(self, tied: list[Santa]) -> Santa:
        return min(tied, key=lambda it: it.cell)


class SparesTheStunned(Rudolph):
    def targets(self) -> list[Santa]:
        return [it for it in self.on_board() if not self.is_stunned(it)] or self.on_board()


class WalksInInputOrder(Rudolph):
    def walkers(self) -> list[Santa]:
        return self.as_listed


class DownBeforeRight(Rudolph):
    preference = (UP, DOWN, LEFT, RIGHT)


class WalksAway(Rudolph):
    def is_nearer(self, cell: Cell, than: Cell) -> bool:
        return True


class NoSecondChoice(Rudolph):
    def best_ways(self, santa: Santa) -> list[Direction]:
        best = min(
            self.preference, key=lambda it: self.distance(ahead(santa.cell, it), self.rudolph)
        )
        return super().best_ways(santa) if self.is_free(ahead(santa.cell, best)) else []


class ThrownFromOwnCell(Rudolph):
    def rebound(self, santa: Santa, way: Direction) -> Play[None]:
        santa.cell = ahead(santa.cell, turned(way, 180))
        yield from super().rebound(santa, way)


class WakesEarly(Rudolph):
    def stun(self, santa: Santa) -> None:
        santa.stunned_until = self.turn


class StunNotRenewed(Rudolph):
    def stun(self, santa: Santa) -> None:
        if not self.is_stunned(santa):
            super().stun(santa)


class ShiftStuns(Rudolph):
    def shift(self, santa: Santa, way: Direction) -> Play[None]:
        self.stun(santa)
        yield from super().shift(santa, way)


class ShiftsPastAGap(Rudolph):
    def make_room(self, newcomer: Santa, way: Direction) -> Play[None]:
        if len(self.standing_on(newcomer.cell)) > 1:
            line = [ahead(newcomer.cell, way, steps) for steps in range(self.size)]
            for other in [it for cell in line for it in self.standing_on(cell)]:
                if other is not newcomer:
                    yield from self.shift(other, way)


MISTAKES: dict[str, Wrong] = {
    "manhattan-distance": ManhattanDistance,
    "smaller-row-wins": SmallerRowWins,
    "spares-the-stunned": SparesTheStunned,
    "walks-in-input-order": WalksInInputOrder,
    "down-before-right": DownBeforeRight,
    "walks-away": WalksAway,
    "no-second-choice": NoSecondChoice,
    "thrown-from-own-cell": ThrownFromOwnCell,
    "wakes-early": WakesEarly,
    "stun-not-renewed": StunNotRenewed,
    "shift-stuns": ShiftStuns,
    "shifts-past-a-gap": ShiftsPastAGap,
    "plays-on-with-no-santa": Slip(
        "runtime_error",
        ("        if all(santa.out for santa in santas):\n            break\n", ""),
        raises=ValueError,
    ),
}
