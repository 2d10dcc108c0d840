"""After the verdict on a C or C++ program: what a build for debugging can add to it."""

from collections.abc import Callable

from solutions.cli.compilers.debugging import Debugging
from solutions.cli.programs import Program, ToolError
from solutions.judge.crashes.clues import Clues, Evidence, find_clues, may_have_clues
from solutions.judge.report import Report
from solutions.judge.runs import Run
from solutions.judge.session import Progress
from solutions.judge.source import Source
from solutions.language import Text

REBUILDING = Progress(Text("rebuilding it for debugging", "디버깅용으로 다시 빌드하는 중"))
SLOWDOWN = 5
SYMBOL_SECONDS = 3  # to name the lines of a report


def inspect(
    program: Program,
    report: Report,
    source: Source,
    show: Callable[[Progress], None] = lambda progress: None,
) -> Clues:
    """It never changes the verdict, and says nothing where the tools are missing or fail."""
    if (failure := report.failure) is None or not may_have_clues(report):
        return Clues()
    if program.recipe is None:
        return find_clues(failure, source, Evidence())
    show(REBUILDING)
    took = 0 if failure.verdict == "time_limit" else failure.outcome.seconds
    debugging = Debugging(program.recipe, Run(failure.input, SYMBOL_SECONDS + SLOWDOWN * took))
    try:
        evidence = debugging.evidence(crashed=failure.verdict == "runtime_error")
    except (OSError, ToolError):
        evidence = Evidence()
    return find_clues(failure, source, evidence)
