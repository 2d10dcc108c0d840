from solutions.grid import RIGHT, SIDE_NAMES, Cell, Direction, filled, turned
from solutions.language import Text, counted, join
from solutions.problems.blizzard.rules import Blizzard, Marble, Run
from solutions.replay import shapes
from solutions.replay.frames import Colour, Line, Look, Mark, Scene, Shape, Stamp, Step, marked
from solutions.replay.layouts import shifted
from solutions.replay.narration import Narration

FLAKE = Shape('<path class="edge" stroke-width="8" d="M50 14V86M19 32L81 68M19 68L81 32"/>')
COLOURS: dict[int, Colour] = {1: "yellow", 2: "green", 3: "purple"}

MARBLES = {
    number: Look(
        Text(f"marble {number}", f"{number}번 구슬"),
        shapes.lettered(shapes.DISC, str(number)),
        colour,
        str(number),
    )
    for number, colour in COLOURS.items()
}
# A misreading can leave a run of four or more to be rewritten.
ODD_MARBLE = Look(Text("marble", "구슬"), shapes.DISC, "grey", "o")
WIZARD = Look(Text("wizard shark", "마법사 상어"), shapes.SHARK, "blue", "S")
RAIL = Look(Text("the side of the track", "길의 경계"), shapes.BOLD, "grey")
PLACE = Look(Text("", ""), shapes.plate(), "grey")
ICE = Look(Text("struck by ice", "얼음이 떨어진 칸"), FLAKE, "blue", "*")
DOOMED = Look(Text("about to explode", "폭발할 구슬"), shapes.RING, "red", "!")
RUN = Look(Text("a run of several", "여러 개가 이어진 묶음"), shapes.BAND, "orange")


def marble(number: int) -> Stamp | None:
    if number in MARBLES:
        return Stamp(MARBLES[number])
    return Stamp(ODD_MARBLE, str(number)) if number else None


def rail(size: int) -> Line:
    """The line between the track's laps, from the centre's bottom left corner."""
    corners = [shifted((size // 2, size // 2), 0.5, -0.5)]
    for leg in range(2 * size - 3):
        (down, right), length = turned(RIGHT, -90 * leg), leg // 2 + 1
        corners.append(shifted(corners[-1], down * length, right * length))
    return Line(corners, RAIL)


class BlizzardNarration(Narration[Blizzard]):
    def scene(self) -> Scene:
        rules = self.rules
        pieces = {
            it.serial: Mark(cell, stamp)
            for cell, it in rules.marbles.items()
            if (stamp := marble(it.number))
        }
        pieces[-1] = Mark(rules.centre, Stamp(WIZARD))
        counters = {Text("spell", "마법"): rules.cast, Text("score", "점수"): rules.score}
        return Scene(
            filled(rules.size, rules.size, 0), marble, pieces, [rail(rules.size)], counters
        )

    def started(self) -> Step:
        count, track = len(self.rules.marbles), self.rules.track
        places = [Mark(cell, Stamp(PLACE, str(place))) for place, cell in enumerate(track, 1)]
        say = Text(
            f"The track has {len(track):,} places, and holds {counted(count, 'marble')}.",
            f"길은 {len(track):,}칸이고, 구슬은 {count:,}개입니다.",
        )
        return Step(say, [] if count else places)

    def hit(self, way: Direction, struck: list[Cell], broken: list[Marble]) -> Step:
        side, cast = SIDE_NAMES[way], self.rules.cast
        say = Text(
            f"Spell {cast}: ice falls on {counted(len(struck), 'cell')} going {side.en}, "
            f"and breaks {counted(len(broken), 'marble')}.",
            f"{cast}번째 마법: {side.ko} {len(struck)}칸에 얼음이 떨어져 "
            f"구슬 {len(broken)}개가 깨집니다.",
        )
        return Step(say, marked(struck, ICE), focus=struck[0])

    def closed_up(self, rolled: bool) -> Step | None:
        say = Text("The marbles roll inwards to close up.", "구슬이 안쪽으로 굴러 빈칸을 메웁니다.")
        return Step(say) if rolled else None

    def primed(self, runs: list[Run]) -> Step:
        doomed = [cell for run in runs for cell in run]
        say = Text(
            f"{counted(len(runs), 'run')} of four or more will explode: {len(doomed):,} marbles.",
            f"4개 이상 이어진 묶음이 {len(runs)}개 있습니다. 구슬 {len(doomed):,}개가 폭발합니다.",
        )
        return Step(say, marked(doomed, DOOMED), focus=doomed[0])

    def burst(self, points: int) -> Step:
        return Step(
            Text(
                f"The explosion scores {points:,}, and the rest close up.",
                f"폭발로 {points:,}점을 얻고, 남은 구슬이 빈칸을 메웁니다.",
            )
        )

    def grouped(self, runs: list[Run]) -> Step | None:
        say = Text(
            f"The explosions are over. The marbles form {counted(len(runs), 'run')}.",
            f"더 폭발할 구슬이 없습니다. 남은 묶음은 {len(runs):,}개입니다.",
        )
        return Step(say, lines=[Line(run, RUN) for run in runs if len(run) > 1]) if runs else None

    def rewritten(self, pairs: list[tuple[int, int]]) -> Step:
        if not pairs:
            return Step(Text("No marble is left.", "남은 구슬이 없습니다."))
        first, second = pairs[0]
        sentences = [
            Text(
                f"Each run becomes two marbles: the first gives {first}, {second}.",
                f"각 묶음이 구슬 두 개로 바뀝니다. 첫 묶음은 {first}번과 {second}번이 됩니다.",
            )
        ]
        if lost := 2 * len(pairs) - len(self.rules.marbles):
            sentences.append(
                Text(f"The last {lost:,} do not fit.", f"뒤의 {lost:,}개는 자리가 없어 사라집니다.")
            )
        return Step(join(sentences))
