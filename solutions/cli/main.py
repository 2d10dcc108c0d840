"""Exit 0 for success, 1 for a rejected program, 2 for bad input or usage."""

import os
import sys

from solutions.cli import commands
from solutions.cli.arguments import build_parser, chosen_language
from solutions.cli.console import Console, UsageError, tolerate_code_pages
from solutions.cli.judging import judge
from solutions.cli.os_errors import is_closed_pipe, reason
from solutions.cli.programs import ToolError
from solutions.formats.reading.errors import InputError
from solutions.language import Text, printable

BAD_USAGE = 2
INTERRUPTED = 130
COMMANDS = {
    "list": commands.list_problems,
    "solve": commands.solve,
    "replay": commands.replay,
    "judge": judge,
    "tests": commands.write_tests,
    "serve": commands.serve,
}


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    tolerate_code_pages()
    console = Console(chosen_language(argv))
    runs_from_archive = not os.path.exists(__file__)  # gridbook.pyz carries no site
    try:
        arguments = build_parser(console.language, can_serve=not runs_from_archive).parse_args(argv)
        status = COMMANDS[arguments.name](arguments, console)
        sys.stdout.flush()
    except (InputError, UsageError, ToolError) as error:
        console.error(error.text)
        return BAD_USAGE
    except KeyboardInterrupt:
        console.clear_progress()
        return INTERRUPTED
    except OSError as error:
        _flush_or_drop_output()
        if is_closed_pipe(error):  # as in `gridbook replay ... | head`
            return 0
        subject = printable(f"{error.filename}: ") if error.filename else ""
        console.error(Text(subject + reason(error).en, subject + reason(error).ko))
        return BAD_USAGE
    return status


def _flush_or_drop_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:  # it would fail once more as Python exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
