"""Problems are discovered: every folder here is one."""

import pkgutil
from functools import cache
from itertools import groupby

from solutions.problems.manifest import read_manifest
from solutions.problems.model import Problem
from solutions.problems.sources import recency


def slugs() -> list[str]:
    return [found.name.replace("_", "-") for found in pkgutil.iter_modules(__path__) if found.ispkg]


@cache
def load_problem(slug: str) -> Problem:
    package = f"{__name__}.{slug.replace('-', '_')}"
    return Problem(package, **read_manifest(package))


@cache
def all_problems() -> list[Problem]:
    """In study order, from easy to hard."""
    return sorted(map(load_problem, slugs()), key=lambda problem: problem.study_order)


def newest_first() -> list[Problem]:
    """By sitting, and within one as the exam had them."""
    by_place = sorted(all_problems(), key=lambda problem: problem.place or 0)
    return sorted(by_place, key=lambda problem: recency(problem.exam_key), reverse=True)


def whole_sittings() -> dict[str, list[str]]:
    """The slugs of each sitting of which both problems are here, newest first."""
    by_exam = {exam: list(group) for exam, group in groupby(newest_first(), lambda it: it.exam_key)}
    return {
        exam: [problem.slug for problem in problems]
        for exam, problems in by_exam.items()
        if [problem.place for problem in problems] == [1, 2]
    }


def find_problem(name: str) -> Problem:
    """By slug or by id. Raises `LookupError` if there is none."""
    slug = name.strip().lower().replace("_", "-")
    if slug in slugs():
        return load_problem(slug)
    for problem in all_problems():
        if str(problem.id) == slug:
            return problem
    raise LookupError(name)
