from solutions.formats.declaring.fields import Data
from solutions.language import Text
from solutions.problems.game_2048.rules import Game2048, Groups, Values
from solutions.problems.model import Mistake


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


MISTAKES = (
    Mistake(
        "merges-twice",
        Text("Merging a tile twice in one move", "한 번의 이동에서 두 번 합침"),
        Text(
            "`2 2 4` slides left to `4 4`, not to `8`: a tile made in this move is finished. Code "
            "that compares each tile with the last one placed must remember whether that one has "
            "just merged.",
            "`2 2 4`를 왼쪽으로 밀면 `8`이 아니라 `4 4`입니다. 이번 이동에서 만들어진 블록은 다시 "
            "합쳐지지 않습니다. 마지막에 놓은 블록과 비교하는 코드라면 그 블록이 방금 합쳐진 "
            "것인지도 기억해야 합니다.",
        ),
        MergesTwice,
        example="3\n2 2 4\n32 16 8\n64 0 0\n",
    ),
    Mistake(
        "merges-only-neighbours",
        Text("Merging before closing the gaps", "빈칸을 없애기 전에 합침"),
        Text(
            "`2 0 2` becomes `4` in one move. Merging equal neighbours first and sliding "
            "afterwards misses the pair. Take the zeros out first.",
            "`2 0 2`는 한 번에 `4`가 됩니다. 이웃한 칸끼리 먼저 합치고 나서 밀면 이 쌍을 "
            "놓칩니다. 0부터 걸러 내세요.",
        ),
        MergesOnlyNeighbours,
        example="3\n2 0 8\n0 0 0\n16 2 4\n",
    ),
    Mistake(
        "merges-from-the-far-end",
        Text("Merging from the wrong end", "반대쪽 끝부터 합침"),
        Text(
            "Of three equal tiles, the two nearest the side they slide towards merge: `2 2 2` "
            "slides left to `4 2` and right to `2 4`. Always scan a line starting from that side.",
            "같은 블록이 셋이면 미는 쪽 벽에 가까운 둘이 합쳐집니다. `2 2 2`는 왼쪽으로 밀면 "
            "`4 2`, 오른쪽으로 밀면 `2 4`입니다. 언제나 미는 쪽 벽에서부터 훑으세요.",
        ),
        MergesFromTheFarEnd,
        example="3\n2 4 8\n0 2 4\n8 2 2\n",
    ),
    Mistake(
        "four-moves",
        Text("Making only four moves", "4번만 이동"),
        Text(
            "A search that starts at depth 1 and stops at depth 5 makes four moves. So does one "
            "that returns at depth 5 before it has looked at the board.",
            "깊이 1에서 시작해 5에서 멈추면 네 번만 이동합니다. 깊이 5에서 보드의 최댓값을 보기 "
            "전에 반환해도 마찬가지입니다.",
        ),
        FourMoves,
        example="3\n0 0 4\n2 0 4\n4 0 2\n",
    ),
    Mistake(
        "six-moves",
        Text("Making a sixth move", "6번 이동"),
        Text(
            "Starting at depth 0 and stopping at `depth > 5` makes six moves. That shows only on a "
            "board that five moves cannot finish. Count the moves left down to 0.",
            "깊이 0에서 시작해 `depth > 5`에서 멈추면 여섯 번 이동합니다. 다섯 번으로는 다 합칠 "
            "수 없는 보드에서만 드러나는 실수입니다. 남은 횟수를 0까지 줄여 가며 세어 보세요.",
        ),
        SixMoves,
        example="3\n4 8 0\n0 2 4\n0 0 0\n",
    ),
    Mistake(
        "shared-rows",
        Text("Moving tiles on a shallow copy", "얕은 복사본에서 블록을 움직임"),
        Text(
            "After `board.copy()`, a move made in place changes the parent's rows too. The search "
            "then plays one game of over a thousand moves instead of many games of five. Copy "
            "each row, or let a move build a new board.",
            "`board.copy()`로 만든 보드를 직접 고치면 원본의 행도 바뀝니다. 그러면 5번짜리 게임 "
            "여러 판이 아니라 천 번 넘게 미는 게임 한 판이 됩니다. 행마다 복사하거나, 이동할 "
            "때마다 새 보드를 만드세요.",
        ),
        "slips.shared_rows",
        example="3\n0 0 0\n2 0 0\n0 4 2\n",
        fits=small,
    ),
    Mistake(
        "only-merged-tiles",
        Text("Updating the answer only on a merge", "합칠 때만 최댓값을 갱신"),
        Text(
            "The largest tile may be one that was there from the start and never merges. Begin "
            "with the board's maximum, not with 0.",
            "처음부터 있던 블록이 한 번도 합쳐지지 않은 채 가장 클 수 있습니다. 답의 초깃값을 0이 "
            "아니라 처음 보드의 최댓값으로 두세요.",
        ),
        "slips.only_merged_tiles",
        example="1\n2\n",
        fits=small,
    ),
    Mistake(
        "stuck-board-unscored",
        Text("Never scoring a board that is stuck", "움직일 수 없는 보드를 답에서 빠뜨림"),
        Text(
            "Skipping a move that changes nothing is sound, but then a board with no move left "
            "never reaches depth 5. If you skip moves, take the maximum at every depth.",
            "변화가 없는 이동을 건너뛰는 가지치기는 옳습니다. 다만 어느 쪽으로도 움직이지 않는 "
            "보드는 깊이 5에 닿지 못하므로, 최댓값은 모든 깊이에서 갱신해야 합니다.",
        ),
        "slips.stuck_board_unscored",
        example="1\n2\n",
        fits=small,
    ),
)
