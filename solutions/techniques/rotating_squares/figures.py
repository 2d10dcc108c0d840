from collections.abc import Iterable

from solutions.grid import Cell, cells, copied
from solutions.language import Text
from solutions.replay import shapes
from solutions.replay.frames import Look, Mark, Stamp, marked
from solutions.techniques.panels import Panel, panel
from solutions.techniques.rotating_squares import example

SMALL = [list(row) for row in ("ABC", "DEF", "GHI")]
WHOLE = (0, 0, 3)
PUZZLE = [list(row) for row in ("ABCDE", "FGHIJ", "KLMNO", "PQRST")]
SQUARE, ANT = (1, 2, 3), (1, 3)

STILL = Look(Text("", ""), shapes.text(), "grey")
TURNING = Look(Text("the square", "돌리는 정사각형"), shapes.FLOOR, "blue")
FIRST_ROW = Look(Text("its first row before the turn", "돌리기 전의 첫 행"), shapes.CARD, "yellow")
RIDER = Look(Text("the ant", "개미"), shapes.RING, "red")
WRONG = Look(Text("wrong tile", "잘못 놓인 타일"), shapes.FRAME, "red")


def _tiles(
    say: Text,
    board: example.Board,
    square: example.Square,
    first_row: str = "",
    marks: Iterable[Mark] = (),
) -> Panel:
    def stamp(cell: Cell, letter: str) -> Stamp:
        if not example.holds(square, cell):
            return Stamp(STILL, letter)
        return Stamp(FIRST_ROW if letter in first_row else TURNING, letter)

    stamps = [[stamp((r, c), it) for c, it in enumerate(row)] for r, row in enumerate(board)]
    return panel(say, stamps, lambda it: it, marks)


def directions() -> list[Panel]:
    before = Text("Before. Watch row 0.", "돌리기 전. 0행을 보세요.")
    right = Text(
        "Clockwise: it is the last column, read downwards.",
        "시계 방향: 마지막 열이 되고, 위에서 아래로 읽힙니다.",
    )
    left = Text(
        "Counter-clockwise: it is the first column, read upwards.",
        "반시계 방향: 첫 열이 되고, 아래에서 위로 읽힙니다.",
    )
    return [
        _tiles(before, SMALL, WHOLE, "ABC"),
        _tiles(right, example.turned(SMALL, WHOLE, clockwise=True), WHOLE, "ABC"),
        _tiles(left, example.turned(SMALL, WHOLE, clockwise=False), WHOLE, "ABC"),
    ]


def offset() -> list[Panel]:
    before = Text(
        "The ant's cell, (1, 3), is (0, 1) from the square's corner.",
        "개미가 있는 (1, 3)은 정사각형의 왼쪽 위에서 보면 (0, 1)입니다.",
    )
    after = Text(
        "(0, 1) turns to (1, 2). With the corner added, that is (2, 4).",
        "(0, 1)은 (1, 2)로 갑니다. 왼쪽 위 좌표를 더하면 (2, 4)입니다.",
    )
    board = example.turned(PUZZLE, SQUARE, clockwise=True)
    ant = example.destination(SQUARE, ANT, clockwise=True)
    return [
        _tiles(before, PUZZLE, SQUARE, "HIJ", marked([ANT], RIDER)),
        _tiles(after, board, SQUARE, "HIJ", marked([ant], RIDER)),
    ]


def in_place() -> list[Panel]:
    right, spoilt = example.turned(SMALL, WHOLE, clockwise=True), copied(SMALL)
    for cell, letter in cells(spoilt):
        r, c = example.destination(WHOLE, cell, clockwise=True)
        spoilt[r][c] = letter
    wrong = [(r, c) for (r, c), letter in cells(spoilt) if letter != right[r][c]]
    with_copy = Text("Written into a copy.", "복사본에 쓴 결과.")
    without = Text(
        "In place. A lands on C before C is read, and so is carried on.",
        "제자리에서 쓴 결과. C를 읽기 전에 A가 덮어써서 A가 또 옮겨집니다.",
    )
    return [
        _tiles(with_copy, right, WHOLE),
        _tiles(without, spoilt, WHOLE, marks=marked(wrong, WRONG)),
    ]
