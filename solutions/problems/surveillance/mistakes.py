from solutions.formats.declaring.fields import Data
from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, cells, ray
from solutions.language import Text
from solutions.problems.model import Mistake
from solutions.problems.surveillance.format import EMPTY, WALL
from solutions.problems.surveillance.looks import CAMERAS
from solutions.problems.surveillance.rules import Cells, Surveillance

RIGHT_ANGLE = 3


def few_cameras(data: Data) -> bool:
    return sum(value in CAMERAS for _, value in cells(data["board"])) <= 6


class CamerasBlockSight(Surveillance):
    def lets_through(self, cell: Cell) -> bool:
        return self.board[cell[0]][cell[1]] == EMPTY


class SeesThroughWalls(Surveillance):
    def sight(self, camera: Cell, direction: Direction) -> list[Cell]:
        return list(ray(self.board, camera, direction))


class CountsCamerasAsBlind(Surveillance):
    def to_watch(self) -> Cells:
        return frozenset(cell for cell, value in cells(self.board) if value != WALL)


class MissesTheLastTurn(Surveillance):
    def headings(self, camera: Cell) -> list[Direction]:
        every = super().headings(camera)
        return every[:-1] if self.kinds[camera] == RIGHT_ANGLE else every


class DirectionsOutOfOrder(Surveillance):
    def directions(self, camera: Cell, heading: Direction) -> list[Direction]:
        order = [UP, DOWN, LEFT, RIGHT]
        offsets = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}[self.kinds[camera]]
        return [order[(order.index(heading) + offset) % 4] for offset in offsets]


