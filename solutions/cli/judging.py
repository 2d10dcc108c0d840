"""`gridbook judge`: the judge, with subprocesses doing its runs."""

import json
import textwrap
from argparse import Namespace
from pathlib import Path

from solutions.cli.commands import named_problem
from solutions.cli.console import Console, UsageError
from solutions.cli.processes import Runner
from solutions.cli.programs import CompileError
from solutions.cli.toolchains import prepare, source_text
from solutions.judge import wording
from solutions.judge.accidents import explain_accidents
from solutions.judge.checking import Check
from solutions.judge.limits import limits_for
from solutions.judge.report import Attempt, Report
from solutions.judge.runs import Outcome
from solutions.judge.session import Request, drive
from solutions.language import Text, printable
from solutions.problems.model import Problem

REJECTED = 1
MOST_LINES = 40
MOST_COLUMNS = 200


def judge(arguments: Namespace, console: Console) -> int:
    problem = named_problem(arguments.problem)
    if arguments.program is None and arguments.command is None:
        raise UsageError(Text("give a PROGRAM or --command", "PROGRAM이나 --command가 필요합니다"))
    report = _check(problem, arguments, console)
    console.clear_progress()
    if arguments.json:
        print(json.dumps(report.as_json()))
    else:
        _print_report(report, console)
    if report.failure:
        if arguments.json and report.verdict == "compile_error":
            message = printable(report.failure.outcome.stderr)
            console.note(Text(message, message))
        for accident in explain_accidents(_source(arguments.program), report.failure):
            console.note(accident)
    return 0 if report.verdict == "accepted" else REJECTED


def _check(problem: Problem, arguments: Namespace, console: Console) -> Report:
    try:
        with prepare(arguments.program, arguments.command) as program, Runner(program) as runner:

            def run(request: Request) -> list[Outcome]:
                console.show_progress(request.progress)
                return runner.run(request.runs)

            limits = limits_for(problem, program.kind, override=arguments.time_limit)
            return drive(Check(problem, limits, arguments.seed).run(), run)
    except CompileError as error:
        failure = Attempt("", "", Outcome("compile_error", stderr=error.output))
        return Report(arguments.seed, limits_for(problem, "other"), failure=failure)


def _source(path: Path | None) -> str:
    return source_text(path.read_bytes()) if path and path.is_file() else ""


def _print_report(report: Report, console: Console) -> None:
    for text in (wording.headline(report), *wording.findings(report)):
        console.say(text)
    if failure := report.failure:
        _print_block(Text("Input", "입력"), failure.input, console)
        _print_block(Text("Expected", "정답"), failure.expected, console)
        _print_block(Text("Your output", "내 출력"), failure.outcome.stdout, console)
        _print_block(Text("Error output", "에러 출력"), failure.outcome.stderr, console)
    if report.mistakes:
        print(f"\n{wording.diagnosis_lead(report).into(console.language)}:")
    for mistake in report.mistakes:
        print(f"  {mistake.title.into(console.language)} ({mistake.name})")
        print(textwrap.indent(textwrap.fill(mistake.explanation.into(console.language)), "    "))
    if tried := wording.what_was_tried(report):
        print("", *(text.into(console.language) for text in tried), sep="\n")


def _print_block(title: Text, content: str, console: Console) -> None:
    lines = printable(content.replace("\r\n", "\n")).rstrip().splitlines()
    if not lines:
        return
    print(f"\n{title.into(console.language)}:")
    shown = [line[:MOST_COLUMNS] for line in lines]
    if len(lines) > MOST_LINES:  # a traceback's last lines matter as much as an input's first
        shown[MOST_LINES // 2 : -MOST_LINES // 2] = ["…"]
    print(*shown, sep="\n")
    if shown != lines:
        console.say(
            Text(
                "(shortened; --json has the whole input)",
                "(일부만 표시. 전체 입력은 --json으로 볼 수 있습니다)",
            )
        )
