from collections.abc import Iterable
from pathlib import Path

from solutions.grid import Cell, filled
from solutions.language import Text
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Scene, Stamp, Step, marked
from solutions.techniques.panels import Panel
from solutions.techniques.spirals import example

(SIZE, TAKEN, _), *BOARD = (
    list(map(int, line.split()))
    for line in Path(__file__).with_name("input.txt").read_text("utf-8").splitlines()
)
PATH = example.spiral(SIZE)

NUMBER = Look(Text("", ""), shapes.CARD, "white")
GROOVE = Look(Text("the path", "경로"), shapes.PLAIN, "orange")
END = Look(Text("visited once a lap", "왕복 한 번에 한 번만 지나는 칸"), shapes.FRAME, "blue")
BEAD = Look(Text("bead", "구슬"), shapes.DISC, "teal")
GOING = Look(Text("to be taken out", "뺄 구슬"), shapes.FRAME, "red")


def _on_path(
    say: Text, look: Look, numbers: Iterable[tuple[Cell, int]], marks: Iterable[Mark] = ()
) -> Panel:
    """The numbers are pieces, so that the path runs under them."""
    pieces = {cell: Mark(cell, Stamp(look, str(number), size=0.8)) for cell, number in numbers}
    scene = Scene(filled(SIZE, SIZE, None), lambda _: None, pieces, [Line(PATH, GROOVE)])
    return Panel(scene, Step(say, marks))


def runs() -> list[Panel]:
    indices = Text("Each cell's index in the list.", "칸마다 목록에서의 인덱스를 적었습니다.")
    lengths = Text(
        "Each run's length, where it ends. The last is 4, not 5.",
        "구간이 끝나는 칸에 그 길이를 적었습니다. 마지막 구간은 5가 아니라 4입니다.",
    )
    ends, index = [], 0
    for run in range(2 * SIZE - 1):
        length = min(run // 2 + 1, SIZE - 1)
        index += length
        ends.append((PATH[index], length))
    return [
        _on_path(lengths, NUMBER, ends),
        _on_path(indices, NUMBER, zip(PATH, range(len(PATH)))),
    ]


def lap() -> list[Panel]:
    far = len(PATH) - 1

    def half(say: Text, first: int) -> Panel:
        times = [(example.place_after(PATH, it), it) for it in range(first, first + far + 1)]
        return _on_path(say, NUMBER, times, marked([PATH[0], PATH[-1]], END))

    out = Text(f"Out: steps 0 to {far}.", f"나갈 때: 0걸음부터 {far}걸음까지.")
    back = Text(
        f"Back: step {2 * far} is the next lap's step 0.",
        f"돌아올 때: {2 * far}걸음째가 다음 왕복의 0걸음째입니다.",
    )
    return [half(out, 0), half(back, far)]


def beads() -> list[Panel]:
    found = example.read_along(BOARD, PATH)
    kept = [bead for bead in found if bead != TAKEN]
    before, after = (" ".join(map(str, it)) for it in (found, kept))
    read = Text(f"Read from the centre: {before}.", f"중앙에서부터 읽으면 {before}입니다.")
    laid = Text(f"Laid out again: {after}.", f"남은 구슬을 다시 놓습니다: {after}.")
    standing = [((r, c), BOARD[r][c]) for r, c in PATH if BOARD[r][c]]
    going = marked((cell for cell, bead in standing if bead == TAKEN), GOING)
    return [_on_path(read, BEAD, standing, going), _on_path(laid, BEAD, zip(PATH, kept))]
