"""The command line's shape, with its help in the reader's language."""

import argparse
import math
import re
import sys
from pathlib import Path
from typing import NoReturn

from solutions.cli.console import UsageError, locale_language
from solutions.judge.forms import FORMS
from solutions.judge.trials import DEFAULT_SEED
from solutions.language import LANGUAGES, Language, Text, printable
from solutions.replay.recording import MOST_SECONDS

DEFAULT_PORT = 8000
# argparse complains in English only.
COMPLAINTS = (
    (r"the following arguments are required: (.*)", r"다음 인자가 필요합니다: \1"),
    (r"unrecognized arguments: (.*)", r"알 수 없는 인자입니다: \1"),
    (
        r"argument (.*): invalid choice: (.*) \(choose from (.*)\)",
        r"\1: \2 대신 \3 중에서 고르세요",
    ),
    (r"argument (.*): invalid \w+ value: (.*)", r"\1: 쓸 수 없는 값입니다: \2"),
    (r"argument (.*): expected one argument", r"\1: 값이 하나 필요합니다"),
)


HEADINGS = {"usage:": "사용법:", "positional arguments:": "인자:", "options:": "옵션:"}


class Parser(argparse.ArgumentParser):
    language: Language = "en"

    def format_usage(self) -> str:
        return self._translated(super().format_usage())

    def format_help(self) -> str:
        return self._translated(super().format_help())

    def _translated(self, text: str) -> str:
        for english, korean in HEADINGS.items() if self.language == "ko" else ():
            text = text.replace(english, korean)
        return text

    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        english = korean = printable(message)
        for pattern, translation in COMPLAINTS:
            korean = re.sub(pattern, translation, korean)
        raise UsageError(Text(english, korean))


def chosen_language(argv: list[str]) -> Language:
    """Known before parsing, since the parser's own help and errors need it."""
    asked = re.findall(r"(?:^|\0)--lang[=\0](en|ko)(?=\0|$)", "\0".join(argv))
    return locale_language() if not asked else "ko" if asked[-1] == "ko" else "en"


def seconds(text: str) -> float:
    if not (math.isfinite(value := float(text)) and value > 0):
        raise ValueError(text)
    return value


def port(text: str) -> int:
    if not 0 <= (value := int(text)) <= 65535:
        raise ValueError(text)
    return value


