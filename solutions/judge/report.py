"""What the judge found."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from solutions.judge.limits import Limits, Load
from solutions.judge.runs import Breakdown, Outcome
from solutions.judge.trials import Stage
from solutions.problems.mistakes import Mistake

Verdict = Literal["accepted", "wrong_answer"] | Breakdown


class Attempt(NamedTuple):
    """One run of the program."""

    input: str
    expected: str
    outcome: Outcome

    @property
    def verdict(self) -> Verdict:
        if self.outcome.status != "ok":
            return self.outcome.status
        return (
            "accepted" if self.outcome.stdout.split() == self.expected.split() else "wrong_answer"
        )


@dataclass
class Report:
    seed: int
    limits: Limits
    passed: Counter[Stage] = field(default_factory=Counter)
    slowest_seconds: float = 0.0
    most_megabytes: float = 0.0
    thinned: bool = False  # large random inputs were left out to save time
    failure: Attempt | None = None
    failed_on: Load = "heavy"
    unsteady: bool = False  # the failing input gave different results from run to run
    shrinking: Literal["complete", "stopped"] | None = None
    mistakes: list[Mistake] = field(default_factory=list)

    @property
    def verdict(self) -> Verdict:
        return self.failure.verdict if self.failure else "accepted"

    @property
    def correct_but_slow(self) -> bool:
        return self.verdict == "time_limit" and self.failed_on != "tiny" and self.passed.total() > 0

    def as_json(self) -> dict[str, str | None]:
        """The object that `gridbook judge --json` prints."""
        ran = self.failure if self.verdict != "compile_error" else None
        printed = ran and (ran.outcome.status == "ok" or ran.outcome.stdout)
        return {
            "verdict": self.verdict,
            "input": ran.input if ran else None,
            "expected": ran.expected if ran else None,
            "actual": ran.outcome.stdout.strip() if ran and printed else None,
            "mistake": ", ".join(mistake.name for mistake in self.mistakes) or None,
        }
