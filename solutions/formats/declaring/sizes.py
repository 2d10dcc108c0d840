"""Sizes and bounds: a number, or a formula over the input's numbers, such as "R*C" or "M-1"."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from functools import cache
from types import CodeType
from typing import Any

Size = int | str

FUNCTIONS = {"min", "max"}
POWER = re.compile(r"\*\*(\w+)")
RAISED = str.maketrans("0123456789KMNn", "⁰¹²³⁴⁵⁶⁷⁸⁹ᴷᴹᴺⁿ")


@cache
def _compiled(formula: str) -> CodeType:
    return compile(formula, "<format>", "eval")


def evaluate(size: Size, numbers: Mapping[str, Any]) -> int:
    # Formulas come from a problem's declaration, never from a reader's text.
    return size if isinstance(size, int) else int(eval(_compiled(size), {}, numbers))


def names_in(*sizes: Size) -> set[str]:
    formulas = (size for size in sizes if isinstance(size, str))
    return {name for it in formulas for name in _compiled(it).co_names} - FUNCTIONS


def solved(size: Size, length: int) -> dict[str, int]:
    """The least value of a formula's one number that makes it reach `length`."""
    names = names_in(size)
    if len(names) != 1:
        return {}
    [name] = names
    if name == size:
        return {name: length}
    most = 1
    while evaluate(size, {name: most}) < length:
        most *= 2
    return {name: bisect_left(range(most), length, key=lambda n: evaluate(size, {name: n}))}


def spelled(size: Size) -> str:
    if isinstance(size, int):
        return f"{size:,}"
    raised = POWER.sub(lambda power: power[1].translate(RAISED), size)
    return raised.replace("*", "×").replace("-", "−").replace("//", "/")
