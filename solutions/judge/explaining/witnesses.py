"""How far a variable follows the rules through one kind of checkpoint."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from solutions.judge.explaining.readings import Reading, Sample


class Clock(NamedTuple):
    """A line that runs once for each checkpoint, where its author might put a print."""

    line: int
    skipped: int  # 1 if it runs at the start of the next round


AT_THE_END = Clock(0, 0)


class Testimony(NamedTuple):
    met: dict[int, int]  # for each moment up to the miss, the change of the variable that met it
    missed: int | None = None
    instead: int | None = None  # the change that stood at that moment, if a clock tells


class Witness(NamedTuple):
    reading: Reading
    checkpoint: str
    clock: Clock | None = None

    def testimony(self, sample: Sample) -> Testimony:
        if self.reading.variable not in sample.trace.histories:
            return Testimony({})
        return self._by_order(sample) if self.clock is None else self._by_clock(sample)

    def misses(self, sample: Sample) -> bool:
        return self.testimony(sample).missed is not None

    def _by_order(self, sample: Sample) -> Testimony:
        """The rules' values must all come, in their order. A search has others between them."""
        ours, theirs = sample.ours(self.reading.facet), sample.theirs(self.reading)
        changes = sample.changes(self.reading.facet)
        met, change = {}, 0
        for moment in filter(changes.__contains__, sample.moments(self.checkpoint)):
            try:
                met[moment] = change = theirs.index(ours[moment], change)
            except ValueError:
                return Testimony(met, moment if sample.trace.complete else None)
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
        if self.clock is None:
            return
        trace, (line, skipped) = sample.trace, self.clock
        end = [len(trace.lines)] if trace.complete else []
        times = trace.starts.get(line, [])[skipped:] if line else end
        history = trace.histories.get(self.reading.variable, [])
        for moment, time in zip(sample.moments(self.checkpoint), times):
            yield moment, bisect_right(history, time, key=lambda change: change.time) - 1

    def evidence(self, sample: Sample) -> set[object]:
        """The values that the rules changed to, and the variable did too."""
        ours, changes = sample.ours(self.reading.facet), sample.changes(self.reading.facet)
        return {ours[moment] for moment in self.testimony(sample).met if moment in changes}
