"""The inputs that a reader keeps with a problem, as one text."""

from solutions.formats.reading.errors import InputError
from solutions.judge.trials import own_cases
from solutions.language import Language, Text, join
from solutions.problems.model import Problem
from solutions.replay.encoding import Json

WHERE = Text("In “My own test inputs”", "“직접 만든 테스트 입력”에서")


def kept_cases(problem: Problem, own: str) -> list[str]:
    """The box is folded away, so an error says where to look."""
    try:
        return own_cases(problem, own) if own.strip() else []
    except InputError as error:
        raise InputError(join([WHERE, error.text], ": ")) from error


def add_own(problem: Problem, language: Language, own: str, paste: str) -> Json:
    """Written anew, since either text may start with a count of its cases."""
    cases = dict.fromkeys([*kept_cases(problem, own), *own_cases(problem, paste)])
    text = "\n".join(cases)
    kept_cases(problem, text)  # together they may be too many
    return {"text": text}
