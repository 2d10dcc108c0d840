"""Check and explain a Python program. Its plain runs stay in this process, which is quick."""

import io
import subprocess
import sys
from contextlib import redirect_stdout

from solutions.judge.checking import Check
from solutions.judge.explaining.explanation import explain
from solutions.judge.limits import limits_for
from solutions.judge.runs import Outcome
from solutions.judge.session import drive
from solutions.judge.source import Source


def output_of(code, text):
    with redirect_stdout(io.StringIO()) as printed:
        exec(code, {"input": io.StringIO(text).readline})
    return printed.getvalue()


def explained(problem, source, kind="python"):
    """With another `kind`, only what the program prints can be seen."""
    code = compile(source, "main.py", "exec")

    def outcome(program, run):
        if program is None:
            return Outcome("ok", output_of(code, run.input))
        command = [sys.executable, "-X", "utf8", "-c", program]
        done = subprocess.run(command, input=run.input, capture_output=True, encoding="utf-8")
        return Outcome("ok", done.stdout)

    def answer(request):
        return [outcome(request.program, run) for run in request.runs]

    check = Check(problem, limits_for(problem, "python"), form="single")
    report = drive(check.run(), answer)
    assert report.verdict == "wrong_answer"
    return drive(explain(check.session, report, Source(source, kind)), answer)


def line_of(source, text):
    return source.count("\n", 0, source.index(text)) + 1
