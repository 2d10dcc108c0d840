from itertools import accumulate
from pathlib import Path

from solutions.language import Text
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Stamp
from solutions.techniques.panels import WALL, Panel, panel
from solutions.techniques.shortest_paths import example

_, *BOARD = Path(__file__).with_name("input.txt").read_text("utf-8").split()
START, GOAL = example.find(BOARD, "S"), example.find(BOARD, "G")
DISTANCE = example.distances_to(BOARD, GOAL)

FAR = Look(Text("distance to the goal", "목적지까지의 거리"), shapes.FLOOR, "blue")
TARGET = Look(Text("goal", "목적지"), shapes.DIAMOND, "green")
ROUTE = Look(Text("route", "경로"), shapes.BAND, "orange")


def _map(say: Text, order: str = "") -> Panel:
    stamps = {cell: Stamp(FAR if far else TARGET, str(far)) for cell, far in DISTANCE.items()}
    board = [
        [stamps.get((r, c), Stamp(WALL)) for c in range(len(row))] for r, row in enumerate(BOARD)
    ]
    route = example.walk(DISTANCE, START, order) if order else ""
    cells = list(accumulate(route, example.step, initial=START))
    lines = [Line(cells, ROUTE)] if route else []
    return panel(say, board, lambda stamp: stamp, lines=lines)


def distances() -> list[Panel]:
    say = Text(
        "The walker at (0, 0) is 7 steps away, and both its neighbours are 6.",
        "(0, 0)에서는 7걸음이고, 두 이웃에서는 모두 6걸음입니다.",
    )
    return [_map(say)]


def orders() -> list[Panel]:
    right = Text(
        "Right first. At (0, 2) it turns down, since the cell on its right is farther.",
        "오른쪽이 우선일 때. (0, 2)에서는 오른쪽 칸이 더 멀어서 아래로 꺾습니다.",
    )
    down = Text("Down first, on the same distances.", "같은 거리표에서 아래가 우선일 때.")
    return [_map(right, "RDLU"), _map(down, "DRUL")]
