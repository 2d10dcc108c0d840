from pathlib import Path

from solutions.grid import Cell, find, placed
from solutions.language import Text
from solutions.replay import shapes
from solutions.replay.frames import Look, Stamp, marked
from solutions.techniques.panels import Panel, panel
from solutions.techniques.tie_breaks import example

ROOM = Path(__file__).with_name("input.txt").read_text("utf-8").split()
GAPS = {(seat.row, seat.column): seat.gap for seat in example.free_seats(ROOM)}
FARTHEST = [cell for cell, gap in GAPS.items() if gap == max(GAPS.values())]

PERSON = Look(Text("person", "사람"), shapes.DISC, "grey")
SEAT = Look(Text("", ""), shapes.text(), "grey")
TIED = Look(Text("still in the running", "남은 후보"), shapes.FLOOR, "blue")
CHOSEN = Look(Text("chosen", "고른 자리"), shapes.FRAME, "orange")


def _room(say: Text, numbers: dict[Cell, int], tied: list[Cell], *chosen: Cell) -> Panel:
    stamps = {cell: Stamp(TIED if cell in tied else SEAT, str(it)) for cell, it in numbers.items()}
    stamps |= dict.fromkeys(find(ROOM, "P"), Stamp(PERSON))
    board = placed(len(ROOM), len(ROOM[0]), None, stamps)
    return panel(say, board, lambda stamp: stamp, marked(chosen, CHOSEN))


def clauses() -> list[Panel]:
    lowest = [cell for cell in FARTHEST if cell[0] == max(FARTHEST)[0]]
    far = Text("Farthest: five seats have a gap of 2.", "가장 먼 자리: 거리가 2인 다섯 곳.")
    low = Text("Of those, the lowest: two are left.", "그중 가장 아래: 두 곳이 남습니다.")
    left = Text("Of those, the leftmost: (2, 2).", "그중 가장 왼쪽: (2, 2).")
    return [
        _room(far, GAPS, FARTHEST),
        _room(low, GAPS, lowest),
        _room(left, GAPS, lowest[:1], lowest[0]),
    ]


def scans() -> list[Panel]:
    visits = sorted(GAPS, key=lambda cell: (-cell[0], cell[1]))
    numbers = {cell: number for number, cell in enumerate(visits, 1)}
    first, *_, last = (cell for cell in visits if cell in FARTHEST)
    strict = Text("With >, the first of the five stays.", ">로 비교하면 처음 만난 자리가 남습니다.")
    loose = Text("With >=, the last one does.", ">=로 비교하면 마지막 자리가 남습니다.")
    return [_room(strict, numbers, FARTHEST, first), _room(loose, numbers, FARTHEST, last)]
