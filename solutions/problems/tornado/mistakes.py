from solutions.grid import LEFT, RIGHT, Cell, Direction, inside, turned
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.tornado.rules import Share, Tornado


class RestIs55Percent(Tornado):
    def rest(self, sand: int, shares: list[Share]) -> Share:
        return super().rest(sand, shares)._replace(amount=sand * 55 // 100)


class LostSharesStayInRest(Tornado):
    def rest(self, sand: int, shares: list[Share]) -> Share:
        return super().rest(sand, [it for it in shares if inside(self.board, it.cell)])


class RestNeverLost(Tornado):
    def land_rest(self, rest: Share) -> None:
        if inside(self.board, rest.cell):
            self.land(rest)


class SharesOfWhatIsLeft(Tornado):
    def shares(self, sand: int) -> list[Share]:
        shares = []
        for cell, percent in self.percentages().items():
            shares.append(Share(cell, sand * percent // 100))
            sand -= shares[-1].amount
        return shares


class PatternTurnedBackwards(Tornado):
    def facing(self) -> Direction:
        return self.heading if self.heading in (LEFT, RIGHT) else turned(self.heading, 180)


class LastRunMissed(Tornado):
    def ends_at(self, cell: Cell) -> bool:
        return cell == (0, len(self.board) - 1)


MISTAKES: dict[str, Wrong] = {
    "rest-is-55-percent": RestIs55Percent,
    "lost-shares-stay-in-rest": LostSharesStayInRest,
    "rest-never-lost": RestNeverLost,
    "shares-of-what-is-left": SharesOfWhatIsLeft,
    "pattern-turned-backwards": PatternTurnedBackwards,
    "last-run-missed": LastRunMissed,
    "sand-overwritten": Slip("wrong_answer", ("[column] += amount", "[column] = amount")),
}
