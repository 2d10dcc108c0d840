"""What the judge found."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from solutions.judge.crashes.crash import crash_line
from solutions.judge.forms import Form, input_of, output_of
from solutions.judge.limits import Limits, Load
from solutions.judge.runs import Breakdown, Outcome
from solutions.judge.trials import Stage
from solutions.problems.mistakes import Mistake

Verdict = Literal["accepted", "wrong_answer"] | Breakdown
Cases = tuple[str, ...]  # of one run: several only in the exam's form


class Attempt(NamedTuple):
    """One run of the program."""

    cases: Cases
    answers: tuple[str, ...]
    outcome: Outcome
    form: Form = "single"
    bare: str | None = None  # the output less its debug prints, if it has any

    @property
    def printed(self) -> str:
        return self.outcome.stdout if self.bare is None else self.bare

    @property
    def input(self) -> str:
        return input_of(self.form, self.cases)

    @property
    def expected(self) -> str:
        return output_of(self.form, self.answers)

    @property
    def case(self) -> str:
        """The last, which is the one that fails once the input is shrunk."""
        return self.cases[-1]

    @property
    def verdict(self) -> Verdict:
        if self.outcome.status != "ok":
            return self.outcome.status
        return "accepted" if self.printed.split() == self.expected.split() else "wrong_answer"


@dataclass
class Report:
    seed: int
    limits: Limits
    form: Form = "single"
    passed: Counter[Stage] = field(default_factory=Counter)
    slowest_seconds: float = 0.0
    most_megabytes: float = 0.0
    thinned: bool = False  # large random inputs were left out to save time
    failure: Attempt | None = None
    failed_on: Load = "heavy"
    unsteady: bool = False  # the failing input gave different results from run to run
    prints_more: bool = False  # debug prints were set aside
    not_reset: bool = False  # a case is right alone, and wrong after another
    shrinking: Literal["complete", "stopped"] | None = None
    mistakes: list[Mistake] = field(default_factory=list)
    is_variant: bool = False  # of that mistake, not an exact copy

    @property
    def verdict(self) -> Verdict:
        return self.failure.verdict if self.failure else "accepted"

    @property
    def correct_but_slow(self) -> bool:
        return self.verdict == "time_limit" and self.failed_on != "tiny" and self.passed.total() > 0

    def as_json(self) -> dict[str, str | int | None]:
        """The object that `gridbook judge --json` prints."""
        ran = self.failure if self.verdict != "compile_error" else None
        printed = ran and (ran.outcome.status == "ok" or ran.outcome.stdout)
        return {
            "verdict": self.verdict,
            "input": ran.input if ran else None,
            "expected": ran.expected if ran else None,
            "actual": ran.printed.strip() if ran and printed else None,
            "mistake": ", ".join(mistake.name for mistake in self.mistakes) or None,
            "form": self.form if self.verdict != "compile_error" else None,
            "error": self._error(),
            "line": crash_line(ran.outcome) if ran else None,
        }

    def _error(self) -> str | None:
        if self.failure is None or self.verdict not in ("compile_error", "runtime_error"):
            return None
        return self.failure.outcome.stderr.strip() or None
