"""Which of a program's variables hold a part of the rules' state, and under what names."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from solutions.judge.explaining.course import END, Course, Facet, facets
from solutions.judge.explaining.traces import Trace
from solutions.judge.explaining.views import BLANK, AsItIs, Grid, Shape, Value, View, views

Renaming = tuple[tuple[Value, Value], ...]  # from the program's values to the rules'
MOST_MARKERS = 2
MOST_RENAMED = 6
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

    def __init__(self, case: str, is_right: bool, course: Course, trace: Trace) -> None:
        self.case, self.is_right, self.course, self.trace = case, is_right, course, trace
        self.moments = cache(self._moments)
        self.ours, self.changes = cache(self._ours), cache(self._changes)
        self.viewed, self.theirs = cache(self._viewed), cache(self._theirs)
        self._grid = cache(lambda value, view, shape: view.of(trace.values[value], shape))

    def on(self, course: Course) -> "Sample":
        """The same run of the program, held against another line of play."""
        other = Sample(self.case, self.is_right, course, self.trace)
        other.theirs, other.viewed = self.theirs, self.viewed
        return other

    def _moments(self, checkpoint: str) -> list[int]:
        return [
            n for n, moment in enumerate(self.course.moments) if moment.checkpoint == checkpoint
        ]

    def _ours(self, facet: Facet) -> list[Grid]:
        return [facet.of(moment.state) for moment in self.course.moments]

    def _changes(self, facet: Facet) -> set[int]:
        """The moments at which the facet is not what it was. Only they are evidence."""
        ours = self.ours(facet)
        before = [facet.of(self.course.start), *ours]
        for end in self.moments(END):
            before[end] = before[0]
        return {index for index, grid in enumerate(ours) if grid != before[index]}

    def shape(self, facet: Facet) -> Shape:
        grid = facet.of(self.course.moments[-1].state if self.course.moments else self.course.start)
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
        ours = {it for sample in samples for grid in sample.ours(facet) for it in chain(*grid)}
        for variable, view in _candidates(facet, telling[:SCREENED]):
            plain = Reading(variable, view, facet)
            for renaming in dict.fromkeys(_renamings(plain, telling, ours)):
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


@lru_cache(maxsize=1 << 12)
def _pattern(grid: Grid) -> tuple[int, ...]:
    """The same for all renamings of a grid."""
    first: dict[Value, int] = {}
    return len(grid), *[first.setdefault(value, len(first)) for value in chain(*grid)]


def _renamings(reading: Reading, samples: Sequence[Sample], ours: set[Value]) -> Iterator[Renaming]:
    """`ours` are all the values that the rules have there."""
    yield ()
    held = ({it for grid in set(s.theirs(reading)) for it in chain(*grid or ())} for s in samples)
    foreign = next(held) - ours
    # Such as the 9 that many keep where the shark is.
    if BLANK in ours and 0 < len(foreign) <= MOST_MARKERS:
        counts = Counter(chain(foreign, *held))
        yield tuple((it, BLANK) for it in sorted(foreign, key=str) if 2 * counts[it] > len(samples))
    if len(ours) <= MOST_RENAMED:
        yield _learnt(reading, samples)
    else:
        yield from COUNTED_FROM[1:] if samples[0].shape(reading.facet)[0] == 1 else ()


def _learnt(reading: Reading, samples: Sequence[Sample]) -> Renaming:
    """From the values that look like the rules' but for their names. It must be one to one."""
    votes: dict[Value, Counter[Value]] = defaultdict(Counter)
    for index, sample in enumerate(samples):
        if index == SCREENED and not votes:
            break
        by_pattern = {_pattern(grid): grid for grid in sample.theirs(reading) if grid}
        for moment in sample.changes(reading.facet):
            grid = sample.ours(reading.facet)[moment]
            for their, our in set(zip(chain(*by_pattern.get(_pattern(grid), ())), chain(*grid))):
                votes[their][our] += 1
    names = {their: count.most_common(1)[0][0] for their, count in votes.items()}
    is_one_to_one = len(set(names.values())) == len(names)
    return tuple(pair for pair in names.items() if is_one_to_one and pair[0] != pair[1])
