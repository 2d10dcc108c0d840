"""Play one input under the right rules and under a misreading, and find where they part."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from solutions.language import Language
from solutions.replay.encoding import Json
from solutions.replay.frames import Step
from solutions.replay.recording import Recording, Walk
from solutions.replay.rules import Rules


class Divergence(NamedTuple):
    path: list[str]  # the choices that both take
    step: int  # the first at which they differ


def diverge(right: type[Rules], wrong: type[Rules], data: dict[str, Any]) -> Divergence:
    # Both must take the same choices, or they would differ before the rule matters.
    best = _walked(right(data))
    path = best.path
    if _walked(wrong(data), path).result == best.result:
        path = _walked(wrong(data)).path
    walks = Walk(right(data), path), Walk(wrong(data), path)
    first_in_words, index = None, -1
    for index, (ours, theirs) in enumerate(zip_longest(*walks)):
        if ours is None or theirs is None:
            return Divergence(path, index)
        if _picture(walks[0].rules, ours[0]) != _picture(walks[1].rules, theirs[0]):
            return Divergence(path, index)
        if first_in_words is None and ours[0].say != theirs[0].say:
            first_in_words = index
    return Divergence(path, index + 1 if first_in_words is None else first_in_words)


def record_both(
    right: type[Rules], wrong: type[Rules], data: dict[str, Any], language: Language
) -> Json:
    """Both recordings along the same choices, and the step at which they part."""
    path, step = diverge(right, wrong, data)
    return {
        "right": Recording(right(data), language, path).take(),
        "wrong": Recording(wrong(data), language, path).take(),
        "step": step,
    }


def _walked(rules: Rules, path: Sequence[str] = ()) -> Walk:
    walk = Walk(rules, path)
    for _ in walk:
        pass
    return walk


def _picture(rules: Rules, step: Step) -> tuple[object, ...]:
    """What is seen, without the totals in sentences and options: those give the end away."""
    scene = rules.scene()
    options = [option.key for option in step.fork.options] if step.fork else []
    drawn = scene.board, scene.pieces, scene.lines, scene.counters, scene.panels
    return *drawn, list(step.marks), list(step.lines), options
