"""An exception that ends a thread leaves the exit code at 0, in Python and in Java."""

import re

from solutions.judge.runs import Outcome

UNCAUGHT = re.compile(r'Exception in thread (?:.*:\n\s*Traceback \(most recent|".*" [\w.$]+)')


def with_thread_crash(outcome: Outcome) -> Outcome:
    """For a run whose answer is wrong: a real judge looks no further than a right one."""
    crashed = outcome.status == "ok" and UNCAUGHT.search(outcome.stderr)
    return outcome._replace(status="runtime_error") if crashed else outcome