def build_parser(language: Language, can_serve: bool) -> Parser:
    def say(english: str, korean: str) -> str:
        return Text(english, korean).into(language)

    common = Parser(add_help=False)
    common.add_argument(
        "-h", "--help", action="help", help=say("show this help", "도움말을 봅니다")
    )
    common.add_argument(
        "--lang", choices=LANGUAGES, help=say("default: from the locale", "기본값: 시스템 로캘")
    )
    about = say(
        "Solve, replay and check grid problems of Korean coding tests.",
        "코딩 테스트의 격자 문제를 풀고, 재생하고, 내 코드를 채점합니다.",
    )
    parser = Parser(prog="gridbook", description=about, parents=[common], add_help=False)
    parser.language = language
    commands = parser.add_subparsers(dest="name", required=True, metavar="COMMAND")

    def command(name: str, summary: str, more: str = "", problem: bool = True) -> Parser:
        sub = commands.add_parser(
            name, help=summary, description=f"{summary}. {more}", parents=[common], add_help=False
        )
        sub.language = language
        if problem:
            sub.add_argument(
                "problem", metavar="PROBLEM", help=say("an id or a slug", "문제 번호나 영문 이름")
            )
        return sub

    command("list", say("List the problems", "문제 목록을 봅니다"), problem=False)

    solve = command("solve", say("Answer an input", "입력의 답을 구합니다"))
    solve.add_argument("--approach", help=say("which solution to run", "실행할 풀이의 이름"))
    solve.add_argument(
        "--form",
        choices=FORMS,
        help=say("exam puts #k before each answer", "exam이면 답마다 #k를 붙임"),
    )
    replay = command("replay", say("Print an input's steps", "입력의 진행 과정을 출력합니다"))
    line_of_play = replay.add_mutually_exclusive_group()
    line_of_play.add_argument(
        "--checkpoints",
        action="store_true",
        help=say("print the state after each phase instead", "설명 대신 단계마다의 상태를 출력"),
    )
    line_of_play.add_argument(
        "--choose",
        action="append",
        default=[],
        metavar="KEY",
        help=say("the option to take at the next fork", "다음 갈림길에서 고를 선택지"),
    )
    replay.add_argument(
        "--no-boards", action="store_true", help=say("sentences only", "격자 없이 설명만 출력")
    )
    replay.add_argument(
        "--time-limit",
        type=seconds,
        default=MOST_SECONDS,
        metavar="SECONDS",
        help=say("stop after this long (%(default)g)", "이 시간이 지나면 중단(%(default)g초)"),
    )
    for sub in (solve, replay):
        sub.add_argument(
            "file",
            nargs="?",
            default="-",
            metavar="FILE",
            help=say("default: standard input", "기본값: 표준 입력"),
        )

    judge = command(
        "judge",
        say(
            "Check your program and find its smallest failing input",
            "내 코드를 채점하고 가장 작은 반례를 찾습니다",
        ),
        say(
            "It runs the program with your own rights, not in a sandbox: judge only code "
            "you trust.",
            "샌드박스 없이 내 계정의 권한으로 실행하므로, 믿을 수 있는 코드만 채점하세요.",
        ),
    )
    judge.add_argument(
        "program", nargs="?", type=Path, metavar="PROGRAM", help=".py, .cpp, .c, .java"
    )
    judge.add_argument(
        "--command",
        help=say(
            'run this instead, such as "pypy3 main.py"', '대신 실행할 명령. 예: "pypy3 main.py"'
        ),
    )
    judge.add_argument(
        "--time-limit",
        type=seconds,
        metavar="SECONDS",
        help=say("for each run", "실행 한 번의 제한 시간(초)"),
    )
    judge.add_argument(
        "--json", action="store_true", help=say("print one JSON object", "JSON 객체 하나로 출력")
    )
    judge.add_argument(
        "--form",
        choices=FORMS,
        help=say(
            "exam reads T and prints #k; default: find out",
            "exam은 T를 읽고 #k를 출력하는 형식. 기본값: 자동 판별",
        ),
    )
    elsewhere = judge.add_argument_group(
        say("a program that you run yourself", "직접 실행하는 프로그램")
    )
    elsewhere.add_argument(
        "--output",
        metavar="FILE",
        help=say(
            "what it printed for the input.txt of `tests --exam`",
            "`tests --exam`의 input.txt를 넣었을 때의 출력",
        ),
    )
    elsewhere.add_argument(
        "--input",
        metavar="FILE",
        help=say("the input that it got, if another", "다른 입력을 넣었다면 그 파일"),
    )
    elsewhere.add_argument(
        "--narrow",
        type=Path,
        metavar="FILE",
        help=say("write an input that narrows a failure", "반례를 더 좁히는 입력을 저장"),
    )

    tests = command(
        "tests",
        say("Write the cases as .in and .out files", "테스트 케이스를 .in, .out 파일로 저장합니다"),
    )
    tests.add_argument("folder", type=Path, metavar="DIR")
    tests.add_argument(
        "--exam",
        action="store_true",
        help=say(
            "one input.txt and output.txt in the exam's form",
            "시험 형식의 input.txt와 output.txt 한 쌍으로 저장",
        ),
    )
    for sub in (judge, tests):
        sub.add_argument(
            "--add",
            action="append",
            default=[],
            metavar="FILE",
            help=say("inputs of your own; we supply the answers", "직접 만든 입력. 답은 자동 계산"),
        )
        sub.add_argument(
            "--seed",
            type=int,
            default=DEFAULT_SEED,
            help=say("fixes the random cases", "랜덤 케이스를 정하는 값"),
        )

    if can_serve:
        serve = command(
            "serve",
            say("Serve the site on this computer", "이 컴퓨터에서 사이트를 엽니다"),
            problem=False,
        )
        serve.add_argument("--port", type=port, default=DEFAULT_PORT, metavar="N")
    return parser
