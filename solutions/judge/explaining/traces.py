"""What a program did on one input: the lines that it ran, and its variables' values over time."""

import json
from collections import defaultdict
from functools import cached_property
from typing import Any, NamedTuple

from solutions.problems.manifest import read_file

MARK = "\n<trace>"  # as in tracer.py, which the page has as text only


class Change(NamedTuple):
    time: int  # how many lines had started
    line: int  # that made it; 0 if none did, as for a parameter
    value: int  # an index into the trace's values


class Trace:
    def __init__(
        self,
        values: list[Any],
        lines: list[int],
        histories: dict[str, list[Any]],
        complete: bool = True,
    ) -> None:
        """A local variable is called `function:name`."""
        self.values, self.lines, self.complete = values, lines, complete
        self.histories = {name: [Change(*it) for it in each] for name, each in histories.items()}

    @cached_property
    def starts(self) -> dict[int, list[int]]:
        """The times at which each line was about to run."""
        times = defaultdict(list)
        for time, line in enumerate(self.lines):
            if line:
                times[line].append(time)
        return times


def traced(source: str) -> str:
    """A Python program that runs this one and prints its trace."""
    return f"{read_file(__package__, 'tracer.py')}\n\ntrace({source!a})\n"


def read_trace(stdout: str) -> Trace | None:
    try:
        record, values = json.loads(stdout.rpartition(MARK)[2])
        return Trace(values, **record)
    except (ValueError, TypeError):  # the program ended in a way that left no time to print it
        return None
