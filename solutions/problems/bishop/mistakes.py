from collections.abc import Sequence
from itertools import takewhile

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, Direction, filled, ray
from solutions.language import Text
from solutions.problems.bishop.format import FORMAT
from solutions.problems.bishop.rules import Bishop
from solutions.problems.model import Fits, Mistake

NEARLY_FULL = [[0] + [1] * 7, *filled(7, 8, 1)]
# Few placements, but large ones: only a search that tries each in every order is slow on it.
LIGHT_RIM = [
    [int((r + c) % 2 == 0 and (r in (0, 9) or c in (0, 9))) for c in range(10)] for r in range(10)
]


def at_most(cells: int) -> Fits:
    """A search's cost follows the number of allowed cells more than the board's side."""

    def fits(data: Data) -> bool:
        return bool(sum(map(sum, data["board"])) <= cells)

    return fits


class Greedy(Bishop):
    def choices(self, free: Sequence[Cell]) -> Sequence[Cell]:
        return free[:1]


class ZeroBlocks(Bishop):
    def reach(self, cell: Cell, direction: Direction) -> Cell:
        beyond = ray(self.board, cell, direction)
        return [cell, *takewhile(lambda far: self.board[far[0]][far[1]], beyond)][-1]


class ColourByFlatIndex(Bishop):
    def colour(self, cell: Cell) -> int:
        return (cell[0] * self.size + cell[1]) % 2


MISTAKES = (
    Mistake(
        "no-colour-split",
        Text("One search over the whole board", "체스판 전체를 한 번에 탐색함"),
        Text(
            "With no colour split and no pruning, the search tries every light placement with "
            "every dark one. Search the two colours apart and add the results.",
            "색을 나누지도 가지치기하지도 않으면 흰 칸의 배치 하나마다 검은 칸의 배치를 전부 다시 "
            "봅니다. 두 색을 따로 탐색하고 결과를 더하세요.",
        ),
        "all_cells",
        example=FORMAT.write({"board": NEARLY_FULL}),
        verdict="time_limit",
        fits=at_most(18),
    ),
    Mistake(
        "every-order",
        Text("Restarting from the first cell in every call", "호출할 때마다 첫 칸부터 다시 훑음"),
        Text(
            "If each call loops over all the cells, a set of k bishops is built in all its k! "
            "orders, and even the colour split cannot save it. Pass down where to start: just "
            "after the cell that was taken.",
            "재귀 호출마다 모든 칸을 훑으면 비숍 k개짜리 배치 하나를 k!가지 순서로 만들게 되어, "
            "색을 나누어도 시간 초과입니다. 방금 놓은 칸의 다음 위치를 인자로 넘기세요.",
        ),
        "slips.every_order",
        example=FORMAT.write({"board": LIGHT_RIM}),
        verdict="time_limit",
        fits=lambda data: data["N"] <= 6 and at_most(16)(data),
    ),
    Mistake(
        "greedy",
        Text("Taking every safe square as it comes", "놓을 수 있으면 무조건 놓음"),
        Text(
            "A bishop uses up two diagonals, and each of them might have held a bishop of its "
            "own. The search must also try leaving a safe square empty.",
            "비숍 하나가 대각선 둘을 차지하는데, 그 둘에 비숍을 하나씩 놓는 편이 나을 수 "
            "있습니다. 그리디로는 풀리지 않으니 안전한 칸을 비워 두는 경우도 탐색하세요.",
        ),
        Greedy,
        example="3\n0 0 0\n0 1 0\n1 0 1\n",
    ),
    Mistake(
        "zero-blocks",
        Text("Treating a 0 as a blocker", "0인 칸이 공격을 막는다고 봄"),
        Text(
            "A 0 only says that no bishop may stand there. Attacks pass over it, so a walk along "
            "a diagonal stops at the edge and nowhere else.",
            "0은 그 칸에 놓을 수 없다는 뜻일 뿐, 공격은 그 위를 지나갑니다. 대각선을 따라가는 "
            "검사는 체스판 끝에서만 멈춰야 합니다.",
        ),
        ZeroBlocks,
        example="3\n0 0 1\n0 0 0\n1 0 0\n",
    ),
    Mistake(
        "colour-by-flat-index",
        Text("Stepping through a colour by a flat index", "1차원 번호를 2씩 늘려 색을 나눔"),
        Text(
            "Adding 2 to `row * N + column` keeps the colour only when N is odd. For even N it "
            "picks every other column, and those halves do attack each other. The colour is "
            "`(row + column) % 2`.",
            "`row * N + column`에 2씩 더해서 색이 유지되는 것은 N이 홀수일 때뿐입니다. N이 짝수면 "
            "짝수 열과 홀수 열로 나뉘고, 이 둘은 서로 공격합니다. 색은 `(row + column) % 2`입니다.",
        ),
        ColourByFlatIndex,
        example="2\n0 1\n1 0\n",
    ),
    Mistake(
        "never-skips-a-diagonal",
        Text("Giving up at a diagonal with no free cell", "놓을 칸이 없는 대각선에서 탐색을 끝냄"),
        Text(
            "N-Queens has a queen in every row, but here a diagonal may stay empty. A search "
            "that goes diagonal by diagonal needs one more call after its loop, which places "
            "nothing and moves on.",
            "N-Queen은 모든 행에 퀸을 놓지만, 여기서는 비어 있는 대각선이 있어도 됩니다. 대각선 "
            "단위로 탐색한다면 반복문 뒤에, 아무것도 놓지 않고 넘어가는 호출이 하나 더 필요합니다.",
        ),
        "slips.never_skips_a_diagonal",
        example="2\n0 0\n0 1\n",
        fits=at_most(40),
    ),
    Mistake(
        "records-only-at-the-end",
        Text("Recording the best only past the last cell", "마지막 칸을 지나야만 최댓값을 갱신함"),
        Text(
            "When a loop picks the next cell, `start == len(cells)` is reached only by placing a "
            "bishop on the last one. If that cell is under attack, the count is lost. Every call "
            "is a legal placement, so record it in every call.",
            "반복문으로 다음 칸을 고르는 탐색은 마지막 후보에 비숍을 놓아야만 "
            "`start == len(cells)`에 도달합니다. 그 칸이 공격받고 있으면 개수가 기록되지 않습니다. "
            "모든 호출이 올바른 배치이므로 호출마다 갱신하세요.",
        ),
        "slips.records_only_at_the_end",
        example="3\n0 0 0\n1 0 1\n0 1 0\n",
        fits=at_most(36),
    ),
)
