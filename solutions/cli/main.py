"""Exit 0 for success, 1 for a rejected program, 2 for bad input or usage."""

import io
import os
import sys

from solutions.cli import commands
from solutions.cli.arguments import build_parser, chosen_language
from solutions.cli.console import Console, UsageError
from solutions.cli.judging import judge
from solutions.cli.toolchains import ToolError
from solutions.formats.reading.errors import InputError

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
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a legacy code page lacks some of our signs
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
    except BrokenPipeError:  # as in `gridbook replay ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
