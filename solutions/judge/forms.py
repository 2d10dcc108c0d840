"""The two forms of a program: one case a run, or the exam's `T`, T cases and `#k` answers."""

import re
from collections.abc import Sequence
from typing import Literal

Form = Literal["single", "exam"]
FORMS: tuple[Form, ...] = ("single", "exam")
# What programs print for `#k`, rightly or not.
ANY_LABEL = re.compile(r"^[^\S\n]*(?:(?:test ?)?case ?)?# ?[0-9]+:?", re.I | re.M)


def input_of(form: Form, cases: Sequence[str]) -> str:
    return (f"{len(cases)}\n" if form == "exam" else "") + "".join(cases)


def output_of(form: Form, answers: Sequence[str]) -> str:
    if form == "exam":
        answers = [f"#{number} {answer}".rstrip() for number, answer in enumerate(answers, 1)]
    return "\n".join(answers)
