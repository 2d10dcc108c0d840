"""Which kinds of mistake a check has shown. A reader's plan counts them, so none is a guess."""

from solutions.judge import wording
from solutions.judge.report import Report
from solutions.judge.summary import Summary


def kinds_of_mistake(report: Report, summary: Summary) -> list[str]:
    """Names from `KINDS`: the named mistakes' kinds, or else the one that the failure shows."""
    if report.mistakes:
        return list(dict.fromkeys(mistake.kind for mistake in report.mistakes))
    if report.not_reset:
        # An accident, such as labelling every case `#1`, also fails only on a later case.
        return ["not-reset"] if wording.NOT_RESET in summary.notes else []
    if report.correct_but_slow:
        return ["too-slow"]
    if report.verdict == "time_limit" and report.failed_on == "tiny":
        return ["stopping"]
    return ["crash"] if report.verdict == "runtime_error" else []
