from solutions.formats.declaring.fields import Data
from solutions.problems.game_2048.rules import Game2048, Groups, Values
from solutions.problems.mistakes import Slip, Wrong


class MergesTwice(Game2048):
    def merges(self, lane: Values, group: list[int], index: int) -> bool:
        return sum(lane[member] for member in group) == lane[index]


class MergesOnlyNeighbours(Game2048):
    def merges(self, lane: Values, group: list[int], index: int) -> bool:
        return group == [index - 1] and lane[index - 1] == lane[index]


class MergesFromTheFarEnd(Game2048):
    def groups(self, lane: Values) -> Groups:
        backwards = super().groups(lane[::-1])
        return [[len(lane) - 1 - index for index in group] for group in reversed(backwards)]


class FourMoves(Game2048):
    def most_moves(self) -> int:
        return 4


class SixMoves(Game2048):
    def most_moves(self) -> int:
        return 6


def small(data: Data) -> bool:
    return bool(data["N"] <= 4)


MISTAKES: dict[str, Wrong] = {
    "merges-twice": MergesTwice,
    "merges-only-neighbours": MergesOnlyNeighbours,
    "merges-from-the-far-end": MergesFromTheFarEnd,
    "four-moves": FourMoves,
    "six-moves": SixMoves,
    "shared-rows": Slip("wrong_answer"),  # TODO: was slips.shared_rows
    "only-merged-tiles": Slip("wrong_answer"),  # TODO: was slips.only_merged_tiles
    "stuck-board-unscored": Slip("wrong_answer"),  # TODO: was slips.stuck_board_unscored
}
