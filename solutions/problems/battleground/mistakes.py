from solutions.grid import Direction, ahead, turned
from solutions.problems.battleground.rules import Battleground, Player
from solutions.problems.mistakes import Slip, Wrong
from solutions.replay.rules import Play


class ReversalForgotten(Battleground):
    def move(self, player: Player) -> None:
        heading = player.heading
        super().move(player)
        player.heading = heading


class LooksAtTheWeakestGun(Battleground):
    def swap_guns(self, player: Player) -> None:
        weakest, *others = sorted(self.guns[player.cell]) or [0]
        self.guns[player.cell] = [weakest] if weakest else []
        super().swap_guns(player)
        self.guns[player.cell] += others


class OneGunACell(Battleground):
    def swap_guns(self, player: Player) -> None:
        super().swap_guns(player)
        del self.guns[player.cell][:-1]


class OldGunVanishes(Battleground):
    def swap_guns(self, player: Player) -> None:
        had = player.gun
        super().swap_guns(player)
        if 0 < had < player.gun:
            self.guns[player.cell].remove(had)


class RearmsBeforeTheFight(Battleground):
    def fight(self, mover: Player, rival: Player) -> Play[None]:
        yield from self.rearm(mover)
        yield from super().fight(mover, rival)


class TiesByTheGun(Battleground):
    def rank(self, player: Player) -> tuple[int, int]:
        return player.strength, player.gun


class RetreatsAnticlockwise(Battleground):
    def ways_out(self, loser: Player) -> list[Direction]:
        return [turned(loser.heading, -degrees) for degrees in (0, 90, 180, 270)]


class LoserAlwaysTurns(Battleground):
    def ways_out(self, loser: Player) -> list[Direction]:
        straight, *others = super().ways_out(loser)
        return [*others, straight]


class RetreatHeadingForgotten(Battleground):
    def step_away(self, loser: Player, way: Direction) -> None:
        loser.cell = ahead(loser.cell, way)


class LoserKeepsItsGun(Battleground):
    def drop_gun(self, loser: Player) -> None:
        return


class LoserStaysUnarmed(Battleground):
    def after_fight(self, winner: Player, loser: Player) -> Play[None]:
        yield from self.retreat(loser)
        yield from self.rearm(winner)


class WinnerRearmsFirst(Battleground):
    def after_fight(self, winner: Player, loser: Player) -> Play[None]:
        yield from self.rearm(winner)
        yield from self.retreat(loser)
        yield from self.rearm(loser)


MISTAKES: dict[str, Wrong] = {
    "reversal-forgotten": ReversalForgotten,
    "old-cell-not-cleared": Slip(
        "wrong_answer", ("    field.occupant[player.row][player.column] = None\n", "")
    ),
    "looks-at-the-weakest-gun": LooksAtTheWeakestGun,
    "one-gun-a-cell": OneGunACell,
    "old-gun-vanishes": OldGunVanishes,
    "rearms-before-the-fight": RearmsBeforeTheFight,
    "ties-by-the-gun": TiesByTheGun,
    "retreats-from-the-old-cell": Slip(
        "wrong_answer",
        (
            "    move(field, player)\n",
            "    start = player.row, player.column\n    move(field, player)\n",
        ),
        (
            "        retreat(field, loser)\n",
            """        if loser is player:
            loser.row, loser.column = start
        retreat(field, loser)
""",
        ),
    ),
    "retreats-anticlockwise": RetreatsAnticlockwise,
    "loser-always-turns": LoserAlwaysTurns,
    "retreat-heading-forgotten": RetreatHeadingForgotten,
    "loser-keeps-its-gun": LoserKeepsItsGun,
    "loser-stays-unarmed": LoserStaysUnarmed,
    "winner-rearms-first": WinnerRearmsFirst,
}
