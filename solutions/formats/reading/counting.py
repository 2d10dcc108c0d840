"""Some judges put the number of cases first. Tell that from a first line of the input itself."""

from collections.abc import Sequence

from solutions.formats.declaring.fields import INTEGER
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Table
from solutions.formats.reading.cases import Failure
from solutions.formats.reading.errors import InputError, on_line
from solutions.formats.reading.lines import ONE_LINE, SourceLine
from solutions.formats.reading.splitting import MOST_CASES, Splitter
from solutions.language import Text, counted

CASE_COUNT = Text("a first line that counts the cases", "첫 줄의 케이스 개수")


def split(format: Format, lines: Sequence[SourceLine], lenient: bool) -> Splitter:
    """The reading that works. If neither does, raises the error of the one that fits better."""
    plain = Splitter(format, lines, lenient)
    failure = plain.split()
    if failure is None:
        return plain
    at = next(index for index, line in enumerate(lines) if line.kind == "data")
    one_line_over = plain.readings and failure.start >= len(lines) - 1  # which may be an answer
    if plain.readings[1:] or one_line_over or not INTEGER.fullmatch(lines[at].text.strip()):
        raise failure.error
    count = int(lines[at].text.strip())
    other = Splitter(
        format, [*lines[:at], lines[at]._replace(kind="break"), *lines[at + 1 :]], lenient
    )
    other_failure, found = other.split(), len(other.readings)
    if other_failure is None and 0 < found == count:
        other.tidied.insert(0, CASE_COUNT)
        return other
    # A short row such as "1 0" passes for a whole case on one line, which proves nothing.
    has_case = found and not (failure.fitted and ONE_LINE in other.tidied)
    if other_failure is None and has_case and not plain.readings:
        announced = f"{counted(count, 'case')} {'was' if count == 1 else 'were'} announced"
        text = Text(
            f"{announced} and {found} given",
            f"케이스가 {count:,}개라고 되어 있는데 {found}개가 있습니다",
        )
        raise InputError(on_line(lines[at].number, text))
    if other_failure is None or (failure.fitted and _reach(failure) >= _reach(other_failure)):
        raise failure.error
    is_no_row = (
        isinstance(format.parts[0], Table) and not failure.fitted and 0 < count <= MOST_CASES
    )
    if has_case or is_no_row or _cases_after(other, other_failure) == count - 1:
        raise other_failure.error
    raise failure.error


def _reach(failure: Failure) -> tuple[int, int]:
    return max(failure.fitted, failure.start), failure.end


def _cases_after(splitter: Splitter, failure: Failure) -> int:
    """How many whole cases follow a broken one. No line that fitted is tried twice."""
    cases, start = 0, max(failure.start + 1, failure.fitted - 1)
    while start < len(splitter.lines) and cases < MOST_CASES:
        found = splitter.case_at(start)
        if isinstance(found, Failure):
            start = max(start + 1, found.fitted - 1)
        else:
            cases, start = cases + (ONE_LINE not in found.tidied), found.end
    return cases
