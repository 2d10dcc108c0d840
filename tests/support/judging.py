from solutions.formats.reading.cases import Failure, attempt
from solutions.formats.reading.lines import SourceLine
from solutions.judge.checking import Check
from solutions.judge.limits import limits_for
from solutions.judge.runs import Outcome
from solutions.judge.session import drive


def check(problem, program, form="single", **options):
    """Judge a function that takes the input and returns its output, or a whole Outcome."""

    def outcome(text):
        result = program(text)
        return result if isinstance(result, Outcome) else Outcome("ok", str(result))

    def run(request):
        outcomes = []
        for each in request.runs:
            outcomes.append(outcome(each.input))
            if outcomes[-1].status != "ok":
                break
        return outcomes

    return drive(Check(problem, limits_for(problem, "python"), form=form, **options).run(), run)


def cases_of(problem, text):
    """Of a clean input in the exam's form; None if it is not one."""
    count, _, rest = text.partition("\n")
    lines, cases, start = SourceLine.split(rest), [], 0
    while start < len(lines):
        if isinstance(found := attempt(problem.format, lines, start, False), Failure):
            return None
        cases.append(problem.format.write(found.data))
        start = found.end
    return cases if count == str(len(cases)) else None


def in_exam_form(problem, solve=None, label="#{k} "):
    """A program that reads `T` and T cases, and crashes on any other input."""

    def program(text):
        if (cases := cases_of(problem, text)) is None:
            return Outcome("runtime_error")
        answers = map(solve or problem.solve, cases)
        return "".join(f"{label.format(k=k)}{answer}\n" for k, answer in enumerate(answers, 1))

    return program
