"""A problem: its manifest's facts, and its folder's modules, each imported on first use."""

import importlib
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from random import Random
from types import ModuleType
from typing import Any

from solutions.formats.declaring.fields import Data
from solutions.formats.declaring.format import Format
from solutions.formats.reading.cases import is_official, read_clean
from solutions.problems import sources
from solutions.problems.manifest import (
    Approach,
    Entry,
    Example,
    Family,
    condition,
    prose,
    read_file,
)
from solutions.problems.mistakes import Mistake
from solutions.replay.narration import Narration
from solutions.replay.rules import Rules

# Makes a legal input. The size runs from 0, the tiniest, to 1, the official limits.
Generator = Callable[[Random, float], Data]

ASSUMED_SECONDS = 2


class Problem:
    def __init__(
        self,
        package: str,
        *,
        source: str,
        tier: str,
        title: Entry,
        summary: Entry,
        tags: Sequence[str],
        thumbnail_step: int,
        examples: Sequence[Entry],
        approaches: Mapping[str, Entry],
        mistakes: Mapping[str, Entry],
        hints: Sequence[Entry] = (),
        checkpoints: Mapping[str, Entry] = {},
        comments: Mapping[str, str] = {},
        number: int | None = None,
        exam: str = "",
        place: int | None = None,
        other_names: Sequence[str] = (),
        family: Entry | None = None,
        seconds: float | None = None,
        python_seconds: float | None = None,
        megabytes: int | None = None,
        speed_target: float | None = None,
        random_cases: int = 400,
        rules_fit: str = "True",
        replay_spoils: bool = False,
        set_in_exam_form: bool = False,
    ) -> None:
        """The keywords are the keys of `problem.toml`, which "Adding a problem" explains."""
        self.package = package
        self.slug = package.rpartition(".")[2].replace("_", "-")
        self.number, self.id = number, number or self.slug
        self.source = sources.JUDGES[source]
        self.tier, self.tier_name = tier, sources.tier_name(tier)
        self.study_order = *sources.tier_order(tier), number or 0, exam, place or 0
        self.exam_key, self.place = exam, place
        self.exam = sources.exam_name(exam, place) if exam else None
        self.title, self.other_names, self.summary = prose(title), other_names, prose(summary)
        self.family = Family.of(**family) if family else None
        self.seconds, self.seconds_are_known = seconds or ASSUMED_SECONDS, seconds is not None
        self.python_seconds, self.megabytes = python_seconds, megabytes
        self.tags, self.thumbnail_step = tags, thumbnail_step
        self.speed_target, self.random_cases = speed_target, random_cases
        self.replay_spoils, self.set_in_exam_form = replay_spoils, set_in_exam_form
        self.rules_fit = condition(rules_fit)
        self.examples = [Example.of(**entry) for entry in examples]
        self.approaches = [Approach.of(module, **entry) for module, entry in approaches.items()]
        self.answering = "fast" if "fast" in approaches else "solver"
        self.hints = [prose(hint) for hint in hints]
        self.checkpoints = {name: prose(entry) for name, entry in checkpoints.items()}
        self.comments = comments
        self._mistakes = mistakes

    def __repr__(self) -> str:
        return self.slug

    def module(self, name: str) -> ModuleType:
        return importlib.import_module(f"{self.package}.{name}")

    def _class(self, name: str, base: type) -> Any:
        """The one subclass of `base` that this module defines."""
        module = self.module(name)
        classes = (it for it in vars(module).values() if isinstance(it, type))
        [found] = (it for it in classes if it.__module__ == module.__name__ and base in it.__mro__)
        return found

    @cached_property
    def format(self) -> Format:
        format: Format = self.module("format").FORMAT
        return format

    def read(self, text: str) -> Data:
        return read_clean(self.format, text)

    def is_official(self, text: str) -> bool:
        return is_official(self.format, text)

    def approach(self, name: str | None = None) -> Approach:
        """By default the one that gives the answers. Raises `LookupError` if there is none."""
        names = {it: each for each in self.approaches for it in (each.module, *each.also)}
        return names[name or self.answering]

    def solve(self, text: str, approach: str | None = None) -> str:
        answer: str = self.module(self.approach(approach).module).solve(text)
        return answer.strip()

    @cached_property
    def rules(self) -> type[Rules]:
        rules: type[Rules] = self._class("rules", Rules)
        return rules

    def story(self, data: Data, misreading: type[Rules] | None = None) -> Narration[Rules]:
        story: Narration[Rules] = self._class("narration", Narration)(
            (misreading or self.rules)(data)
        )
        return story

    @property
    def generators(self) -> Sequence[Generator]:
        return tuple(self.module("generators").GENERATORS)

    def edge_cases(self) -> list[Data]:
        """Small inputs at the limits of the rules."""
        return list(self.module("generators").edge_cases())

    def slowest(self) -> list[Data]:
        """The inputs that cost typical programs most."""
        return list(self.module("generators").slowest())

    @cached_property
    def mistakes(self) -> list[Mistake]:
        wrong, solver = self.module("mistakes").MISTAKES, read_file(self.package, "solver.py")
        if unpaired := wrong.keys() ^ self._mistakes.keys():
            raise LookupError(f"only one of mistakes.py and problem.toml has {sorted(unpaired)}")

        def slowest(index: int) -> str:
            return self.format.write(self.slowest()[index])

        return [
            Mistake(name, wrong[name], solver, slowest, **entry)
            for name, entry in self._mistakes.items()
        ]

    def program_with(self, mistake: Mistake) -> Callable[[str], str]:
        if misreading := mistake.misreading:
            return lambda text: misreading(self.read(text)).answer()
        return mistake.slipped_solve()

    def output_of(self, mistake: Mistake, text: str) -> str | None:
        """What a program with this mistake prints; None if it crashes."""
        program = self.program_with(mistake)
        try:
            return program(text).strip()
        except Exception:
            return None

    def can_run(self, mistake: Mistake, data: Data) -> bool:
        return mistake.fits(data) and (mistake.misreading is None or self.rules_fit(data))
