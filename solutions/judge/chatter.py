"""Find the answer among a program's debug prints."""

import re

from solutions.formats.declaring.format import Format
from solutions.judge.forms import Form

LABEL = re.compile(r"^[^\S\n]*(#[0-9]+)(?!\S)", re.M)


def has_debug_prints(format: Format, printed: str, expected: str) -> bool:
    """Beside lines that could be the answer. An answer too many is a bug, not a debug print."""
    lines = [line.split() for line in LABEL.sub("", printed).splitlines() if line.strip()]
    alike = [line for line in lines if _could_answer(format, line, expected)]
    others = sum(map(len, lines)) - sum(map(len, alike))
    return bool(alike) and others > 0 and len(lines) > len(expected.splitlines())


def without_debug_prints(format: Format, form: Form, printed: str, answers: tuple[str, ...]) -> str:
    if form == "single":
        return _answer_in(format, printed, answers[0])
    _, *parts = LABEL.split(printed)
    if len(parts) != 2 * len(answers):
        return printed
    return "\n".join(
        f"{label} {_answer_in(format, part, answer, is_labelled=True)}"
        for label, part, answer in zip(parts[::2], parts[1::2], answers)
    )


def _answer_in(format: Format, printed: str, expected: str, is_labelled: bool = False) -> str:
    lines = printed.splitlines()
    alike = [line.strip() for line in lines if _could_answer(format, line.split(), expected)]
    count = len(expected.splitlines())
    if format.answer_length is None:
        return "\n".join(alike)
    follows_its_label = (
        is_labelled and lines[:1] and _could_answer(format, lines[0].split(), expected)
    )
    return "\n".join(alike[:count] if follows_its_label else alike[-count:])


def _could_answer(format: Format, words: list[str], expected: str) -> bool:
    widest = max((len(line.split()) for line in LABEL.sub("", expected).splitlines()), default=1)
    return 0 < len(words) <= max(widest, 1) and all(map(format.answer_word.fullmatch, words))
