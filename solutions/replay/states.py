"""The rules' state at each checkpoint, as a candidate would print it to compare."""

from collections import Counter
from collections.abc import Iterator, Mapping

from solutions.language import Language, Text
from solutions.replay.rules import Rules, checkpoints


def state_lines(rules: Rules, phases: Mapping[str, Text], language: Language) -> Iterator[str]:
    turns: Counter[str] = Counter()
    for name in checkpoints(rules):
        turns[name] += 1
        yield f"[{turns[name]}] {phases[name].into(language)}"
        for variable, value in rules.state().items():
            if isinstance(value, int | str):
                yield f"{variable}: {value}"
            elif all(isinstance(item, int | str) for item in value):
                yield f"{variable}: {_spaced(value)}"
            else:
                yield f"{variable}:"
                yield from map(_spaced, value)
        yield ""


def _spaced(row: object) -> str:
    return " ".join(map(str, row)) if isinstance(row, list | tuple) else str(row)
