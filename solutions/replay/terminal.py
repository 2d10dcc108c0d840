"""Steps as plain text."""

from collections.abc import Iterator

from solutions.language import Language, Text
from solutions.replay.frames import Look, Place, Scene, Step
from solutions.replay.lettering import Lettering
from solutions.replay.narration import Story
from solutions.replay.recording import MOST_FRAMES, Walk, closing_step

MOST_OPTIONS = 12


class Transcript:
    def __init__(self, language: Language, boards: bool = True) -> None:
        self.language = language
        self.boards = boards
        self.legend: dict[Look, None] = {}
        self.focus: Place = (0, 0)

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
        lettering = Lettering(scene, step.marks, self.language, origin)
        for line in (*lettering.panels(self.focus), *lettering.links(step.lines)):
            yield f"  {line}".rstrip()
        self.legend.update(lettering.legend)
