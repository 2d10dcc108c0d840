from collections.abc import Iterable
from pathlib import Path

from solutions.grid import RIGHT, ahead, copied
from solutions.language import Text
from solutions.replay import shapes
from solutions.replay.frames import Look, Mark, Stamp, marked
from solutions.techniques.chain_reactions import example
from solutions.techniques.panels import WALL, Panel, panel

LINES = Path(__file__).with_name("input.txt").read_text("utf-8").splitlines()
BOARD = [list(line) for line in LINES if " " not in line]

CRATE = Look(Text("crate", "상자"), shapes.FLOOR, "brown")
CHAINED = Look(Text("in the chain", "함께 밀리는 상자"), shapes.CARD, "orange")
CURRENT = Look(Text("being looked at", "지금 살피는 상자"), shapes.FRAME, "blue")
STUCK = Look(Text("stuck here", "막힌 곳"), shapes.CROSS, "red")


def _floor(say: Text, board: example.Board, chain: str = "", marks: Iterable[Mark] = ()) -> Panel:
    def tile(it: str) -> Stamp | None:
        if it.isalpha():
            return Stamp(CHAINED if it in chain else CRATE, it)
        return Stamp(WALL) if it == "#" else None

    return panel(say, board, tile, marks)


def _pushed() -> example.Board:
    board = copied(BOARD)
    example.push(board, "A", RIGHT)
    return board


def worklist() -> list[Panel]:
    says = {
        "A": Text("A is pushed right, and meets B and C.", "A를 오른쪽으로 밀면 B와 C에 닿습니다."),
        "B": Text("B meets D, which joins the list.", "B가 D에 닿으므로 D를 목록에 넣습니다."),
        "C": Text(
            "C meets D too, but D is listed already.", "C도 D에 닿지만 D는 이미 목록에 있습니다."
        ),
    }
    return [
        _floor(say, BOARD, chain, marked(example.cells_of(BOARD, crate), CURRENT))
        for (crate, say), chain in zip(says.items(), ("ABC", "ABCD", "ABCD"))
    ]


def outcomes() -> list[Panel]:
    board = _pushed()
    moved = Text("Nothing met a wall, so all four move.", "벽에 닿은 상자가 없어 넷 다 움직입니다.")
    cancelled = Text(
        "The same push again. B has room, but C is stuck, so nothing moves.",
        "한 번 더 밉니다. B는 갈 수 있지만 C가 막혀 아무것도 움직이지 않습니다.",
    )
    stuck = [
        ahead(cell, RIGHT)
        for cell in example.cells_of(board, "C")
        if example.in_front(board, cell, RIGHT) == "#"
    ]
    return [_floor(moved, board, "ABCD"), _floor(cancelled, board, "ABCD", marked(stuck, STUCK))]


def far_end() -> list[Panel]:
    start = [list("ABC..D")]
    cells = [(0, 0), (0, 1), (0, 2)]
    right, wrong = copied(start), copied(start)
    example.shift(right, cells, RIGHT)
    for cell in cells:
        example.shift(wrong, [cell], RIGHT)
    before = Text("The chain ends at the first gap.", "연쇄는 첫 빈칸에서 끝납니다.")
    far = Text("C, then B, then A: all three arrive.", "C, B, A 순서로 옮기면 셋 다 남습니다.")
    near = Text(
        "From the near end, A overwrites B, and then C.",
        "가까운 쪽부터 옮기면 A가 B와 C를 차례로 덮어씁니다.",
    )
    return [_floor(before, start, "ABC"), _floor(far, right, "ABC"), _floor(near, wrong, "ABC")]
