from solutions.grid import Cell, Direction, cells
from solutions.language import Text, counted
from solutions.problems.cube.rules import (
    FACES,
    FACING,
    Cube,
    Spot,
    cross,
    dot,
    spots_of,
)
from solutions.replay import shapes
from solutions.replay.frames import Colour, Look, Mark, Panel, Place, Scene, Shape, Stamp, Step
from solutions.replay.layouts import canvas, shifted
from solutions.replay.narration import Narration

NAMES = {
    "U": Text("up", "윗면"),
    "D": Text("down", "아랫면"),
    "F": Text("front", "앞면"),
    "B": Text("back", "뒷면"),
    "L": Text("left", "왼쪽 면"),
    "R": Text("right", "오른쪽 면"),
}
WAYS = {
    True: Text("clockwise", "시계 방향"),
    False: Text("counter-clockwise", "반시계 방향"),
}
PAINTS: dict[str, tuple[Text, Colour]] = {
    "w": (Text("white", "흰색"), "white"),
    "y": (Text("yellow", "노란색"), "yellow"),
    "r": (Text("red", "빨간색"), "red"),
    "o": (Text("orange", "주황색"), "orange"),
    "g": (Text("green", "초록색"), "green"),
    "b": (Text("blue", "파란색"), "blue"),
}
STICKERS = {
    letter: Look(name, shapes.lettered(shapes.CARD, letter), colour, letter)
    for letter, (name, colour) in PAINTS.items()
}

CHEVRON = Shape('<path class="body" d="M24 16L50-12L76 16Z"/>', turns=True)
SWIRL = '<path class="edge" stroke-width="7" d="M50 94A44 44 0 1 1 94 50M80 40L94 54L105 38"/>'
HEADED = Look(Text("about to slide this way", "움직일 방향"), CHEVRON, "purple")
SPINS = {
    True: Look(WAYS[True], Shape(SWIRL), "purple"),
    False: Look(WAYS[False], Shape(f'<g transform="matrix(-1 0 0 1 100 0)">{SWIRL}</g>'), "purple"),
}
ARRIVED = Look(Text("came from another face", "다른 면에서 온 스티커"), shapes.FRAME, "purple")
LINE = Look(Text("", ""), shapes.text(2), "grey")

CORNERS = {"U": (0, 3), "L": (3, 0), "F": (3, 3), "R": (3, 6), "B": (3, 9), "D": (6, 3)}
PANELS = {letter: Panel(3, 3, paper="plain", corner=corner) for letter, corner in CORNERS.items()}
CENTRES = {spots_of(face)[1][1]: letter for letter, face in FACES.items()}
PITCH = 0.9  # a face's stickers huddle, which leaves a gap between faces


def on_the_net(letter: str, cell: Cell) -> Place:
    return shifted(PANELS[letter].centre, (cell[0] - 1) * PITCH, (cell[1] - 1) * PITCH)


PLACES = {
    spot: on_the_net(letter, cell)
    for letter, face in FACES.items()
    for cell, spot in cells(spots_of(face))
}


def heading(start: Spot, end: Spot) -> Direction:
    """On the net, a sticker that leaves its face sets out towards the way that it will face."""
    face = FACING[start.facing]
    return dot(end.facing, face.downwards), dot(end.facing, cross(face.outwards, face.downwards))


class CubeNarration(Narration[Cube]):
    def scene(self) -> Scene:
        pieces = {}
        for spot, sticker in self.rules.stickers.items():
            look = STICKERS[FACING[sticker.facing].colour]
            pieces[sticker] = Mark(PLACES[spot], Stamp(look, CENTRES.get(spot, ""), size=PITCH))
        counters = {
            Text("case", "케이스"): self.rules.case,
            Text("turns", "돌린 횟수"): self.rules.turns,
        }
        return canvas(*PANELS.values(), pieces=pieces, counters=counters)

    def began(self, moves: list[str]) -> Step:
        return Step(
            Text(
                f"Case {self.rules.case} has {counted(len(moves), 'turn')}. The cube is unfolded "
                "round its front; each centre bears its face's letter.",
                f"{self.rules.case}번 케이스는 {len(moves):,}번 돌립니다. 앞면을 중심으로 펼친 "
                "전개도이고, 가운데 칸의 대문자는 면의 이름입니다.",
            )
        )

    def belt(self, move: str) -> dict[Spot, Spot]:
        ways = self.rules.known_destinations(move)
        return {start: end for start, end in ways.items() if start.facing != end.facing}

    def gripped(self, move: str) -> Step:
        name, clockwise = NAMES[move[0]], self.rules.is_clockwise(move)
        centre = PANELS[move[0]].centre
        marks = [
            Mark(PLACES[start], Stamp(HEADED, heading=heading(start, end), size=PITCH))
            for start, end in self.belt(move).items()
        ]
        say = Text(
            f"{move}: the {name.en} face turns {WAYS[clockwise].en}, "
            "and takes along the 12 stickers that touch it.",
            f"{move}: {name.ko}을 {WAYS[clockwise].ko}으로 돌립니다. "
            "맞닿은 스티커 12개도 함께 움직입니다.",
        )
        return Step(say, [*marks, Mark(centre, Stamp(SPINS[clockwise], size=1.2))], focus=centre)

    def turned(self, move: str) -> Step:
        belt = self.belt(move)
        onwards = {start.facing: end.facing for start, end in belt.items()}
        tour = [next(iter(onwards))]
        for _ in onwards:
            tour.append(onwards[tour[-1]])
        letters = " → ".join(CENTRES[Spot(facing, facing)] for facing in tour)
        say = Text(
            f"Each strip of three has passed to the next face: {letters}.",
            f"세 칸짜리 줄이 한 면씩 옮겨 갔습니다: {letters}.",
        )
        marks = [Mark(PLACES[end], Stamp(ARRIVED, size=PITCH)) for end in belt.values()]
        return Step(say, marks, focus=PANELS[move[0]].centre)

    def printed(self, lines: list[str]) -> Step:
        marks = [Mark(on_the_net("U", (row, 3)), Stamp(LINE, it)) for row, it in enumerate(lines)]
        say = Text(
            f"The up face reads {', '.join(lines)}.", f"윗면을 출력합니다: {', '.join(lines)}."
        )
        return Step(say, marks, focus=PANELS["U"].centre)
