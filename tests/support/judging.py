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
