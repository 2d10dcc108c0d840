from collections.abc import Sequence
from itertools import chain

from solutions.grid import Cell, find
from solutions.language import Text, counted, join
from solutions.problems.bishop.rules import Bishop
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Scene, Shape, Stamp, Step, marked
from solutions.replay.narration import Narration

MITRE = Shape(
    '<path class="body" d="M41 60Q41 72 34 80H66Q59 72 59 60Z"/>'
    '<path class="body" d="M50 17C27 34 28 50 38 58H62C72 50 73 34 50 17Z"/>'
    '<circle class="body" cx="50" cy="13" r="6"/>'
    '<rect class="body" x="32" y="56" width="36" height="8" rx="4"/>'
    '<rect class="body" x="23" y="79" width="54" height="13" rx="6"/>'
    '<path class="detail" stroke-width="5" d="M59 28L50 42"/>'
)
PALE_SQUARE = Shape(
    '<rect class="body" stroke-width="0" opacity=".16" width="100" height="100"/>'
    '<rect class="white" opacity=".14" width="100" height="100"/>',
    covers=True,
)
SHADED_SQUARE = Shape('<rect class="deep" opacity=".36" width="100" height="100"/>', covers=True)
SMALL_CROSS = Shape('<path class="edge" stroke-width="7" d="M35 35L65 65M65 35L35 65"/>')

LIGHT = Look(Text("light square", "흰 칸"), PALE_SQUARE, "brown", ".")
DARK = Look(Text("dark square", "검은 칸"), SHADED_SQUARE, "brown", ":")
FORBIDDEN = Look(Text("no bishop here", "놓을 수 없는 칸"), SMALL_CROSS, "grey", "x")
BISHOP = Look(Text("bishop", "비숍"), MITRE, "blue", "B")
DIAGONAL = Look(Text("diagonal in use", "사용 중인 대각선"), shapes.DASHED, "blue")
CANDIDATE = Look(Text("still to try", "남은 후보"), shapes.DOT, "green", "o")
PLACED = Look(Text("just placed", "방금 놓음"), shapes.FRAME, "blue")
TAKEN_BACK = Look(Text("taken back", "되돌림"), shapes.RING, "red", "-")

SQUARES = (Stamp(LIGHT), Stamp(DARK))
COLOURS = (Text("light", "흰"), Text("dark", "검은"))
STANDING = (Text("on light", "흰 칸"), Text("on dark", "검은 칸"))
BEST = Text("this colour's best", "이 색의 기록")
MOST_SHOWN = 300  # moves of one colour's search; the rest runs unseen


