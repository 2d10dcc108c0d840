"""Which of a program's variables hold a part of the rules' state, and under what names."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from solutions.judge.explaining.course import Course, Facet, facets
from solutions.judge.explaining.traces import Trace
from solutions.judge.explaining.views import BLANK, AsItIs, Grid, Shape, Value, View, views

Renaming = tuple[tuple[Value, Value], ...]  # from the program's values to the rules'
MOST_MARKERS = 2
SCREENED = 3
ONE_CELL = (1, 1)
COUNTED_FROM: tuple[Renaming, ...] = (
    (),
    tuple((n + 1, n) for n in range(-1, 100)),
    tuple((n, n + 1) for n in range(-1, 100)),
)


class Reading(NamedTuple):
    variable: str
    view: View
    facet: Facet
    renaming: Renaming = ()


class Sample:
    """One input: what the rules did on it, and what the program did."""

    def __init__(self, course: Course, trace: Trace, is_right: bool) -> None:
        self.course, self.trace, self.is_right = course, trace, is_right
        self.ours, self.changes = cache(self._ours), cache(self._changes)
        self.viewed, self.theirs = cache(self._viewed), cache(self._theirs)
        self._grid = cache(lambda value, view, shape: view.of(trace.values[value], shape))

    def _ours(self, facet: Facet) -> list[Grid]:
        return [facet.of(moment.state) for moment in self.course.moments]

    def _changes(self, facet: Facet) -> set[int]:
        """The moments at which the facet is not what it was. Only they are evidence."""
        ours = self.ours(facet)
        before = [facet.of(self.course.start), *ours]
        return {index for index, grid in enumerate(ours) if grid != before[index]}

    def shape(self, facet: Facet) -> Shape:
        grid = facet.of(self.course.moments[-1].state)
        return len(grid), len(grid[0])

    def _viewed(self, variable: str, view: View, shape: Shape) -> list[Grid | None]:
        history = self.trace.histories.get(variable, [])
        return [self._grid(change.value, view, shape) for change in history]

    def _theirs(self, reading: Reading) -> list[Grid | None]:
        """The variable's values in the rules' terms, one for each of its changes."""
        grids = self.viewed(reading.variable, reading.view, self.shape(reading.facet))
        if not reading.renaming:
            return grids
        in_our_terms = cache(lambda grid: grid and renamed(grid, dict(reading.renaming)))
        return [in_our_terms(grid) for grid in grids]


def renamed(grid: Grid, names: dict[Value, Value]) -> Grid:
    return tuple(tuple(map(names.get, row, row)) for row in grid)


def readings(samples: Sequence[Sample]) -> Iterator[Reading]:
    """Every one under which a variable meets the rules at all. Most are coincidences."""
    pattern = cache(_pattern)
    for facet in facets([sample.course for sample in samples]):
        telling = sorted(
            (sample for sample in samples if sample.changes(facet)),
            key=lambda sample: (not sample.is_right, -min(len(sample.changes(facet)), 4)),
        )
        if not telling:
            continue
        if all(sample.shape(facet) == ONE_CELL for sample in telling):
            yield from _of_a_number(facet, telling[0])
            continue
        for variable, view in _candidates(facet, telling[:SCREENED]):
            plain = Reading(variable, view, facet)
            for renaming in dict.fromkeys(_renamings(plain, telling, pattern)):
                reading = plain._replace(renaming=renaming)
                if any(_meets(reading, sample) for sample in telling[:SCREENED]):
                    yield reading


def _of_a_number(facet: Facet, sample: Sample) -> Iterator[Reading]:
    for variable, history in sample.trace.histories.items():
        if history and isinstance(sample.trace.values[history[-1].value], int):
            for renaming in COUNTED_FROM:
                if _meets(reading := Reading(variable, AsItIs(), facet, renaming), sample):
                    yield reading


def _candidates(facet: Facet, samples: Sequence[Sample]) -> Iterator[tuple[str, View]]:
    found: dict[tuple[str, View], None] = {}
    for sample in samples:
        for variable, history in sample.trace.histories.items():
            values = [sample.trace.values[it.value] for it in history[:: len(history) // 8 + 1]]
            fullest = max(values, key=lambda value: len(str(value)), default=0)
            if history[1:] and not isinstance(fullest, int | str):
                found |= {(variable, view): None for view in views(fullest, sample.shape(facet))}
    return iter(found)


def _meets(reading: Reading, sample: Sample) -> bool:
    ours = sample.ours(reading.facet)
    return not {ours[it] for it in sample.changes(reading.facet)}.isdisjoint(sample.theirs(reading))


def _pattern(grid: Grid) -> tuple[int, ...]:
    """The same for all renamings of a grid."""
    first: dict[Value, int] = {}
    return len(grid), *[first.setdefault(value, len(first)) for value in chain(*grid)]


def _renamings(
    reading: Reading, samples: Sequence[Sample], pattern: Callable[[Grid], tuple[int, ...]]
) -> Iterator[Renaming]:
    yield ()
    screened, facet = samples[:SCREENED], reading.facet
    ours = {it for sample in screened for grid in sample.ours(facet) for it in chain(*grid)}
    theirs = {it for s in screened for grid in set(s.theirs(reading)) for it in chain(*grid or ())}
    # Such as the 9 that many keep where the shark is.
    if BLANK in ours and 0 < len(markers := theirs - ours) <= MOST_MARKERS:
        yield tuple((marker, BLANK) for marker in sorted(markers, key=str))
    votes: dict[Value, Counter[Value]] = defaultdict(Counter)
    for index, sample in enumerate(samples):
        if index == SCREENED and not votes:
            return
        by_pattern = {pattern(grid): grid for grid in sample.theirs(reading) if grid}
        for moment in sample.changes(facet):
            grid = sample.ours(facet)[moment]
            for their, our in set(zip(chain(*by_pattern.get(pattern(grid), ())), chain(*grid))):
                votes[their][our] += 1
    likeliest = ((their, count.most_common(1)[0][0]) for their, count in votes.items())
    yield tuple((their, our) for their, our in likeliest if their != our)
