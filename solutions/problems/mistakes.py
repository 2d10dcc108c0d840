"""The two sorts of wrong program: a misread rule, and a slip in the solver."""

from collections.abc import Callable
from functools import cached_property
from types import CodeType
from typing import Any, Literal, get_args

from solutions.language import Text
from solutions.problems.manifest import Entry, condition, prose
from solutions.problems.mistake_kinds import KINDS
from solutions.replay.rules import Rules

Failure = Literal["wrong_answer", "runtime_error", "time_limit"]
ProgrammingLanguage = Literal["python", "java", "cpp"]
PROGRAMMING_LANGUAGES: tuple[ProgrammingLanguage, ...] = get_args(ProgrammingLanguage)


class Slip:
    """`solver.py` with each `old` text replaced by its `new` one."""

    def __init__(
        self, verdict: Failure, *edits: tuple[str, str], raises: type[Exception] | None = None
    ) -> None:
        """`raises` is what it crashes with, on its example or on any other input."""
        self.verdict, self.edits, self.raises = verdict, edits, raises

    def applied_to(self, source: str) -> str:
        for old, new in self.edits:
            if (found := source.count(old)) != 1:
                raise ValueError(f"a slip replaces {old!r}, which solver.py has {found} times")
            source = source.replace(old, new)
        return source


Wrong = type[Rules] | Slip


def _advice_of(name: str, entry: Entry) -> dict[ProgrammingLanguage, Text]:
    """What to add to the explanation, which holds for all languages, for the authors of one."""
    if unknown := sorted(entry.keys() - PROGRAMMING_LANGUAGES):
        known = ", ".join(PROGRAMMING_LANGUAGES)
        raise ValueError(f"{name} has advice for {unknown[0]}, which is not one of {known}")
    return {it: prose(entry[it]) for it in PROGRAMMING_LANGUAGES if it in entry}


def _known_kind(name: str, kind: str | None) -> str:
    if kind not in KINDS:
        found = "no kind" if kind is None else f"the unknown kind {kind!r}"
        raise ValueError(f"{name} has {found}; choose one of {', '.join(KINDS)}")
    return kind


class Mistake:
    def __init__(
        self,
        name: str,
        wrong: Wrong,
        solver: str,
        slowest: Callable[[int], str],
        *,
        title: Entry,
        explanation: Entry,
        example: str | int,
        kind: str | None = None,
        fits: str = "True",
        advice: Entry | None = None,
    ) -> None:
        """`example` is the smallest input that shows it, or the index of a slowest input."""
        self.name, self.kind = name, _known_kind(name, kind)
        self.title, self.explanation, self.fits = prose(title), prose(explanation), condition(fits)
        self.advice = _advice_of(name, advice or {})
        self.slip = wrong if isinstance(wrong, Slip) else None
        self.misreading = None if isinstance(wrong, Slip) else wrong
        self.verdict: Failure = self.slip.verdict if self.slip else "wrong_answer"
        self.source = self.slip.applied_to(solver) if self.slip else ""
        self.needs_a_large_input = isinstance(example, int)
        self._example, self._slowest = example, slowest

    def __repr__(self) -> str:
        return self.name

    @cached_property
    def example(self) -> str:
        return self._slowest(self._example) if isinstance(self._example, int) else self._example

    @cached_property
    def _code(self) -> CodeType:
        return compile(self.source, f"<{self.name}>", "exec")

    def slipped_solve(self) -> Callable[[str], str]:
        """From a fresh copy of the program each time, since a slip may spoil its globals."""
        namespace: dict[str, Any] = {"__name__": self.name}
        exec(self._code, namespace)
        solve: Callable[[str], str] = namespace["solve"]
        return solve