MISTAKES = (
    Mistake(
        "cameras-block-sight",
        Text("Letting a camera block the view", "CCTV가 시선을 막는다고 봄"),
        Text(
            "A line of sight passes through other cameras. A loop that goes on only while the "
            "cell is empty stops at them; go on while the cell is not a wall.",
            "시선은 다른 CCTV를 통과합니다. ‘빈칸인 동안’ 나아가는 반복문은 CCTV 앞에서 멈춥니다. "
            "‘벽이 아닌 동안’ 나아가세요.",
        ),
        CamerasBlockSight,
        example="1 5\n0 1 0 1 0\n",
    ),
    Mistake(
        "sees-through-walls",
        Text("Seeing through walls", "벽 너머까지 봄"),
        Text(
            "A wall ends the line. Skipping the wall's cell with `continue`, or marking only "
            "the zeros of a whole row, goes on behind it. It needs a `break`.",
            "벽을 만나면 시선은 끝납니다. 벽을 `continue`로 건너뛰거나 한 줄에서 0인 칸만 골라 "
            "칠하면 벽 뒤까지 보게 됩니다. `break`로 멈추세요.",
        ),
        SeesThroughWalls,
        example="1 3\n0 6 1\n",
    ),
    Mistake(
        "counts-cameras-as-blind",
        Text("Counting a camera's cell as a blind spot", "CCTV가 있는 칸을 사각지대로 셈"),
        Text(
            "Only empty cells can be blind spots. With a separate `visited` table, “not visited "
            "and not a wall” also counts the cameras that no other camera sees.",
            "사각지대가 될 수 있는 것은 빈칸뿐입니다. `visited` 배열을 따로 두고 ‘방문하지 않았고 "
            "벽도 아닌 칸’을 세면, 다른 CCTV에 보이지 않는 CCTV까지 세게 됩니다.",
        ),
        CountsCamerasAsBlind,
        example="1 1\n1\n",
    ),
    Mistake(
        "misses-the-last-turn",
        Text("Missing a turn of the right-angle camera", "3번 CCTV의 방향 하나를 빠뜨림"),
        Text(
            "Type 3 has four turns. Pairing each of up, right, down and left with the next gives "
            "only three, unless the last wraps round to the first: left and up.",
            "3번 CCTV를 놓는 방법은 네 가지입니다. 위, 오른쪽, 아래, 왼쪽을 이웃끼리 짝지으면 세 "
            "쌍만 나옵니다. 끝과 처음을 잇는 ‘왼쪽과 위쪽’도 넣어야 합니다.",
        ),
        MissesTheLastTurn,
        example="2 2\n0 0\n0 3\n",
    ),
    Mistake(
        "directions-out-of-order",
        Text("Rotating a list that does not go round", "상하좌우 순서의 배열로 회전함"),
        Text(
            "`(d + 1) % 4` is a quarter turn only if the directions are listed round the clock. "
            "In the order up, down, left, right, it gives type 3 opposite directions, and "
            "`(d + 2) % 4` gives type 2 a right angle.",
            "`(d + 1) % 4`가 90도 회전이 되려면 방향이 시계나 반시계 순서여야 합니다. 상, 하, 좌, "
            "우 순서에서는 3번 CCTV가 반대 방향을 보고, `(d + 2) % 4`를 쓴 2번 CCTV가 직각을 "
            "보게 됩니다.",
        ),
        DirectionsOutOfOrder,
        example="1 3\n0 2 0\n",
    ),
    Mistake(
        "stops-at-seen-cell",
        Text("Stopping at a cell that is already seen", "이미 감시 중인 칸에서 멈춤"),
        Text(
            "Lines of sight cross. If seen cells are marked on the board, a loop that passes "
            "only the values 0 to 5 takes the mark for a wall.",
            "시선은 서로 교차할 수 있습니다. 감시하는 칸을 격자에 직접 표시하면서 0~5인 칸만 "
            "지나가게 하면, 그 표시가 벽처럼 시선을 막습니다.",
        ),
        "slips.stops_at_seen",
        example="2 3\n0 5 0\n0 0 1\n",
        fits=few_cameras,
    ),
    Mistake(
        "undo-erases-other-cameras",
        Text("Undoing what another camera sees", "되돌릴 때 다른 CCTV의 감시까지 지움"),
        Text(
            "Setting a whole line back to 0 also clears the cells that an earlier camera still "
            "sees. Count the watchers of each cell, or undo only the cells that this turn changed.",
            "시선이 지나간 칸을 모두 0으로 되돌리면 앞의 CCTV가 여전히 보고 있는 칸까지 "
            "지워집니다. 칸마다 보고 있는 CCTV의 수를 세거나, 이번에 새로 칠한 칸만 되돌리세요.",
        ),
        "slips.undo_erases",
        example="1 5\n0 1 0 1 0\n",
        fits=few_cameras,
    ),
    Mistake(
        "shallow-copy",
        Text("Marking a shallow copy", "얕은 복사본에 표시함"),
        Text(
            "`board[:]` shares its rows with the original, so the marks of all turns pile up and "
            "every camera ends up looking all four ways. Copy each row, or undo.",
            "`board[:]`는 원본과 행을 공유하므로 방향마다 칠한 표시가 계속 쌓여, 결국 모든 CCTV가 "
            "네 방향을 다 보는 셈이 됩니다. 행마다 복사하거나 표시를 되돌리세요.",
        ),
        "slips.shallow_copy",
        example="1 3\n0 1 0\n",
        fits=few_cameras,
    ),
    Mistake(
        "greedy",
        Text("Giving each camera its best turn", "CCTV마다 가장 많이 보이는 방향을 고름"),
        Text(
            "The turn that sees the most may spend itself on cells that a later camera would "
            "have seen anyway. The turns must be tried in combination.",
            "당장 가장 많이 보이는 방향은 뒤의 CCTV가 어차피 볼 칸에 낭비될 수 있습니다. 방향은 "
            "조합으로 모두 시험해야 합니다.",
        ),
        "slips.greedy",
        example="3 2\n0 0\n0 1\n0 3\n",
    ),
    Mistake(
        "crashes-without-cameras",
        Text("A crash when there is no camera", "CCTV가 없으면 런타임 에러"),
        Text(
            "An office may have no camera, and then `cameras[0]` raises. End the recursion when "
            "no camera is left, not at the last one: every empty cell is then a blind spot.",
            "CCTV가 한 대도 없으면 `cameras[0]`에서 예외가 납니다. 재귀는 마지막 CCTV에서가 "
            "아니라 남은 CCTV가 없을 때 끝내세요. 이때는 빈칸 전체가 사각지대입니다.",
        ),
        "slips.no_camera",
        example="1 1\n0\n",
        verdict="runtime_error",
        fits=few_cameras,
    ),
)
