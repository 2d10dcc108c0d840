"""What a problem's folder declares."""

import importlib
from collections.abc import Callable, Sequence
from random import Random
from typing import Literal, NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.formats.declaring.format import Format
from solutions.formats.reading.cases import is_official, read_clean
from solutions.language import Text
from solutions.replay.rules import Rules

# Whether an input is small enough for something slow to finish in well under a second.
Fits = Callable[[Data], bool]
# Makes a legal input. The size runs from 0, the tiniest, to 1, the official limits.
Generator = Callable[[Random, float], Data]

METALS = {"Bronze": "브론즈", "Silver": "실버", "Gold": "골드", "Platinum": "플래티넘"}
GRADES = ("V", "IV", "III", "II", "I")


def always(data: Data) -> bool:
    return True


class Example(NamedTuple):
    title: Text
    input: str
    answer: str
    tiny: bool = True  # even brute force ends at once, so the judge gives it a short limit


class Approach(NamedTuple):
    module: str  # a file of the problem's folder, with `solve` and a `__main__` guard
    title: Text
    fits: Fits = always


class Mistake(NamedTuple):
    """A misread rule subclasses the rules; a coding slip is a module such as `slips.greedy`."""

    name: str
    title: Text
    explanation: Text
    wrong: type[Rules] | str
    example: str  # the smallest input that shows it
    verdict: Literal["wrong_answer", "runtime_error", "time_limit"] = "wrong_answer"
    fits: Fits = always

    @property
    def misreading(self) -> type[Rules] | None:
        """The wrong rules, if they can be replayed to their end."""
        replayable = self.verdict == "wrong_answer"
        return self.wrong if replayable and not isinstance(self.wrong, str) else None


# Not a dataclass: importing that module would delay the first answer in the page by a tenth.
class Problem(NamedTuple):
    package: str
    id: int
    title: Text
    summary: Text
    tier: str  # such as "Gold III"
    seconds: float
    megabytes: int
    tags: Sequence[str]  # technique pages; the first is the one to read beforehand
    speed_target: float  # in yardsticks
    format: Format
    examples: Sequence[Example]  # the first is the worked example
    thumbnail_step: int  # of its replay
    approaches: Sequence[Approach]  # in teaching order; one of them is `solver`
    rules: type[Rules]
    mistakes: Sequence[Mistake]
    generators: Sequence[Generator]
    edge_cases: Callable[[], Sequence[Data]]  # small inputs at the limits of the rules
    slowest: Callable[[], Sequence[Data]]  # the inputs that cost typical programs most
    rules_fit: Fits = always
    random_cases: int = 400

    @property
    def slug(self) -> str:
        return self.package.rpartition(".")[2].replace("_", "-")

    @property
    def tier_name(self) -> Text:
        metal, grade = self.tier.split()
        return Text(self.tier, f"{METALS[metal]} {grade}")

    @property
    def study_order(self) -> tuple[int, int, int]:
        metal, grade = self.tier.split()
        return list(METALS).index(metal), GRADES.index(grade), self.id

    def read(self, text: str) -> Data:
        return read_clean(self.format, text)

    def is_official(self, text: str) -> bool:
        return is_official(self.format, text)

    def approach(self, module: str) -> Approach:
        return {approach.module: approach for approach in self.approaches}[module]

    def solve(self, text: str, module: str = "solver") -> str:
        answer: str = importlib.import_module(f"{self.package}.{module}").solve(text)
        return answer.strip()

    def output_of(self, mistake: Mistake, text: str) -> str | None:
        """What a program with this mistake prints; None if it crashes."""
        try:
            if isinstance(mistake.wrong, str):
                return self.solve(text, mistake.wrong)
            return mistake.wrong(self.read(text)).answer()
        except Exception:
            return None

    def can_run(self, mistake: Mistake, data: Data) -> bool:
        return mistake.fits(data) and (isinstance(mistake.wrong, str) or self.rules_fit(data))
