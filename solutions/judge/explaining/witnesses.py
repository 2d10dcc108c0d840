"""How far a variable follows the rules through one kind of checkpoint, and whether to trust it."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from solutions.judge.explaining.readings import ONE_CELL, Reading, Sample, readings

Trust = Literal["sure", "likely"]
FEWEST_RIGHT_INPUTS = 3
FEWEST_BOARDS = 4
FEWEST_NUMBERS = 8
FEWEST_VALUES = 3
MOST_EXTRA_ROUNDS = 2


class Clock(NamedTuple):
    """A line that runs once for each checkpoint, where its author might put a print."""

    line: int
    skipped: int  # 1 if it runs at the start of the next round


class Testimony(NamedTuple):
    met: dict[int, int]  # for each moment up to the miss, the change of the variable that met it
    missed: int | None = None
    instead: int | None = None  # the change that stood at that moment, if a clock tells


class Witness(NamedTuple):
    reading: Reading
    checkpoint: str
    clock: Clock | None = None

    def moments(self, sample: Sample) -> list[int]:
        moments = enumerate(sample.course.moments)
        return [index for index, moment in moments if moment.checkpoint == self.checkpoint]

    def testimony(self, sample: Sample) -> Testimony:
        if self.reading.variable not in sample.trace.histories:
            return Testimony({})
        return self._by_order(sample) if self.clock is None else self._by_clock(sample)

    def _by_order(self, sample: Sample) -> Testimony:
        """The rules' values must all come, in their order. A search has others between them."""
        ours, theirs = sample.ours(self.reading.facet), sample.theirs(self.reading)
        met, change = {}, 0
        for moment in filter(sample.changes(self.reading.facet).__contains__, self.moments(sample)):
            try:
                met[moment] = change = theirs.index(ours[moment], change)
            except ValueError:
                return Testimony(met, moment)
        return Testimony(met)

    def _by_clock(self, sample: Sample) -> Testimony:
        ours, theirs = sample.ours(self.reading.facet), sample.theirs(self.reading)
        met: dict[int, int] = {}
        for moment, change in self.at_the_clock(sample):
            if change < 0 or theirs[change] != ours[moment]:
                return Testimony(met, moment, change if change >= 0 else None)
            met[moment] = change
        return Testimony(met)

    def at_the_clock(self, sample: Sample) -> Iterator[tuple[int, int]]:
        """Each moment, and the change that stood then."""
        line, skipped = self.clock or Clock(0, 0)
        history = sample.trace.histories[self.reading.variable]
        for moment, time in zip(self.moments(sample), sample.trace.starts.get(line, ())[skipped:]):
            yield moment, bisect_right(history, time, key=lambda change: change.time) - 1

    def evidence(self, sample: Sample) -> set[object]:
        """The values that the rules changed to, and the variable did too."""
        ours, changes = sample.ours(self.reading.facet), sample.changes(self.reading.facet)
        return {ours[moment] for moment in self.testimony(sample).met if moment in changes}


def trusted_witnesses(samples: Sequence[Sample]) -> Iterator[tuple[Witness, Trust]]:
    checkpoints = dict.fromkeys(it.checkpoint for s in samples for it in s.course.moments)
    clocks = {checkpoint: list(_clocks(checkpoint, samples)) for checkpoint in checkpoints}
    for reading in readings(samples):
        # Any counter passes through the right number sooner or later, so a number needs a clock.
        is_number = all(sample.shape(reading.facet) == ONE_CELL for sample in samples)
        fewest = FEWEST_NUMBERS if is_number else FEWEST_BOARDS
        for checkpoint in checkpoints:
            by_order = Witness(reading, checkpoint)
            if (weight := _weight(by_order, samples)) < fewest:
                continue
            timed = _best_timed(by_order, clocks[checkpoint], samples, weight)
            for witness in timed if is_number else (*timed, by_order):
                if trust := _trust(witness, samples, fewest):
                    yield witness, trust


def _weight(witness: Witness, samples: Sequence[Sample]) -> int:
    evidence = [witness.evidence(sample) for sample in samples]
    return sum(map(len, evidence)) if len(set().union(*evidence)) >= FEWEST_VALUES else 0


def _clocks(checkpoint: str, samples: Sequence[Sample]) -> Iterator[Clock]:
    """The lines that run about as often as the checkpoint comes."""

    def keeps_time(line: int, sample: Sample) -> bool:
        rounds = sum(moment.checkpoint == checkpoint for moment in sample.course.moments)
        return abs(len(sample.trace.starts.get(line, ())) - rounds) <= MOST_EXTRA_ROUNDS

    for line in sorted({line for sample in samples for line in sample.trace.starts}):
        if 2 * sum(keeps_time(line, sample) for sample in samples) > len(samples):
            yield from (Clock(line, 0), Clock(line, 1))


def _best_timed(
    by_order: Witness, clocks: list[Clock], samples: Sequence[Sample], weight: int
) -> list[Witness]:
    """With the clock that explains most of the evidence; of several, the slowest to accuse."""
    richest = max(samples, key=lambda sample: len(by_order.evidence(sample)))
    timed = [by_order._replace(clock=clock) for clock in clocks]
    timed = [it for it in timed if 2 * len(it.evidence(richest)) > len(by_order.evidence(richest))]

    def merit(witness: Witness) -> tuple[int, int]:
        return _weight(witness, samples), sum(len(witness.testimony(it).met) for it in samples)

    best = max(timed, key=merit, default=None)
    return [best] if best and 3 * _weight(best, samples) >= 2 * weight else []


def _trust(witness: Witness, samples: Sequence[Sample], fewest: int) -> Trust | None:
    right = [sample for sample in samples if sample.is_right]
    wrong = [sample for sample in samples if not sample.is_right]
    strayed = sum(witness.testimony(sample).missed is not None for sample in right)
    if not strayed and len(right) >= FEWEST_RIGHT_INPUTS and _weight(witness, right) >= fewest:
        return "sure"
    # A bug may spoil the state and spare the answer. It then shows wherever the answer is wrong.
    always_misses = all(witness.testimony(sample).missed is not None for sample in wrong)
    is_likely = always_misses and wrong[1:] and 2 * strayed <= len(right)
    return "likely" if is_likely and _weight(witness, samples) >= fewest else None
