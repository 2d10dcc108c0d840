from solutions.formats.declaring.fields import Data
from solutions.grid import COMPASS, Cell, ahead
from solutions.language import Text
from solutions.problems.model import Mistake
from solutions.problems.pictures.rules import Pictures


class JoinsCorners(Pictures):
    def touching(self, cell: Cell) -> list[Cell]:
        return [ahead(cell, way) for way in COMPASS]


class MeasuresDistance(Pictures):
    def area_of(self, wave: list[Cell]) -> int:
        return 1


class MissesLoneCells(Pictures):
    """As when the start is counted only once a neighbour finds it again."""

    def area_of(self, wave: list[Cell]) -> int:
        return len(wave) if self.joined(wave[0]) else 0


def paint(data: Data) -> int:
    return sum(map(sum, data["sheet"]))


def depth_is_certain(data: Data) -> bool:
    """Whether a recursive fill surely ends, or surely overflows, in whatever order it looks."""
    painted = paint(data)
    return painted <= 800 or painted == data["n"] * data["m"] >= 1024


MISTAKES = (
    Mistake(
        "joins-corners",
        Text("Joining cells at their corners", "대각선으로 닿은 칸도 이음"),
        Text(
            "Cells that meet only at a corner belong to different pictures. The list of "
            "directions has four entries here, not eight.",
            "꼭짓점만 닿은 두 칸은 서로 다른 그림입니다. 이 문제의 방향 배열에는 여덟 방향이 "
            "아니라 네 방향만 넣습니다.",
        ),
        JoinsCorners,
        example="2 2\n0 1\n1 0\n",
    ),
    Mistake(
        "measures-distance",
        Text("Measuring distance instead of area", "넓이 대신 거리를 잼"),
        Text(
            "`steps[next] = steps[here] + 1`, the habit from maze problems, tells how far the "
            "fill went. That equals the area only for a thin line entered at one end. Keep one "
            "counter, and add 1 for every cell.",
            "미로 문제에서 쓰던 `dist[다음] = dist[지금] + 1`은 얼마나 멀리 퍼졌는지를 잽니다. "
            "한 줄짜리 그림을 끝에서부터 채울 때만 넓이와 같습니다. 변수 하나를 두고 칸마다 "
            "1씩 더하세요.",
        ),
        MeasuresDistance,
        example="2 2\n1 1\n1 0\n",
    ),
    Mistake(
        "misses-lone-cells",
        Text("Giving a lone cell area 0", "한 칸짜리 그림의 넓이가 0"),
        Text(
            "The start is neither marked nor counted, and the program works by luck: a neighbour "
            "finds the start again and counts it then. A lone cell has no such neighbour. Mark "
            "and count the start like any other cell.",
            "시작 칸을 방문 처리하지도, 세지도 않은 코드입니다. 보통은 옆 칸이 시작 칸을 다시 "
            "찾아 세어 주어서 우연히 맞지만, 한 칸짜리 그림에는 그런 옆 칸이 없습니다. 시작 칸도 "
            "다른 칸과 똑같이 표시하고 세세요.",
        ),
        MissesLoneCells,
        example="1 1\n1\n",
    ),
    Mistake(
        "start-counted-twice",
        Text("Counting the start twice", "시작 칸을 두 번 셈"),
        Text(
            "The start is counted but not marked, so its neighbour queues it again and the area "
            "comes out one too large. Mark it before the loop begins.",
            "시작 칸을 세기만 하고 방문 처리를 하지 않으면, 옆 칸이 시작 칸을 다시 큐에 넣어 "
            "넓이가 1 커집니다. 반복문에 들어가기 전에 표시하세요.",
        ),
        "slips.start_unmarked",
        example="1 2\n1 1\n",
    ),
    Mistake(
        "marks-when-taken-out",
        Text("Marking a cell when it leaves the queue", "큐에서 꺼낼 때 방문 처리"),
        Text(
            "While a cell waits unmarked, a second neighbour can queue it too. Both copies are "
            "counted and both spread, so on a large picture the copies multiply until time or "
            "memory runs out. Mark a cell as you put it in.",
            "표시 없이 큐에서 기다리는 칸은 다른 옆 칸이 또 넣을 수 있습니다. 중복된 칸이 저마다 "
            "세어지고 저마다 퍼지므로, 큰 그림에서는 시간 초과나 메모리 초과까지 납니다. 큐에 "
            "넣을 때 표시하세요.",
        ),
        "slips.marks_late",
        example="2 2\n1 1\n1 1\n",
        fits=lambda data: paint(data) <= 50,
    ),
    Mistake(
        "crashes-on-blank-sheet",
        Text("A crash on a blank sheet", "그림이 없으면 런타임 에러"),
        Text(
            "With no picture, the list of areas is empty and `max` raises `ValueError`. Write "
            "`max(areas, default=0)`.",
            "그림이 없으면 넓이 리스트가 비어 있어서 `max`가 `ValueError`를 냅니다. "
            "`max(areas, default=0)`으로 쓰세요.",
        ),
        "slips.no_pictures",
        example="1 1\n0\n",
        verdict="runtime_error",
    ),
    Mistake(
        "recursion-too-deep",
        Text("Running into the recursion limit", "재귀 깊이 제한 초과"),
        Text(
            "A recursive fill can go one call deeper for every cell, and Python raises "
            "`RecursionError` at about 1,000 calls: a solid 32 × 32 sheet is enough. Use a queue "
            "or a stack of your own, or call `sys.setrecursionlimit(10**6)` first.",
            "재귀로 채우면 칸마다 호출이 한 단계씩 깊어질 수 있는데, Python은 약 1,000단계에서 "
            "`RecursionError`를 냅니다. 가득 찬 32 × 32 도화지면 충분합니다. 큐나 스택을 직접 "
            "쓰거나, 먼저 `sys.setrecursionlimit(10**6)`을 호출하세요.",
        ),
        "slips.too_deep",
        example="32 32\n" + ("1 " * 31 + "1\n") * 32,
        verdict="runtime_error",
        fits=depth_is_certain,
    ),
)
