"""Play one input under the right rules and under a misreading, and find where they part."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from solutions.language import Language
from solutions.replay.encoding import Json
from solutions.replay.frames import Step
from solutions.replay.narration import Story
from solutions.replay.recording import Recording, Walk

# Each call starts the same input afresh.
Retelling = Callable[[], Story]


class Divergence(NamedTuple):
    path: list[str]  # the choices that both take
    step: int  # the first at which they differ


def diverge(right: Retelling, wrong: Retelling) -> Divergence:
    # Both must take the same choices, or they would differ before the rule matters.
    best = _walked(right())
    path = best.path
    if _walked(wrong(), path).result == best.result:
        path = _walked(wrong()).path
    walks = Walk(right(), path), Walk(wrong(), path)
    first_in_words, index = None, -1
    for index, (ours, theirs) in enumerate(zip_longest(*walks)):
        if ours is None or theirs is None:
            return Divergence(path, index)
        if _picture(walks[0].story, ours[0]) != _picture(walks[1].story, theirs[0]):
            return Divergence(path, index)
        if first_in_words is None and ours[0].say != theirs[0].say:
            first_in_words = index
    return Divergence(path, index + 1 if first_in_words is None else first_in_words)


def record_both(right: Retelling, wrong: Retelling, language: Language) -> Json:
    """Both recordings along the same choices, and the step at which they part."""
    path, step = diverge(right, wrong)
    return {
        "right": Recording(right(), language, path).take(),
        "wrong": Recording(wrong(), language, path).take(),
        "step": step,
    }


def _walked(story: Story, path: Sequence[str] = ()) -> Walk:
    walk = Walk(story, path)
    for _ in walk:
        pass
    return walk


def _picture(story: Story, step: Step) -> tuple[object, ...]:
    """What is seen, without the totals in sentences and options: those give the end away."""
    scene = story.scene()
    options = [option.key for option in step.fork.options] if step.fork else []
    drawn = scene.board, scene.pieces, scene.lines, scene.counters, scene.panels
    return *drawn, list(step.marks), list(step.lines), options
