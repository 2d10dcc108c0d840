from solutions.grid import Cell, Direction
from solutions.problems.knights.rules import Knight, Knights
from solutions.problems.mistakes import Slip, Wrong
from solutions.replay.rules import Play, unwatched


class RemovedKnightObeys(Knights):
    def obeys(self, knight: Knight) -> bool:
        return True


class RemovedKnightIsPushed(Knights):
    def pushable(self) -> list[Knight]:
        return self.knights


class PushesOnlyOne(Knights):
    def met_by(self, mover: Knight, way: Direction) -> list[Knight]:
        return super().met_by(mover, way)[:1]


class ChainStopsShort(Knights):
    def met_by(self, mover: Knight, way: Direction) -> list[Knight]:
        ordered, _ = self.orders[self.given - 1]
        return super().met_by(mover, way) if mover is ordered else []


class FreeBranchMoves(Knights):
    def move(self, movers: list[Knight], way: Direction) -> Play[list[Knight]]:
        def is_free(knight: Knight) -> bool:
            return not any(self.obstacles(it, way) for it in unwatched(self.gather(knight, way)))

        return (yield from super().move([it for it in movers if is_free(it)] or movers, way))


class HurtWhenCancelled(Knights):
    def move(self, movers: list[Knight], way: Direction) -> Play[list[Knight]]:
        yield from super().move(movers, way)
        return movers


class OrderedKnightHurt(Knights):
    def victims(self, ordered: Knight, movers: list[Knight]) -> list[Knight]:
        return movers


class BystandersHurt(Knights):
    def victims(self, ordered: Knight, movers: list[Knight]) -> list[Knight]:
        return super().victims(ordered, self.on_board() if movers else [])


class HurtByEachPusher(Knights):
    def victims(self, ordered: Knight, movers: list[Knight]) -> list[Knight]:
        _, way = self.orders[self.given - 1]
        return [it for mover in movers for it in self.met_by(mover, way) if it in movers]


class OnlyNewTraps(Knights):
    def traps_felt(self, victim: Knight, way: Direction) -> set[Cell]:
        return super().traps_felt(victim, way) - victim.cells_after((-way[0], -way[1]))


class SurvivesAtZero(Knights):
    def is_beaten(self, knight: Knight) -> bool:
        return knight.health < 0


class CountsRemovedKnights(Knights):
    def counted(self) -> list[Knight]:
        return self.knights


MISTAKES: dict[str, Wrong] = {
    "removed-knight-obeys": RemovedKnightObeys,
    "removed-knight-is-pushed": RemovedKnightIsPushed,
    "pushes-only-one": PushesOnlyOne,
    "chain-stops-short": ChainStopsShort,
    "free-branch-moves": FreeBranchMoves,
    "hurt-when-cancelled": HurtWhenCancelled,
    "ordered-knight-hurt": OrderedKnightHurt,
    "bystanders-hurt": BystandersHurt,
    "hurt-by-each-pusher": HurtByEachPusher,
    "only-new-traps": OnlyNewTraps,
    "survives-at-zero": SurvivesAtZero,
    "counts-removed-knights": CountsRemovedKnights,
    "last-loss-only": Slip("wrong_answer", ("mover.lost += traps", "mover.lost = traps")),
}
