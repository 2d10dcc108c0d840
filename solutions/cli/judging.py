"""`gridbook judge`: the judge, with subprocesses doing its runs, or on an output made elsewhere."""

import json
import textwrap
from argparse import Namespace

from solutions.cli.commands import named_problem
from solutions.cli.console import Console, UsageError
from solutions.cli.files import added_cases, read_bytes, write_new
from solutions.cli.processes import Runner
from solutions.cli.programs import CompileError
from solutions.cli.toolchains import prepare, read_source
from solutions.formats.reading.decoding import decode
from solutions.judge import wording
from solutions.judge.checking import Check
from solutions.judge.exam_inputs import first_cases, narrower_cases
from solutions.judge.forms import input_of
from solutions.judge.limits import limits_for
from solutions.judge.report import Attempt, Cases, Report
from solutions.judge.reviewing import Review, review
from solutions.judge.runs import Outcome
from solutions.judge.session import Request, drive
from solutions.judge.summary import Summary, summarise
from solutions.language import Text, printable
from solutions.problems.model import Problem

REJECTED = 1
MOST_LINES = 40
MOST_COLUMNS = 200


def judge(arguments: Namespace, console: Console) -> int:
    problem = named_problem(arguments.problem)
    _check_usage(arguments)
    own = added_cases(problem, arguments.add)
    if arguments.output is None:
        report, summary = _check(problem, own, arguments, console)
    else:
        report, summary = _review(problem, own, arguments, console)
    if arguments.json:
        notes = [note.into(console.language) for note in summary.notes]
        print(json.dumps(report.as_json() | {"notes": notes}))
    else:
        _print_report(report, summary, console)
    if arguments.json and report.failure and report.verdict == "compile_error":
        message = printable(report.failure.outcome.stderr)
        console.note(Text(message, message))
    for note in summary.notes:
        console.note(note)
    if arguments.output is not None and report.failure:
        _narrow(problem, report.failure.cases, arguments, console)
    return 0 if report.verdict == "accepted" else REJECTED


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


def _check(
    problem: Problem, own: list[str], arguments: Namespace, console: Console
) -> tuple[Report, Summary]:
    source = read_source(arguments.program)
    try:
        with prepare(arguments.program, arguments.command) as program, Runner(program) as runner:

            def run(request: Request) -> list[Outcome]:
                console.show_progress(request.progress)
                return runner.run(request.runs)

            check = Check(
                problem,
                limits_for(problem, program.kind, override=arguments.time_limit),
                arguments.seed,
                own=own,
                form=arguments.form,
                likely_form=source.likely_form,
            )
            report = drive(check.run(), run)
    except CompileError as error:
        failure = Attempt((), (), Outcome("compile_error", stderr=error.output))
        report = Report(arguments.seed, limits_for(problem, "other"), failure=failure)
    console.clear_progress()
    return report, summarise(report, source)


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


def _print_report(report: Report, summary: Summary, console: Console) -> None:
    for text in (summary.headline, *summary.findings):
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
        explanation = wording.explanation(mistake, summary.kind).into(console.language)
        print(textwrap.indent(textwrap.fill(explanation), "    "))
    if summary.tried:
        print("", *(text.into(console.language) for text in summary.tried), sep="\n")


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
