"""A problem's `problem.toml`, and the values in it."""

import json
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.language import Text

Entry = Mapping[str, Any]
# Whether an input is small enough for something slow to finish in well under a second.
Fits = Callable[[Data], bool]

# What the page's archives hold instead: importing `tomllib` would delay the first answer.
PACKED = "problem.json"


def read_manifest(package: str) -> dict[str, Any]:
    try:
        return dict(json.loads(read_file(package, PACKED)))
    except OSError:
        import tomllib

        return tomllib.loads(read_file(package, "problem.toml"))


def read_file(package: str, name: str) -> str:
    """Works inside `gridbook.pyz` too."""
    return (pkgutil.get_data(package, name) or b"").decode()


def prose(entry: Entry) -> Text:
    """Line breaks in the manifest only keep its lines short."""
    return Text(**{language: " ".join(text.splitlines()) for language, text in entry.items()})


def condition(formula: str = "True") -> Fits:
    """A Python expression over the input's names, with `count(table, *values)` for its cells."""

    def count(table: Sequence[Sequence[object]], *values: object) -> int:
        return sum(line.count(value) for line in table for value in values)

    code = compile(formula.strip(), "problem.toml", "eval")
    return lambda data: bool(eval(code, {"count": count, **data}))


class Example(NamedTuple):
    title: Text
    input: str
    answer: str
    tiny: bool = True  # even brute force ends at once, so the judge gives it a short limit

    @classmethod
    def of(cls, title: Entry, answer: str, **rest: Any) -> "Example":
        return cls(prose(title), answer=answer.strip(), **rest)


class Family(NamedTuple):
    """Problems that share a setting, and are often taken for one another."""

    name: str
    new: Text  # what this member brings that the others lack

    @classmethod
    def of(cls, name: str, new: Entry) -> "Family":
        return cls(name, prose(new))


class Approach(NamedTuple):
    module: str  # a file of the problem's folder, with `solve` and a `__main__` guard
    title: Text
    fits: Fits
    also: Sequence[str]  # further names that `--approach` accepts for it

    @classmethod
    def of(
        cls, module: str, title: Entry, fits: str = "True", also: Sequence[str] = ()
    ) -> "Approach":
        return cls(module, prose(title), condition(fits), also)
