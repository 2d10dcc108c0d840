"""`gridbook judge`: the judge, with subprocesses doing its runs, or on an output made elsewhere."""

import json
import sys
from argparse import Namespace
from contextlib import ExitStack

from solutions.cli.commands import named_problem
from solutions.cli.console import Console, UsageError
from solutions.cli.files import added_cases, read_bytes, write_new
from solutions.cli.inspecting import inspect
from solutions.cli.programs import CompileError
from solutions.cli.reporting import print_explanation, print_report
from solutions.cli.subject import Subject
from solutions.cli.toolchains import read_source
from solutions.formats.reading.decoding import decode
from solutions.judge.checking import Check
from solutions.judge.crashes.clues import Clues
from solutions.judge.exam_inputs import first_cases, narrower_cases
from solutions.judge.explaining.explanation import Explanation, explain
from solutions.judge.forms import input_of
from solutions.judge.limits import limits_for
from solutions.judge.portability import about_the_standard
from solutions.judge.report import Attempt, Cases, Report
from solutions.judge.reviewing import Review, review
from solutions.judge.runs import Outcome
from solutions.judge.session import Request, drive
from solutions.judge.summary import Summary, summarise
from solutions.language import Text, printable
from solutions.problems.model import Problem

REJECTED = 1


def judge(arguments: Namespace, console: Console) -> int:
    problem = named_problem(arguments.problem)
    _check_usage(arguments)
    own = added_cases(problem, arguments.add)
    if arguments.output is None:
        report = _check(problem, own, arguments, console)
    else:
        report, summary = _review(problem, own, arguments, console)
        _tell(report, summary, arguments, console)
        _conclude(problem, report, summary, Explanation(), Clues(), arguments, console)
        if report.failure:
            _narrow(problem, report.failure.cases, arguments, console)
    return 0 if report.verdict == "accepted" else REJECTED


def _tell(report: Report, summary: Summary, arguments: Namespace, console: Console) -> None:
    console.clear_progress()
    if not arguments.json:
        print_report(report, summary, console)
        sys.stdout.flush()
    elif report.failure and report.verdict == "compile_error":
        message = printable(report.failure.outcome.stderr)
        console.note(Text(message, message))
    for note in summary.notes:
        console.note(note)


def _conclude(
    problem: Problem,
    report: Report,
    summary: Summary,
    explanation: Explanation,
    clues: Clues,
    arguments: Namespace,
    console: Console,
) -> None:
    console.clear_progress()
    if arguments.json:
        notes = (*summary.notes, *clues.notes, *explanation.notes)
        found = {"line": clues.crash_line, "notes": [it.into(console.language) for it in notes]}
        print(json.dumps(report.as_json() | found | explanation.as_json()))
    elif report.failure and report.failure.cases:
        if clues.notes:
            print("", *(note.into(console.language) for note in clues.notes), sep="\n")
        print_explanation(problem, report.failure.case, explanation, console)


def _check_usage(arguments: Namespace) -> None:
    has_program = arguments.program is not None or arguments.command is not None
    if has_program == (arguments.output is not None):
        raise UsageError(
            Text(
                "give a PROGRAM or --command, or else --output",
                "PROGRAM이나 --command, 아니면 --output이 필요합니다",
            )
        )
    if has_program and (arguments.input or arguments.narrow):
        raise UsageError(
            Text(
                "--input and --narrow go with --output; --add adds inputs of your own",
                "--input과 --narrow는 --output과 함께 씁니다. 입력을 추가하려면 --add를 쓰세요",
            )
        )


def _check(problem: Problem, own: list[str], arguments: Namespace, console: Console) -> Report:
    source, explanation, clues = read_source(arguments.program), Explanation(), Clues()
    with ExitStack() as stack:
        try:
            subject = stack.enter_context(Subject(arguments.program, arguments.command))
        except CompileError as error:
            failure = Attempt((), (), Outcome("compile_error", stderr=error.output))
            report = Report(arguments.seed, limits_for(problem, "other"), failure=failure)
            _tell(report, summary := summarise(report, source), arguments, console)
        else:

            def run(request: Request) -> list[Outcome]:
                console.show_progress(request.progress)
                return subject.run(request)

            check = Check(
                problem,
                limits_for(problem, subject.kind, override=arguments.time_limit),
                arguments.seed,
                own=own,
                form=arguments.form,
                likely_form=source.likely_form,
            )
            report = drive(check.run(), run)
            summary = summarise(report, source)
            summary.notes.extend(about_the_standard(subject.program.refusal, source.files))
            _tell(report, summary, arguments, console)
            clues = inspect(subject.program, report, source, console.show_progress)
            explanation = drive(explain(check.session, report, source), run)
    _conclude(problem, report, summary, explanation, clues, arguments, console)
    return report


def _review(problem: Problem, own: list[str], arguments: Namespace, console: Console) -> Review:
    if arguments.input:
        cases = tuple(added_cases(problem, [arguments.input]))
    else:
        cases = first_cases(problem, arguments.seed, own)
    output, _ = decode(read_bytes(arguments.output, console))
    return review(problem, cases, output, arguments.seed)


def _narrow(problem: Problem, failing: Cases, arguments: Namespace, console: Console) -> None:
    if arguments.narrow is None:
        console.note(
            Text(
                "add --narrow FILE to get a second input that narrows this down",
                "--narrow FILE을 붙이면 범위를 더 좁힌 입력을 받을 수 있습니다",
            )
        )
        return
    cases = narrower_cases(problem, failing, arguments.seed)
    write_new({arguments.narrow: input_of("exam", cases)})
    name = printable(str(arguments.narrow))
    console.note(
        Text(
            f"run your program on {name}, and judge that output with --input {name}",
            f"{name} 파일로 프로그램을 실행한 뒤, 그 출력을 --input {name} 옵션과 함께 채점하세요",
        )
    )
