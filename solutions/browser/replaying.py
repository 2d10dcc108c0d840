"""The player's calls. A recording comes in chunks, so that the worker is soon free again."""

from functools import partial

from solutions.language import Language
from solutions.problems.model import Problem
from solutions.replay.comparison import record_both
from solutions.replay.encoding import Json
from solutions.replay.recording import Recording

CHUNK_SECONDS = 0.04

_recordings: dict[str, Recording] = {}


def start_replay(problem: Problem, language: Language, text: str, path: list[str]) -> Json:
    _recordings[problem.slug] = Recording(problem.story(problem.read(text)), language, path)
    return continue_replay(problem, language)


def continue_replay(problem: Problem, language: Language) -> Json:
    return _recordings[problem.slug].take(CHUNK_SECONDS)


def compare(problem: Problem, language: Language, text: str, mistake: str) -> Json:
    """The right rules and a misreading side by side."""
    wrong = next(known.misreading for known in problem.mistakes if known.name == mistake)
    assert wrong is not None, "only a misread rule can be replayed"
    story = partial(problem.story, problem.read(text))
    return record_both(story, partial(story, wrong), language)
