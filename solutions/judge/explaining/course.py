"""The states that the rules go through on an input, and the parts of them that programs keep."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from solutions.judge.explaining.views import BLANK, Grid, Value, as_grid
from solutions.problems.model import Problem
from solutions.replay.recording import Walk
from solutions.replay.rules import Rules

END = ""  # the checkpoint that every play ends with
MOST_STEPS = 4_000
FEW_VALUES = 4
LONGEST_POSITION = 4


class Moment(NamedTuple):
    checkpoint: str
    turn: int  # how often that checkpoint has come, this time included
    step: int  # of the replay
    state: dict[str, Grid]

    @property
    def shown_step(self) -> int:
        """A replay numbers its steps from 1."""
        return self.step + 1


class Course(NamedTuple):
    start: dict[str, Grid]
    moments: list[Moment]
    path: Sequence[str]  # the options taken where the best were not
    detours: list[list[str]]  # the paths that leave this one at one fork


def course_of(problem: Problem, case: str, path: Sequence[str] = ()) -> Course:
    story = problem.story(problem.read(case))
    course, turns, told = Course(_state(story.rules), [], path, []), Counter[str](), 0

    def note(name: str) -> None:
        turns[name] += 1
        course.moments.append(Moment(name, turns[name], max(told - 1, 0), _state(story.rules)))

    story.on_checkpoint = note
    walk = Walk(story, path)
    for step, taken in islice(walk, MOST_STEPS):
        told += 1
        options = enumerate(step.fork.options if step.fork else ())
        course.detours.extend([*walk.path[:-1], it.key] for n, it in options if n != taken)
    if walk.result is not None:
        told += 1  # the replay's closing step
        note(END)
    return course


def _state(rules: Rules) -> dict[str, Grid]:
    return {key: as_grid(value) or ((),) for key, value in rules.state().items()}


class Facet(NamedTuple):
    """One entry of the state, or a part of it."""

    key: str
    only: Value | None = None  # 1 where a cell holds this, and 0 elsewhere
    without: Value | None = None  # such as the walls, which a program may keep elsewhere
    item: int | None = None  # one number of a position

    def of(self, state: dict[str, Grid]) -> Grid:
        grid = state[self.key]
        if self.item is not None:
            return (grid[0][self.item : self.item + 1],)
        if self.only is not None:
            return tuple(tuple(int(it == self.only) for it in row) for row in grid)
        if self.without is not None:
            return tuple(tuple(BLANK if it == self.without else it for it in row) for row in grid)
        return grid


def facets(courses: list[Course]) -> Iterator[Facet]:
    for key, start in courses[0].start.items():
        grids = {moment.state[key] for course in courses for moment in course.moments}
        values = sorted({value for grid in grids for value in chain(*grid)}, key=str)
        sizes = {(len(grid), len(grid[0])) for grid in (start, *grids)}
        yield Facet(key)
        if len(sizes) == len(start) == 1 and 1 < len(start[0]) <= LONGEST_POSITION:
            yield from (Facet(key, item=item) for item in range(len(start[0])))
        elif len(start) > 1 and 2 < len(values) <= FEW_VALUES:
            yield from (Facet(key, only=value) for value in values)
        elif len(start) > 1 and -1 in values:
            yield Facet(key, without=-1)
