from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, cells
from solutions.language import Text
from solutions.problems.baby_shark.rules import BabyShark
from solutions.problems.model import Mistake

MEALS_TO_SIZE_TEN = sum(range(2, 10))


class TakesTheFirstFound(BabyShark):
    def choose(self, nearest: list[Cell]) -> Cell:
        return nearest[0]  # the rings are found in the order up, left, right, down


class LeftBeforeTop(BabyShark):
    def choose(self, nearest: list[Cell]) -> Cell:
        return min(nearest, key=lambda cell: (cell[1], cell[0]))


class EatsItsOwnSize(BabyShark):
    def can_eat(self, fish: int) -> bool:
        return 0 < fish <= self.size


class BlockedByItsOwnSize(BabyShark):
    def can_pass(self, fish: int) -> bool:
        return fish < self.size


class KeepsCounting(BabyShark):
    def grow(self) -> None:
        if self.eaten == self.size:
            self.size += 1


class LeavesTheNine(BabyShark):
    def clear_start(self) -> None:
        return


class SwimsThroughTheNine(LeavesTheNine):
    def can_pass(self, fish: int) -> bool:
        return fish <= self.size or fish == 9


def stays_under_ten(data: Data) -> bool:
    return sum(0 < fish < 9 for _, fish in cells(data["sea"])) < MEALS_TO_SIZE_TEN


MISTAKES = (
    Mistake(
        "takes-the-first-found",
        Text("Trusting the order of the directions", "방향 순서만 믿고 처음 찾은 먹이를 고름"),
        Text(
            "Searching up, left, right, down does not meet the cells of a ring from the top. The "
            "left neighbour's turn comes first, so the cell below it is found before the cell two "
            "to the right. Collect all the food at that distance, then take the minimum.",
            "상, 좌, 우, 하 순서로 탐색해도 같은 거리의 칸을 위에서부터 만나지는 않습니다. 왼쪽 "
            "칸을 먼저 꺼내므로 왼쪽 아래 칸이 오른쪽 두 번째 칸보다 먼저 나옵니다. 같은 거리의 "
            "먹이를 모두 모은 뒤 최솟값을 고르세요.",
        ),
        TakesTheFirstFound,
        example="3\n3 1 9\n1 0 1\n1 0 0\n",
    ),
    Mistake(
        "left-before-top",
        Text("Comparing columns before rows", "행보다 열을 먼저 비교"),
        Text(
            "The topmost fish wins, and the column matters only within one row. If `x` is your "
            "column, sorting by `(distance, x, y)` has them the wrong way round.",
            "가장 위쪽 물고기가 먼저이고, 열은 행이 같을 때만 봅니다. `x`가 열인 코드에서 "
            "`(거리, x, y)`로 정렬하면 순서가 뒤바뀝니다.",
        ),
        LeftBeforeTop,
        example="3\n0 0 0\n9 1 1\n1 0 0\n",
    ),
    Mistake(
        "eats-its-own-size",
        Text("Eating a fish of the shark's own size", "크기가 같은 물고기를 먹음"),
        Text(
            "Passing and eating are different tests: `fish <= size` to pass, and "
            "`0 < fish < size` to eat.",
            "지나가는 조건과 먹는 조건은 다릅니다. 지나갈 때는 `fish <= size`, 먹을 때는 "
            "`0 < fish < size`입니다.",
        ),
        EatsItsOwnSize,
        example="2\n0 0\n2 9\n",
    ),
    Mistake(
        "blocked-by-its-own-size",
        Text("Stopping at a fish of the shark's own size", "크기가 같은 물고기를 지나가지 못함"),
        Text(
            "Only a larger fish blocks the way. One of the same size is not food, but its cell "
            "still goes into the queue.",
            "길을 막는 것은 더 큰 물고기뿐입니다. 크기가 같은 물고기는 먹지 못해도 그 칸을 큐에 "
            "넣어야 합니다.",
        ),
        BlockedByItsOwnSize,
        example="2\n1 2\n2 9\n",
    ),
    Mistake(
        "keeps-counting",
        Text("Not resetting the count after growing", "커진 뒤에 먹은 수를 초기화하지 않음"),
        Text(
            "A shark of size 3 needs three new fish. If the count stays at 2, the very next meal "
            "makes it grow again, and so does every meal after that.",
            "크기가 3이 된 상어는 새로 세 마리를 먹어야 합니다. 먹은 수를 2로 놔두면 그 뒤로는 한 "
            "마리 먹을 때마다 커집니다.",
        ),
        KeepsCounting,
        example="3\n0 0 1\n1 1 3\n0 0 9\n",
    ),
    Mistake(
        "ignores-detours",
        Text("Measuring distance by rows plus columns", "거리를 좌표 차로 계산"),
        Text(
            "Larger fish force detours, so the difference of the coordinates can be less than the "
            "time it takes. Use the distance that the search found.",
            "큰 물고기를 피해 돌아가면 맨해튼 거리보다 오래 걸릴 수 있습니다. BFS로 구한 "
            "거리를 쓰세요.",
        ),
        "slips.ignores_detours",
        example="3\n0 0 0\n1 3 9\n0 0 0\n",
    ),
    Mistake(
        "leaves-the-nine",
        Text("Leaving the 9 on the board", "시작 칸의 9를 지우지 않음"),
        Text(
            "Left in place, the 9 acts as a huge fish, and the shark cannot swim back through its "
            "own starting cell. Set that cell to 0 as soon as you have found it.",
            "9를 그대로 두면 아주 큰 물고기처럼 취급되어 상어가 시작 칸을 다시 지나가지 못합니다. "
            "상어를 찾자마자 그 칸을 0으로 바꾸세요.",
        ),
        LeavesTheNine,
        example="2\n1 9\n3 1\n",
    ),
    Mistake(
        "nine-becomes-food",
        Text("Eating the 9 at size 10", "크기가 10이 되면 9를 먹음"),
        Text(
            "Letting the shark swim through the 9 repairs only half of it. After 44 fish the "
            "shark has size 10, the 9 passes the test for food, and the shark goes back for it.",
            "9인 칸을 지나갈 수 있게만 고치면 절반만 고친 것입니다. 44마리를 먹어 크기가 10이 되면 "
            "9가 먹이 조건을 만족해서 상어가 그 칸을 먹으러 돌아갑니다.",
        ),
        SwimsThroughTheNine,
        example=(
            "7\n0 0 0 0 1 1 1\n1 1 1 1 1 1 1\n1 1 1 1 1 1 1\n"
            "1 1 1 1 1 1 1\n1 1 1 1 1 1 1\n1 1 1 1 1 1 1\n1 1 1 1 1 1 9\n"
        ),
    ),
    Mistake(
        "eats-itself",
        Text("A shark that eats itself for ever", "자기 자신을 먹는 무한 루프"),
        Text(
            "If the 9 moves along with the shark, then at size 10 the nearest food is the shark "
            "itself, 0 seconds away, again and again. That time-out is an endless loop, and no "
            "faster search will cure it. Keep the shark's place in variables, off the board.",
            "상어를 따라 9를 옮겨 적으면, 크기가 10이 된 순간부터 거리 0에 있는 자기 자신이 가장 "
            "가까운 먹이가 됩니다. 이 시간 초과는 무한 루프라서 BFS를 빠르게 고쳐도 소용없습니다. "
            "상어의 위치는 격자에 적지 말고 변수로 관리하세요.",
        ),
        "slips.eats_itself",
        example="7\n0 0 0 0 9 1 1\n" + "1 1 1 1 1 1 1\n" * 6,
        verdict="time_limit",
        fits=stays_under_ten,
    ),
)
