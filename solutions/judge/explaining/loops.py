"""The loop that a Python program never leaves."""

import ast
from collections import Counter

from solutions.judge.explaining.traces import Trace
from solutions.judge.leftovers import python_tree


def running_loop(trace: Trace, source: str) -> int | None:
    """Of the loops that still go round at the end, the outermost: it goes round least often."""
    if trace.complete:
        return None
    late = Counter(trace.lines[len(trace.lines) // 2 :])
    loops = [it for it in ast.walk(python_tree(source)) if isinstance(it, ast.While | ast.For)]
    # `while True:` may have no code of its own, so its body is counted.
    rounds = {loop: late[loop.body[0].lineno] for loop in loops}
    if set(late) == {0}:  # it has stayed on one line
        last = next(filter(None, reversed(trace.lines)))
        return next((it.lineno for it in loops if last in (it.lineno, it.body[0].lineno)), None)
    running = [loop for loop in loops if rounds[loop] > 1]
    loop = min(running, key=lambda it: (isinstance(it, ast.For), rounds[it]), default=None)
    return loop.lineno if loop else None
