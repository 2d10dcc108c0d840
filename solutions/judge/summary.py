"""All that is said about a check, which each front end lays out around the counterexample."""

from typing import NamedTuple

from solutions.judge import wording
from solutions.judge.accidents import explain_accidents
from solutions.judge.report import Report
from solutions.judge.source import Source
from solutions.language import Text


class Summary(NamedTuple):
    headline: Text
    findings: list[Text]
    notes: list[Text]  # to act on, whatever the verdict
    tried: list[Text]
    explanations: dict[str, Text]  # of the report's mistakes, by name


def summarise(report: Report, source: Source) -> Summary:
    accidents = explain_accidents(source, report.failure) if report.failure else []
    if report.not_reset and not accidents:
        accidents = [wording.NOT_RESET]
    return Summary(
        wording.headline(report),
        wording.findings(report, source.kind),
        [*accidents, *source.notes()],
        wording.what_was_tried(report),
        {it.name: wording.explanation(it, source.kind) for it in report.mistakes},
    )