class BishopNarration(Narration[Bishop]):
    def __init__(self, rules: Bishop) -> None:
        super().__init__(rules)
        sides = range(rules.size)
        self.ground = [[(row + column) % 2 for column in sides] for row in sides]

    def scene(self) -> Scene:
        rules = self.rules
        standing = rules.settled + rules.bishops
        pieces = {cell: Mark(cell, Stamp(FORBIDDEN)) for cell in find(rules.board, 0)}
        pieces |= {cell: Mark(cell, Stamp(BISHOP)) for cell in standing}
        lines = [
            Line([cell, end], DIAGONAL)
            for cell in rules.bishops
            for end in chain(*rules.diagonals[cell])
            if end != cell
        ]
        colours = [rules.colour(cell) for cell in standing]
        counters = {name: colours.count(colour) for colour, name in enumerate(STANDING)}
        if rules.best:
            counters[BEST] = len(rules.best)
        return Scene(self.ground, SQUARES.__getitem__, pieces, lines, counters)

    @property
    def unseen(self) -> int:
        return max(0, self.rules.moves - MOST_SHOWN)

    def began(self) -> Step:
        say = Text(
            "Bishops may stand on the squares with no cross, and no two may share a diagonal.",
            "× 표시가 없는 칸에만 비숍을 놓을 수 있고, 두 비숍이 한 대각선에 있으면 안 됩니다.",
        )
        return Step(say)

    def took_up(self, colour: int, allowed: Sequence[Cell]) -> Step:
        name, most = COLOURS[colour], self.rules.room(allowed)
        if not allowed:
            return Step(
                Text(
                    f"No {name.en} square is allowed.",
                    f"{name.ko} 칸에는 놓을 수 있는 곳이 없습니다.",
                )
            )
        say = Text(
            f"The {name.en} squares: {len(allowed)} allowed, with diagonals for at most "
            f"{counted(most, 'bishop')}.",
            f"{name.ko} 칸의 후보는 {len(allowed)}곳이고, "
            f"대각선 수로 보면 많아야 {most}개를 놓습니다.",
        )
        return Step(say, marked(allowed, CANDIDATE))

    def placed(self, cell: Cell, safe: Sequence[Cell], is_record: bool) -> Step | None:
        if self.unseen:
            return None
        count = len(self.rules.bishops)
        what = Text(
            f"Bishop {count} goes on {self.at(cell)}{', a new best' if is_record else ''}.",
            f"{self.at(cell)}에 비숍을 놓습니다({count}개째{', 새 기록' if is_record else ''}).",
        )
        left = Text("No square further on is safe.", "뒤쪽 후보에는 안전한 칸이 없습니다.")
        if safe:
            left = Text(
                f"That leaves {counted(len(safe), 'safe square')} further on.",
                f"뒤쪽 후보 중 안전한 칸은 {len(safe)}곳입니다.",
            )
        return Step(join([what, left]), marked(safe, CANDIDATE) + marked([cell], PLACED))

    def undone(self, cell: Cell, untried: Sequence[Cell]) -> Step | None:
        if self.unseen:
            return None
        say = Text(
            f"Undo: the bishop leaves {self.at(cell)}, which frees its two diagonals.",
            f"{self.at(cell)}의 비숍을 치우고 두 대각선을 다시 비웁니다.",
        )
        return Step(say, marked(untried, CANDIDATE) + marked([cell], TAKEN_BACK))

    def pruned(self, untried: Sequence[Cell]) -> Step | None:
        if self.unseen:
            return None
        count, room, best = len(self.rules.bishops), self.rules.room(untried), len(self.rules.best)
        say = Text(
            f"With {count} placed and diagonals for only {room} more, this cannot beat {best}.",
            f"놓은 비숍은 {count}개, 더 놓아도 많아야 {room}개입니다. "
            f"기록인 {best}개를 넘지 못합니다.",
        )
        return Step(say, marked(untried, CANDIDATE))

    def searched(self, colour: int, allowed: Sequence[Cell]) -> Step | None:
        if not allowed:
            return None
        name, best = COLOURS[colour], len(self.rules.best)
        if self.unseen:
            say = Text(
                f"The replay skips {counted(self.unseen, 'more step')} of the same kind. "
                f"The search ends with this best on the {name.en} squares: {best}.",
                f"같은 식으로 이어지는 {self.unseen:,}단계는 건너뜁니다. "
                f"끝까지 탐색하면 {name.ko} 칸에는 이렇게 최대 {best}개를 놓습니다.",
            )
        elif best == self.rules.room(allowed):
            say = Text(
                f"The diagonals allow no more: the best on the {name.en} squares is {best}.",
                f"대각선이 모자라 더는 놓을 수 없습니다. {name.ko} 칸의 최댓값은 {best}개입니다.",
            )
        else:
            say = Text(
                f"The search is over. Back comes the best on the {name.en} squares: {best}.",
                f"탐색이 끝났습니다. {name.ko} 칸에서 가장 좋았던 {best}개 배치를 다시 놓습니다.",
            )
        return Step(say)

    def added(self, light: int, dark: int) -> Step:
        total = light + dark
        say = Text(
            f"A best placement: {light} on light squares and {dark} on dark, {total} in all.",
            f"흰 칸에 {light}개, 검은 칸에 {dark}개, 합쳐서 {total}개가 최대입니다.",
        )
        return Step(say)
