from solutions.grid import Cell
from solutions.problems.block_game.rules import BlockGame, Group
from solutions.problems.mistakes import Slip, Wrong


class RainbowsNotShared(BlockGame):
    def joins(self, cell: Cell, colour: int, earlier: list[Group]) -> bool:
        return super().joins(cell, colour, earlier) and all(
            cell not in group.members for group in earlier
        )


class RainbowAnchor(BlockGame):
    def anchor(self, members: list[Cell]) -> Cell:
        return min(members)


class TiesToTheFirstAnchor(BlockGame):
    def priority(self, group: Group) -> tuple[int, ...]:
        return len(group.members), group.rainbows, -group.anchor[0], -group.anchor[1]


class RainbowsNotCompared(BlockGame):
    def priority(self, group: Group) -> tuple[int, ...]:
        return len(group.members), *group.anchor


class LoneBlockIsAGroup(BlockGame):
    def is_large_enough(self, group: Group) -> bool:
        return True


class BlackBlocksFall(BlockGame):
    def can_fall(self, cell: Cell) -> bool:
        return True


class TurnsClockwise(BlockGame):
    def after_turn(self, cell: Cell) -> Cell:
        return cell[1], self.size - 1 - cell[0]


class NoSecondFall(BlockGame):
    def fall_again(self) -> list[Cell]:
        return []


MISTAKES: dict[str, Wrong] = {
    "rainbows-not-shared": RainbowsNotShared,
    "rainbow-anchor": RainbowAnchor,
    "ties-to-the-first-anchor": TiesToTheFirstAnchor,
    "rainbows-not-compared": RainbowsNotCompared,
    "lone-block-is-a-group": LoneBlockIsAGroup,
    "black-blocks-fall": BlackBlocksFall,
    "turns-clockwise": TurnsClockwise,
    "no-second-fall": NoSecondFall,
    "empty-is-zero": Slip("wrong_answer", ("EMPTY = -2", "EMPTY = 0")),
}
