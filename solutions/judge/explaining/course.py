"""The states that the rules go through on an input, and the parts of them that programs keep."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from solutions.judge.explaining.views import Grid, Value, as_grid
from solutions.problems.model import Problem
from solutions.replay.rules import Rules, checkpoints

MOST_MOMENTS = 3_500
FEW_VALUES = 4
LONGEST_POSITION = 4


class Moment(NamedTuple):
    checkpoint: str
    turn: int  # how often that checkpoint has come, this time included
    state: dict[str, Grid]


class Course(NamedTuple):
    start: dict[str, Grid]
    moments: list[Moment]


def course_of(problem: Problem, case: str) -> Course:
    rules = problem.rules(problem.read(case))
    course, turns = Course(_state(rules), []), Counter[str]()
    for _, name in zip(range(MOST_MOMENTS), checkpoints(rules)):
        turns[name] += 1
        course.moments.append(Moment(name, turns[name], _state(rules)))
    return course


def _state(rules: Rules) -> dict[str, Grid]:
    return {key: as_grid(value) or ((),) for key, value in rules.state().items()}


class Facet(NamedTuple):
    """One entry of the state, or a part of it."""

    key: str
    only: Value | None = None  # 1 where a cell holds this, and 0 elsewhere
    item: int | None = None  # one number of a position

    def of(self, state: dict[str, Grid]) -> Grid:
        grid = state[self.key]
        if self.item is not None:
            return (grid[0][self.item : self.item + 1],)
        if self.only is not None:
            return tuple(tuple(int(it == self.only) for it in row) for row in grid)
        return grid


def facets(courses: list[Course]) -> Iterator[Facet]:
    for key in courses[0].start:
        grids = {moment.state[key] for course in courses for moment in course.moments}
        values = {value for grid in grids for row in grid for value in row}
        widths = {len(grid[0]) if len(grid) == 1 else 0 for grid in grids}
        yield Facet(key)
        if len(widths) == 1 and 1 < (width := widths.pop()) <= LONGEST_POSITION:
            yield from (Facet(key, item=item) for item in range(width))
        elif any(len(grid) > 1 for grid in grids) and 2 < len(values) <= FEW_VALUES:
            yield from (Facet(key, only=value) for value in sorted(values, key=str))
