"""The first moment at which a trusted variable parts from the rules."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solutions.grid import Cell
from solutions.judge.exam_inputs import spread
from solutions.judge.explaining.course import Moment, course_of
from solutions.judge.explaining.readings import Sample, renamed
from solutions.judge.explaining.trusting import Jury, Trust
from solutions.judge.explaining.views import Grid, differing
from solutions.judge.explaining.witnesses import Witness
from solutions.judge.explaining.writers import Writer, find_writer
from solutions.problems.model import Problem

FEWEST_DETOURS = 6
MOST_DETOURS = 20


class Snapshot(NamedTuple):
    """Both sides at one moment, in the program's own values."""

    number: int  # of the moment in the course
    moment: Moment
    ours: Grid
    theirs: Grid

    @property
    def cells(self) -> list[Cell]:
        return differing(self.ours, self.theirs)


class Divergence(NamedTuple):
    witness: Witness
    trust: Trust
    path: Sequence[str]  # the choices to make in the replay
    agreed: Moment | None  # the last at which the variable was right
    unseen: Moment | None  # a step since then that the variable does not show
    at: Snapshot
    writer: Writer | None
    timeline: list[Snapshot]

    @property
    def line(self) -> int | None:
        return self.writer.line if self.writer else None


def find_divergence(problem: Problem, samples: Sequence[Sample]) -> Divergence | None:
    """On the first of the samples: along the rules' best play, or else along a detour."""
    trusted = dict(Jury(samples).trusted())
    if found := _earliest(trusted, samples):
        return found
    target, *others = samples
    if not target.course.detours:
        return None
    # Only a search that is seen to try everything can be blamed for what it does not reach.
    right = [it for sample in others if sample.is_right for it in _on_detours(problem, sample, 2)]
    thorough: dict[Witness, Trust] = {
        witness: "likely"
        for witness in trusted
        if witness.clock is None
        and sum(bool(witness.evidence(it)) for it in right) >= FEWEST_DETOURS
        and not any(map(witness.misses, right))
    }
    repaired = [sample for sample in others if sample.case == target.case]
    for detour in _on_detours(problem, target, MOST_DETOURS) if thorough else ():
        mended = [sample.on(detour.course) for sample in repaired]
        fair = {it: trust for it, trust in thorough.items() if not any(map(it.misses, mended))}
        if found := _earliest(fair, [detour, *others]):
            return found
    return None


def _on_detours(problem: Problem, sample: Sample, count: int) -> Iterator[Sample]:
    for path in spread(sample.course.detours, count):
        yield sample.on(course_of(problem, sample.case, path))


def _earliest(trusted: dict[Witness, Trust], samples: Sequence[Sample]) -> Divergence | None:
    target = samples[0]

    def order(witness: Witness) -> tuple[object, ...]:
        """Of equally early ones, a board before a number, and the plainest reading of it."""
        reading = witness.reading
        return (
            witness.testimony(target).missed,
            trusted[witness] != "sure",
            -math.prod(target.shape(reading.facet)),
            witness.clock is None,
            len(reading.renaming),
            ":" in reading.variable,
        )

    # A variable that surely goes wrong somewhere is not guessed about as well.
    surely_wrong = {it.reading for it in trusted if trusted[it] == "sure" and it.misses(target)}
    trusted = {
        it: trust
        for it, trust in trusted.items()
        if trust == "sure" or it.reading not in surely_wrong
    }
    accusing = [witness for witness in trusted if witness.misses(target)]
    for witness in sorted(accusing, key=order):
        same_variable = [it for it in trusted if it.reading == witness.reading]
        if found := _divergence(witness, trusted[witness], same_variable, samples):
            return found
    return None


