"""Record a play of the rules a little at a time, within fixed bounds."""

import time
from collections.abc import Iterator, Sequence

from solutions.language import Language, Text
from solutions.replay.encoding import Encoder, Json
from solutions.replay.frames import Fork, Step
from solutions.replay.narration import Story

MOST_FRAMES = 30_000
MOST_WEIGHT = 3_000_000
MOST_SECONDS = 20.0
MOST_VALUES_SAID = 50


def closing_step(result: str) -> Step:
    lines = result.splitlines()
    values = lines if len(lines) > 1 else result.split()
    if not values:
        return Step(Text("The end. There is no output.", "끝났습니다. 출력은 없습니다."))
    shown = ", ".join(values[:MOST_VALUES_SAID])
    if (rest := len(values) - MOST_VALUES_SAID) > 0:
        return Step(
            Text(
                f"The end. Result: {shown} and {rest:,} more",
                f"끝났습니다. 결과: {shown} 외 {rest:,}개",
            )
        )
    return Step(Text(f"The end. Result: {shown}", f"끝났습니다. 결과: {shown}"))


class Walk:
    """The steps of one play. At its n-th fork it takes the option that `path[n]` names."""

    def __init__(self, story: Story, path: Sequence[str] = ()) -> None:
        self.story = story
        self.wanted = path
        self.path: list[str] = []
        self.result: str | None = None

    def __iter__(self) -> Iterator[tuple[Step, int]]:
        play = self.story.tell()
        try:
            step = next(play)
            while True:
                taken = self._decide(step.fork) if step.fork else 0
                yield step, taken
                step = play.send(taken)
        except StopIteration as end:
            self.result = str(end.value)

    def _decide(self, fork: Fork) -> int:
        keys = [option.key for option in fork.options]
        wanted = self.wanted[len(self.path)] if len(self.path) < len(self.wanted) else None
        taken = keys.index(wanted) if wanted in keys else fork.best
        self.path.append(keys[taken])
        return taken


class Recording:
    def __init__(self, story: Story, language: Language, path: Sequence[str] = ()) -> None:
        self._walk = Walk(story, path)
        self._steps = iter(self._walk)
        self._encoder = Encoder(language, story.origin)
        self._recorded = 0
        self._skipped = 0
        self._seconds = 0.0

    def take(self, seconds: float = MOST_SECONDS) -> Json:
        """Record for about this long. The chunk's `end` is null while there is more."""
        frames: list[Json] = []
        started = time.perf_counter()
        for step, taken in self._steps:
            if self._recorded < MOST_FRAMES and self._encoder.weight < MOST_WEIGHT:
                frames.append(self._encoder.frame(self._walk.story.scene(), step, taken))
                self._recorded += 1
            else:
                self._skipped += 1
            spent = time.perf_counter() - started
            if self._seconds + spent > MOST_SECONDS:
                return self._give_up(frames)
            if spent > seconds:
                self._seconds += spent
                return self._encoder.chunk(frames, None)
        return self._finish(frames)

    def _give_up(self, frames: list[Json]) -> Json:
        note = Text(
            f"The replay is cut short after {self._recorded:,} steps: "
            "this input takes too long to play out.",
            f"이 입력은 끝까지 재생하기에 너무 오래 걸려 {self._recorded:,}단계에서 끊었습니다.",
        )
        return self._encoder.chunk(frames, "cut", note.into(self._encoder.language))

    def _finish(self, frames: list[Json]) -> Json:
        result = self._walk.result or ""
        closing = self._encoder.frame(self._walk.story.scene(), closing_step(result))
        frames.append(closing | {"result": result})
        if not self._skipped:
            return self._encoder.chunk(frames, "done")
        note = Text(
            f"The replay is cut short: after step {self._recorded:,} it skips "
            f"{self._skipped:,} steps to the end.",
            f"리플레이가 너무 길어 {self._recorded:,}단계 다음의 {self._skipped:,}단계를 "
            "건너뛰고 마지막 장면을 보여 줍니다.",
        )
        return self._encoder.chunk(frames, "cut", note.into(self._encoder.language))
