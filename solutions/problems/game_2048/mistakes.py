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


MISTAKES: dict[str, Wrong] = {
    "merges-twice": MergesTwice,
    "merges-only-neighbours": MergesOnlyNeighbours,
    "merges-from-the-far-end": MergesFromTheFarEnd,
    "four-moves": FourMoves,
    "six-moves": SixMoves,
    "shared-rows": Slip(
        "wrong_answer",
        (
            "def largest(",
            """def slide_in_place(board: Board, way: str) -> None:
    places = range(len(board))
    for lane in places:
        cells = [(place, lane) if way in "UD" else (lane, place) for place in places]
        if way in "DR":
            cells.reverse()
        for (r, c), tile in zip(cells, slide_left([board[r][c] for r, c in cells])):
            board[r][c] = tile


def largest(""",
        ),
        (
            """    for _ in range(4):
        after = [slide_left(row) for row in board]
""",
            """    for way in "UDLR":
        after = board.copy()
        slide_in_place(after, way)
""",
        ),
        ("        board = rotate(board)\n", ""),
    ),
    "only-merged-tiles": Slip(
        "wrong_answer",
        ("MOVES = 5\n", "MOVES = 5\nmade = {0}\n"),
        (
            "            index += 2",
            "            made.add(2 * tiles[index])\n            index += 2",
        ),
        ("return largest(board)", "return max(made)"),
    ),
    "stuck-board-unscored": Slip(
        "wrong_answer",
        ("        best = max(best, ", "        if after != board:\n            best = max(best, "),
    ),
    "max-of-the-max-row": Slip("wrong_answer", ("max(row) for row in board", "max(board)")),
}