def _divergence(
    witness: Witness, trust: Trust, same_variable: list[Witness], samples: Sequence[Sample]
) -> Divergence | None:
    target, reading = samples[0], witness.reading
    testimony = witness.testimony(target)
    if (missed := testimony.missed) is None:
        return None
    met = {
        moment: change
        for other in same_variable
        for moment, change in other.testimony(target).met.items()
        if moment < missed
    }
    since = met[max(met)] if met else 0
    skipped = range(max(met, default=-1) + 1, missed)
    unseen = min(target.changes(reading.facet).intersection(skipped), default=None)
    may_name_a_line = unseen is None
    if unseen is not None:
        earlier = Witness(reading, target.course.moments[unseen].checkpoint)
        held = list(_holds_on_right_turns(earlier, witness, samples))
        if held and all(held) and earlier not in same_variable:
            if earlier.testimony(target).missed == unseen:
                witness, trust = earlier, "likely"
            return _divergence(witness, trust, [*same_variable, earlier], samples)
        # If nothing tells whether the program keeps that step, the last writer may be innocent.
        may_name_a_line = bool(held)
    instead = testimony.instead if witness.clock else _nearest(witness, missed, since, samples)
    if instead is None or (at := _snapshot(witness, target, missed, instead)) is None:
        return None
    if not at.cells:
        return None
    clocked = (pair for it in same_variable for pair in it.at_the_clock(target))
    shown = dict(clocked) | met | {missed: instead}
    timeline = (_snapshot(witness, target, moment, shown[moment]) for moment in sorted(shown))
    return Divergence(
        witness,
        trust,
        target.course.path,
        target.course.moments[max(met)] if met else None,
        None if unseen is None else target.course.moments[unseen],
        at,
        find_writer(witness, samples, since, instead, at.cells) if may_name_a_line else None,
        [snapshot for snapshot in timeline if snapshot],
    )


def _holds_on_right_turns(
    earlier: Witness, later: Witness, samples: Sequence[Sample]
) -> Iterator[bool]:
    """For each turn that ended as it should, whether the variable went through the earlier step."""
    for sample in samples:
        ours, theirs = sample.ours(later.reading.facet), sample.theirs(later.reading)
        last_right = max(later.testimony(sample).met, default=0)
        for moment in sample.changes(later.reading.facet):
            if (
                moment < last_right
                and sample.course.moments[moment].checkpoint == earlier.checkpoint
            ):
                yield ours[moment] in theirs


def _snapshot(witness: Witness, sample: Sample, moment: int, change: int) -> Snapshot | None:
    reading = witness.reading
    if change < 0 or (theirs := sample.theirs(reading)[change]) is None:
        return None
    ours = sample.ours(reading.facet)[moment]
    raw = sample.viewed(reading.variable, reading.view, sample.shape(reading.facet))[change] or ()
    in_use = {value for row in raw for value in row}
    # Where several of the program's values mean one of ours, the plain one stands for it.
    back = {
        our: their
        for their, our in reading.renaming
        if our not in in_use - dict(reading.renaming).keys()
    }
    wrong, translated = set(differing(ours, theirs)), renamed(ours, back)
    shown = tuple(
        tuple(value if (r, c) in wrong else raw[r][c] for c, value in enumerate(row))
        for r, row in enumerate(translated)
    )
    return Snapshot(moment, sample.course.moments[moment], shown, raw)


def _nearest(witness: Witness, missed: int, since: int, samples: Sequence[Sample]) -> int | None:
    """Of the values at which the program rests as it does at this checkpoint, the most alike."""
    target, variable = samples[0], witness.reading.variable
    rests = (
        _lines_run_under(sample, variable, change)
        for sample in samples
        for change in witness.testimony(sample).met.values()
    )
    resting = set.intersection(*rests)
    ours, theirs = target.ours(witness.reading.facet)[missed], target.theirs(witness.reading)
    distances = {
        change: (
            not resting <= _lines_run_under(target, variable, change),
            len(differing(ours, it)),
        )
        for change, it in enumerate(theirs)
        if it and change >= since
    }
    return min(distances, key=lambda change: (*distances[change], change == since), default=None)


def _lines_run_under(sample: Sample, variable: str, change: int) -> set[int]:
    start, *end = (it.time for it in sample.trace.histories[variable][change : change + 2])
    return set(sample.trace.lines[start : end[0] if end else None])
