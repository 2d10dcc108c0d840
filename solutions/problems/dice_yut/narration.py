from collections.abc import Iterator
from itertools import pairwise
from math import dist

from solutions.language import Text, counted, join, josa
from solutions.problems.dice_yut.rules import (
    CORNERS,
    FINISH,
    OUTER,
    ROUTES,
    START,
    Cell,
    DiceYut,
    Progress,
    cell_of,
)
from solutions.replay import shapes
from solutions.replay.frames import Fork, Line, Look, Mark, Option, Panel, Place, Scene, Stamp, Step
from solutions.replay.layouts import between, canvas, shifted
from solutions.replay.narration import Narration

UNNAMED = Text("", "")
CELL = Look(Text("a cell and its score", "칸과 점수"), shapes.DISC, "white", "o")
CORNER = Look(Text("a short cut begins here", "지름길이 시작되는 칸"), shapes.CARD, "blue", "#")
GATE = Look(UNNAMED, shapes.plate()._replace(type_size=26, label=(50, 50, 80)), "grey", "=")
PIECE = Look(Text("piece", "말"), shapes.DIAMOND._replace(type_size=52), "orange", "P")
ONWARD = Look(Text("the way on", "진행 방향"), shapes.ARROW, "grey")
SHORT_CUT = Look(Text("only to begin a move", "여기서 출발할 때만"), shapes.DASHED, "blue")
WAY = Look(Text("the move", "이동한 길"), shapes.BAND, "orange")
TAKEN = Look(Text("taken by another piece", "다른 말이 있는 칸"), shapes.RING, "red")

NAMES = "ABCD"
GATES = {START: Text("Start", "시작"), FINISH: Text("Finish", "도착")}
CENTRE = Cell("home", 25)
PAPER = Panel(14, 13, paper="plain")
CELL_SIZE = 1.2


def _places() -> dict[Cell, Place]:
    """The outer track is a square, and the short cuts and the way home are its diagonals."""
    outer = ROUTES[OUTER]
    square: list[Place] = [(11, 11), (11, 1), (1, 1), (1, 11), (11, 11)]
    places: dict[Cell, Place] = {START: (12.7, 7.3), FINISH: (12.7, 11), CENTRE: (6, 6)}
    for side, ends in enumerate(pairwise(square)):
        places |= {outer[5 * side + n]: between(*ends, n / 5) for n in range(1, 6)}
    for route in (ROUTES[corner.score] for corner in CORNERS):
        middle = route.index(CENTRE)
        for leg in (route[: middle + 1], route[middle:-1]):
            first, last = places[leg[0]], places[leg[-1]]
            places |= {it: between(first, last, n / (len(leg) - 1)) for n, it in enumerate(leg)}
    return places


def _stamp(cell: Cell) -> Stamp:
    if cell in GATES:
        return Stamp(GATE, GATES[cell], size=1.5)
    return Stamp(CORNER if cell in CORNERS else CELL, str(cell.score), size=CELL_SIZE)


def _link(cell: Cell, following: Cell) -> Line:
    """It stops short at both ends, so that its head is clear of the score."""
    ends = PLACES[cell], PLACES[following]
    margin = 0.28 / dist(*ends)
    look = SHORT_CUT if cell in CORNERS and following.lane != cell.lane else ONWARD
    return Line([between(*ends, margin), between(*ends, 1 - margin)], look)


PLACES = _places()
TRACK = {cell: Mark(place, _stamp(cell)) for cell, place in PLACES.items()}
# On the rising diagonal, a piece at the upper right would stand between two cells.
SHOULDERS = dict.fromkeys(ROUTES[10][:4] + ROUTES[30][:4], (-0.55, -0.55)) | {CENTRE: (-0.8, 0)}
PAIRS = dict.fromkeys(pair for route in ROUTES.values() for pair in pairwise(route))
LINKS = [_link(*pair) for pair in PAIRS]


class YutNarration(Narration[DiceYut]):
    def place(self, index: int) -> Place:
        """At a cell's shoulder, so that its score shows, or in a queue beside a gate."""
        cells = [cell_of(piece) for piece in self.rules.team]
        cell = cells[index]
        if cell in GATES:
            return shifted(PLACES[cell], 0, -1.2 - 0.8 * cells[:index].count(cell))
        return shifted(PLACES[cell], *SHOULDERS.get(cell, (-0.55, 0.55)))

    def scene(self) -> Scene:
        rules = self.rules
        team = {name: Mark(self.place(n), Stamp(PIECE, name)) for n, name in enumerate(NAMES)}
        counters: dict[Text, int | str] = {
            Text("throws left", "남은 눈"): " ".join(map(str, rules.throws[rules.used :])) or "-",
            Text("score", "점수"): rules.total,
        }
        return canvas(PAPER, pieces={**TRACK, **team}, lines=LINKS, counters=counters)

    def started(self) -> Step:
        return Step(Text("Four pieces wait at the start.", "말 네 개가 시작 칸에 있습니다."))

    def blocked(self, throw: int) -> Iterator[tuple[str, Cell]]:
        team = self.rules.team
        for index in map(team.index, dict.fromkeys(team)):
            move = self.rules.move(team[index], throw)
            if move and move[1].intersection(team[:index] + team[index + 1 :]):
                yield NAMES[index], cell_of(move[0])

    def thrown(self, throw: int, outlooks: dict[int, int]) -> Step:
        number = self.rules.used + 1
        sentences = [Text(f"Throw {number} is a {throw}.", f"{number}번째 눈은 {throw}입니다.")]
        marks = []
        for name, cell in self.blocked(throw):
            sentences.append(
                Text(
                    f"{name} cannot move, as {cell.score} is taken.",
                    f"{cell.score}에 다른 말이 있어 {josa(name, '은/는')} 움직일 수 없습니다.",
                )
            )
            marks.append(Mark(PLACES[cell], Stamp(TAKEN, size=CELL_SIZE)))
        options = [self.option(index, gain) for index, gain in outlooks.items()]
        fork = Fork(Text("Piece to move", "움직일 말"), options) if options[1:] else None
        return Step(join(sentences), marks, fork=fork)

    def option(self, index: int, gain: int) -> Option:
        name, total = NAMES[index], self.rules.total + gain
        label = Text(f"{name}: best total {total}", f"{name}: 최종 점수 최대 {total}")
        return Option(name, label, self.place(index))

    def moved(self, index: int, way: list[Progress]) -> Step:
        name, cells = NAMES[index], [cell_of(piece) for piece in way]
        score, steps = cells[-1].score, len(cells) - 1
        if cells[-1] == FINISH:
            say = Text(
                f"{name} reaches the finish, which scores nothing.",
                f"{josa(name, '이/가')} 도착 칸에 들어갑니다. 점수는 없습니다.",
            )
        else:
            how = Text(" by the short cut", "지름길로 ") if way[0][0] != way[-1][0] else UNNAMED
            say = Text(
                f"{name} moves {counted(steps, 'cell')}{how.en} and scores {score}.",
                f"{josa(name, '이/가')} {how.ko}{steps}칸 가서 {score}점을 얻습니다.",
            )
        return Step(say, lines=[Line([PLACES[it] for it in cells], WAY)], focus=PLACES[cells[-1]])
