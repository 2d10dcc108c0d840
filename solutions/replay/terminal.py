"""Steps as plain text."""

from collections.abc import Iterator
from itertools import product

from solutions.grid import ARROWS, Cell
from solutions.language import Language, Text
from solutions.replay.frames import Look, Scene, Stamp, Step
from solutions.replay.narration import Story
from solutions.replay.recording import MOST_FRAMES, Walk, closing_step

MOST_SIDE = 20  # a larger board is shown through a window around the action
MOST_OPTIONS = 12


class Transcript:
    def __init__(self, language: Language, boards: bool = True) -> None:
        self.language = language
        self.boards = boards
        self.legend: dict[Look, None] = {}
        self.focus: Cell = (0, 0)

    def lines(self, walk: Walk) -> Iterator[str]:
        number = 0
        for number, (step, taken) in enumerate(walk, 1):
            if number <= MOST_FRAMES:
                yield from self._step(number, walk.story, step, taken)
        if (skipped := number - MOST_FRAMES) > 0:
            cut = Text(
                f"(cut short: {skipped:,} steps skipped)", f"(너무 길어 {skipped:,}단계 생략)"
            )
            yield cut.into(self.language)
        if self.legend:
            yield ", ".join(f"{look.glyph} {look.name.into(self.language)}" for look in self.legend)
        yield closing_step(walk.result or "").say.into(self.language)

    def _step(self, number: int, story: Story, step: Step, taken: int) -> Iterator[str]:
        yield f"[{number}] {step.say.into(self.language)}".replace("\N{NO-BREAK SPACE}", " ")
        options = step.fork.options if step.fork else ()
        for index, option in enumerate(options):
            if index == taken or len(options) <= MOST_OPTIONS:
                sign = ">" if index == taken else " "
                yield f"  {sign} [{option.key}] {option.label.into(self.language)}"
        if self.boards:
            self.focus = step.focus or self.focus
            yield from self._board(story.scene(), step, story.origin)
            yield ""

    def _board(self, scene: Scene, step: Step, origin: int) -> Iterator[str]:
        rows = _window(len(scene.board), self.focus[0])
        columns = _window(len(scene.board[0]), self.focus[1])
        shown = {(r, c): self._text(scene.tile(scene.board[r][c])) for r in rows for c in columns}
        along = [(cell, Stamp(line.look)) for line in scene.lines for cell in line.cells]
        for (top, left), stamp in (*along, *step.marks, *scene.pieces.values()):
            span = stamp.look.shape.span
            for cell in product(range(top, top + span), range(left, left + span)):
                if cell in shown and stamp.look.glyph:
                    shown[cell] = self._text(stamp)
        table = [["", *(str(c + origin) for c in columns)]]
        table += [[str(r + origin), *(shown[r, c] for c in columns)] for r in rows]
        width = max(len(text) for line in table for text in line)
        for line in table:
            yield "  " + " ".join(text.rjust(width) for text in line)

    def _text(self, stamp: Stamp | None) -> str:
        if stamp is None or not stamp.look.glyph:
            return "."
        self.legend[stamp.look] = None
        return stamp.look.glyph + stamp.label + (ARROWS[stamp.heading] if stamp.heading else "")


def _window(length: int, centre: int) -> range:
    start = max(0, min(centre - MOST_SIDE // 2, length - MOST_SIDE))
    return range(start, min(length, start + MOST_SIDE))
