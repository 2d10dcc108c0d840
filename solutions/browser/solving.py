"""The runner's calls."""

from random import Random
from typing import Any

from solutions.formats.reading import decoding
from solutions.formats.reading.pastes import read_paste
from solutions.judge.forms import output_of
from solutions.language import Language
from solutions.problems.answering import answer, slowness_warning
from solutions.problems.model import Problem

RANDOM_SIZE = 0.35  # large enough to be interesting, small enough to watch


def solve(
    problem: Problem,
    language: Language,
    text: str,
    approach: str | None = None,
    insist: bool = False,
) -> dict[str, Any]:
    """If the approach may be slow here, the reply is a `warning` until the page insists."""
    paste = read_paste(problem.format, text)
    warning = slowness_warning(problem.approach(approach), paste)
    if warning and not insist:
        return {"warning": warning.into(language)}
    result = answer(problem, paste, approach)
    return {
        "answers": result.answers,
        "numbered": output_of("exam", result.answers),
        "inputs": [case.text for case in paste.cases],
        "notes": [note.into(language) for note in result.notes],
        "seconds": result.seconds,
    }


def decode(problem: Problem, language: Language, latin1: str) -> dict[str, Any]:
    """A file's bytes arrive as a string with one character a byte."""
    text, changes = decoding.decode(latin1.encode("latin-1"))
    return {"text": text, "notes": [change.into(language) for change in changes]}


def random_input(problem: Problem, language: Language, seed: int) -> dict[str, Any]:
    rng = Random(seed)
    data = rng.choice(problem.generators)(rng, rng.uniform(RANDOM_SIZE / 3, RANDOM_SIZE))
    return {"text": problem.format.write(data)}
