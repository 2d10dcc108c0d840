"""All that is said about a check, which each front end lays out around the counterexample."""

from typing import NamedTuple

from solutions.judge import wording
from solutions.judge.accidents import explain_accidents
from solutions.judge.crashes.crash import about_the_crash
from solutions.judge.limits import Kind
from solutions.judge.report import Report
from solutions.judge.source import Source
from solutions.language import Text


class Summary(NamedTuple):
    headline: Text
    findings: list[Text]
    notes: list[Text]  # to act on, whatever the verdict
    tried: list[Text]
    kind: Kind = "other"  # whose advice goes with a mistake


def summarise(report: Report, source: Source) -> Summary:
    accidents = explain_accidents(source, report.failure) if report.failure else []
    if report.not_reset and not accidents:
        accidents = [wording.NOT_RESET]
    debug_prints = [wording.DEBUG_PRINTS_SET_ASIDE] if report.prints_more else []
    verdict, *findings = wording.findings(report, source.kind)
    crash = about_the_crash(report.failure.outcome, source.files) if report.failure else []
    return Summary(
        wording.headline(report),
        [verdict, *crash, *findings],
        [*accidents, *debug_prints, *source.notes()],
        wording.what_was_tried(report),
        source.kind,
    )
