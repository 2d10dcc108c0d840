"""The line to look at for the cells that differ."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solutions.grid import Cell
from solutions.judge.explaining.readings import Sample
from solutions.judge.explaining.views import differing
from solutions.judge.explaining.witnesses import Witness


class Writer(NamedTuple):
    line: int
    wrote_them: bool  # or else nothing did, and this line makes the step's last change elsewhere


def find_writer(
    witness: Witness, samples: Sequence[Sample], since: int, until: int, cells: list[Cell]
) -> Writer | None:
    """Between those two changes of the variable, on the first sample."""
    if line := _last_writer(witness, samples[0], witness.reading.variable, since, until, cells):
        return Writer(line, wrote_them=True)
    usual = Counter(line for sample in samples for line in _writers_of_steps(witness, sample))
    return Writer(usual.most_common(1)[0][0], wrote_them=False) if usual else None


def _writers_of_steps(witness: Witness, sample: Sample) -> Iterator[int]:
    ours, variable = sample.ours(witness.reading.facet), witness.reading.variable
    met = witness.testimony(sample).met
    for since, moment in zip([0, *met.values()], met):
        cells = differing(ours[moment - 1], ours[moment]) if moment else []
        if line := _last_writer(witness, sample, variable, since, met[moment], cells):
            yield line


def _last_writer(
    witness: Witness, sample: Sample, variable: str, since: int, until: int, cells: list[Cell]
) -> int | None:
    """A value that was built under another name, and only handed over, is followed back there."""
    theirs = sample.theirs(witness.reading._replace(variable=variable))
    history = sample.trace.histories[variable]
    for change in range(until, since, -1):
        before, after = theirs[change - 1], theirs[change]
        if after and (not before or set(differing(before, after)) & set(cells)):
            start, written = history[since].time, history[change]
            for name, first, last in _earlier_holders(sample, written.value, start, written.time):
                if name != variable and (
                    line := _last_writer(witness, sample, name, first, last, cells)
                ):
                    return line
            return written.line or None
    return None


def _earlier_holders(
    sample: Sample, value: int, start: int, end: int
) -> Iterator[tuple[str, int, int]]:
    """The variables that came to hold the value in this time: their changes from then to it."""
    for name, history in sample.trace.histories.items():
        within = [index for index, change in enumerate(history) if start <= change.time < end]
        if holding := [index for index in within if history[index].value == value]:
            yield name, within[0], holding[-1]
