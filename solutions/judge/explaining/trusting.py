"""Which witnesses to believe. A false pointer costs the reader more than none."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal

from solutions.judge.explaining.course import END, Facet
from solutions.judge.explaining.readings import Reading, Sample, readings
from solutions.judge.explaining.witnesses import AT_THE_END, Clock, Witness

Trust = Literal["sure", "likely"]
FEWEST_RIGHT_INPUTS = 3
FEWEST_MET = 4
FEWEST_VALUES = 3
FEWEST_LATER_TURNS = 3
NEARLY = 0.75


class Jury:
    """Weighs witnesses by how often they met a value that the rules had just changed to."""

    def __init__(self, samples: Sequence[Sample]) -> None:
        self.samples = samples
        self.right = [sample for sample in samples if sample.is_right]
        self.wrong = [sample for sample in samples if not sample.is_right]
        self.is_repaired = any(sample.case == samples[0].case for sample in self.right)
        self.is_a_search = any(sample.course.detours for sample in samples)
        names = (moment.checkpoint for sample in samples for moment in sample.course.moments)
        self.checkpoints = [name for name in dict.fromkeys(names) if name != END]
        self.clocks = cache(self._clocks)

    def trusted(self) -> Iterator[tuple[Witness, Trust]]:
        weights = self._meanings()
        heaviest = max((weights[it] for it in weights if self._cells(it) > 1), default=0)
        for reading, weight in weights.items():
            is_main = self._cells(reading) > 1 and weight >= NEARLY * heaviest
            for witness in self._witnesses(reading):
                if self._is_sure(witness):
                    yield witness, "sure"
                elif witness.checkpoint != END and self._is_likely(witness, is_main):
                    yield witness, "likely"

    def _weight(self, witness: Witness, samples: Sequence[Sample] | None = None) -> int:
        evidence = [witness.evidence(sample) for sample in samples or self.samples]
        return sum(map(len, evidence)) if len(set().union(*evidence)) >= FEWEST_VALUES else 0

    def _cells(self, reading: Reading) -> int:
        return max(math.prod(sample.shape(reading.facet)) for sample in self.samples)

    def _fewest(self, reading: Reading) -> int:
        """The smaller a value, the more easily it agrees by chance."""
        return FEWEST_MET if self._cells(reading) > 4 else 2 * FEWEST_MET

    def _meanings(self) -> dict[Reading, int]:
        """A board, or one field of it, means one thing; its other readings are coincidences."""
        meanings = {}
        rivals: dict[object, dict[Reading, int]] = defaultdict(dict)
        best: dict[Facet | str, int] = defaultdict(int)
        for reading in readings(self.samples):
            weight = sum(self._weight(Witness(reading, name)) for name in self.checkpoints)
            if weight < self._fewest(reading):
                continue
            if self._cells(reading) == 1:
                meanings[reading] = weight
                continue
            part = [getattr(reading.view, it, None) for it in ("field", "layer")]
            rivals[reading.variable, *part][reading] = weight
            best |= {it: max(best[it], weight) for it in (reading.facet, reading.variable)}
        for weights in rivals.values():
            close = [it for it in weights if weights[it] >= NEARLY * max(weights.values())]
            reading = min(close, key=lambda it: (*self._plainness(it), -weights[it]))
            if weights[reading] >= max(NEARLY * best[reading.facet], best[reading.variable] / 3):
                meanings[reading] = weights[reading]
        return meanings

    def _plainness(self, reading: Reading) -> tuple[bool, ...]:
        facet = reading.facet
        return self._cells(reading) <= 4, facet.only is not None, facet.without is not None

    def _witnesses(self, reading: Reading) -> Iterator[Witness]:
        # Any counter passes through the right number sooner or later, so a number needs a clock.
        is_number = self._cells(reading) == 1
        for checkpoint in self.checkpoints:
            by_order = Witness(reading, checkpoint)
            if self._weight(by_order) >= self._fewest(reading):
                yield from [] if self.is_a_search else self._best_timed(by_order)
                yield from [] if is_number else [by_order]
        if not (is_number or self.is_a_search):  # a last number would just be the wrong answer
            yield Witness(reading, END, AT_THE_END)

    def _clocks(self, checkpoint: str) -> list[Clock]:
        """The lines that run about as often as the checkpoint comes."""
        whole = [it for it in self.samples if it.trace.complete]
        whole = [it for it in whole if it.is_right] if self.right[2:] else whole

        def keeps_time(line: int, sample: Sample) -> bool:
            rounds = len(sample.trace.starts.get(line, ()))
            return abs(rounds - len(sample.moments(checkpoint))) <= 1

        lines = sorted({line for sample in whole for line in sample.trace.starts})
        steady = [n for n in lines if sum(keeps_time(n, it) for it in whole) >= NEARLY * len(whole)]
        return [Clock(line, skipped) for line in steady for skipped in (0, 1)]

    def _best_timed(self, by_order: Witness) -> list[Witness]:
        """With the clock that explains most of the evidence; of several, the slowest to accuse."""
        richest = max(self.samples, key=lambda sample: len(by_order.evidence(sample)))
        enough = NEARLY * len(by_order.evidence(richest))
        timed = [by_order._replace(clock=clock) for clock in self.clocks(by_order.checkpoint)]
        merits = {
            witness: (
                self._weight(witness),
                sum(len(witness.testimony(it).met) for it in self.samples),
            )
            for witness in timed
            if len(witness.evidence(richest)) >= enough
        }
        if (best := max(merits, key=merits.__getitem__, default=None)) is None:
            return []
        later_turns = sum(max(len(best.evidence(sample)) - 1, 0) for sample in self.samples)
        is_good = merits[best][0] >= NEARLY * self._weight(by_order)
        is_good &= self._strayed(best) <= self._strayed(by_order) + 1
        return [best] if is_good and later_turns >= FEWEST_LATER_TURNS else []

    def _strayed(self, witness: Witness) -> int:
        """On how many inputs with a right answer."""
        return sum(map(witness.misses, self.right))

    def _is_sure(self, witness: Witness) -> bool:
        return (
            len(self.right) >= FEWEST_RIGHT_INPUTS
            and not self._strayed(witness)
            and self._weight(witness, self.right) >= self._fewest(witness.reading)
        )

    def _is_likely(self, witness: Witness, is_main: bool) -> bool:
        """A bug may spoil the state and spare the answer. It then shows wherever that is wrong."""
        if not all(map(witness.misses, self.wrong)):
            return False
        if self.is_repaired:  # then its right runs have no bug to excuse them
            return not self._strayed(witness)
        share = self._strayed(witness) / max(len(self.right), 1)
        if share <= 1 - NEARLY:
            return True
        # The program may just keep this state in a way of its own, or search in another order.
        is_weighty = is_main and self._weight(witness) >= 2 * self._fewest(witness.reading)
        return is_weighty and share <= NEARLY and not self.is_a_search
