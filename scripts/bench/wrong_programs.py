"""The benchmark's programs: right ones in several styles, and one-line bugs to put in them."""

import tomllib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scripts.site.paths import ROOT
from solutions.problems.model import Problem

FOLDER = ROOT / "tests" / "wrong_programs"
SUFFIXES = {"python": ".py", "cpp": ".cpp"}


class WrongProgram(NamedTuple):
    problem: Problem
    name: str
    suffix: str
    right: str
    wrong: str
    line: int
    about: str
    mistakes: Sequence[str]  # the listed ones that describe it, model-labelled
    kept_aside: bool  # written without sight of our solver, and never used to tune the judge


def wrong_programs(problem: Problem) -> Iterator[WrongProgram]:
    path = FOLDER / f"{problem.slug}.toml"
    programs = tomllib.loads(path.read_text("utf-8"))["programs"] if path.exists() else []
    for place, program in enumerate(programs):
        source = program["source"]
        for number, bug in enumerate(program["bugs"]):
            yield WrongProgram(
                problem,
                f"{problem.slug}/{place}/{number}",
                SUFFIXES[program["language"]],
                source,
                source.replace(bug["right"], bug["wrong"]),
                source.count("\n", 0, source.index(bug["right"])) + 1,
                bug["about"],
                tuple(bug.get("mistakes", ())),
                program.get("kept_aside", False),
            )
