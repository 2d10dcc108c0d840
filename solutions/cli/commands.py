"""The commands other than `judge`."""

import difflib
import sys
import time
from argparse import Namespace
from contextlib import ExitStack, suppress

from solutions.cli.budget import OverBudget, cpu_budget
from solutions.cli.console import Console, UsageError, padded
from solutions.cli.files import added_cases, failed, read_bytes, write_new
from solutions.formats.reading.counting import CASE_COUNT
from solutions.formats.reading.pastes import Paste, read_paste
from solutions.judge.exam_inputs import first_cases
from solutions.judge.exporting import case_files, exam_files
from solutions.judge.forms import output_of
from solutions.language import Text, printable, quoted
from solutions.problems import all_problems, find_problem, slugs
from solutions.problems.answering import answer, notes, slowness_warning
from solutions.problems.manifest import Approach
from solutions.problems.model import Problem
from solutions.replay.recording import Walk
from solutions.replay.states import state_lines
from solutions.replay.terminal import Transcript


def named_problem(name: str) -> Problem:
    try:
        return find_problem(name)
    except LookupError:
        known = {it: p.slug for p in all_problems() for it in (p.slug, *p.title)}
        close = "".join(f" ({known[it]}?)" for it in difflib.get_close_matches(name, known, 1))
        raise UsageError(
            Text(
                f"there is no problem “{quoted(name)}”{close}; `gridbook list` shows them all",
                f"“{quoted(name)}” 문제는 없습니다{close}. `gridbook list`로 목록을 보세요",
            )
        ) from None


def list_problems(arguments: Namespace, console: Console) -> int:
    width = max(map(len, slugs()))
    id_width = max(len(str(problem.id)) for problem in all_problems())
    for problem in all_problems():
        tier, title = (text.into(console.language) for text in (problem.tier_name, problem.title))
        print(f"{problem.id!s:>{id_width}}  {problem.slug:<{width}}  {padded(tier, 12)}  {title}")
    return 0


def _named_approach(problem: Problem, name: str) -> Approach:
    try:
        return problem.approach(name.removesuffix(".py"))
    except LookupError:
        modules = ", ".join(approach.module for approach in problem.approaches)
        raise UsageError(
            Text(
                f"there is no approach “{quoted(name)}”; choose from {modules}",
                f"“{quoted(name)}” 풀이는 없습니다. {modules} 중에서 고르세요",
            )
        ) from None


def solve(arguments: Namespace, console: Console) -> int:
    problem = named_problem(arguments.problem)
    approach = _named_approach(problem, arguments.approach or problem.answering)
    paste = read_paste(problem.format, read_bytes(arguments.file, console))
    if warning := slowness_warning(approach, paste):
        console.note(warning)
    result = answer(problem, paste, approach.module)
    for note in result.notes:
        console.note(note)
    is_as_set = problem.set_in_exam_form and CASE_COUNT in paste.tidied
    print(output_of(arguments.form or ("exam" if is_as_set else "single"), result.answers))
    return 0


def replay(arguments: Namespace, console: Console) -> int:
    problem = named_problem(arguments.problem)
    paste = read_paste(problem.format, read_bytes(arguments.file, console))
    for note in notes(paste):
        console.note(note)
    try:
        with cpu_budget(arguments.time_limit):
            _print_replays(problem, paste, arguments, console)
    except OverBudget:
        console.note(
            Text(
                f"the replay is cut short after {arguments.time_limit:g} s; "
                "--time-limit allows more, and `gridbook solve` gives just the answer",
                f"리플레이를 {arguments.time_limit:g}초에서 끊었습니다. "
                "--time-limit으로 시간을 늘리거나 `gridbook solve`로 답만 구하세요",
            )
        )
    return 0


def _print_replays(problem: Problem, paste: Paste, arguments: Namespace, console: Console) -> None:
    for case in paste.cases:
        if not problem.rules_fit(case.data):
            console.note(
                Text("an input this large may take long", "입력이 커서 오래 걸릴 수 있습니다")
            )
        if arguments.checkpoints:
            for line in state_lines(
                problem.rules(case.data), problem.checkpoints, console.language
            ):
                print(line)
            continue
        transcript = Transcript(console.language, boards=not arguments.no_boards)
        walk = Walk(problem.story(case.data), arguments.choose)
        for line in transcript.lines(walk):
            _check_choices(arguments.choose[: len(walk.path)], walk.path)
            print(line)
        _check_choices(arguments.choose, walk.path)


def _check_choices(wanted: list[str], taken: list[str]) -> None:
    for index, key in enumerate(wanted):
        if [key] != taken[index : index + 1]:
            raise UsageError(
                Text(
                    f"fork {index + 1} of this replay has no option “{quoted(key)}”",
                    f"이 리플레이의 {index + 1}번째 갈림길에는 “{quoted(key)}” 선택지가 없습니다",
                )
            )


def write_tests(arguments: Namespace, console: Console) -> int:
    problem, folder = named_problem(arguments.problem), arguments.folder
    own = added_cases(problem, arguments.add)
    if arguments.exam:
        cases = first_cases(problem, arguments.seed, own)
        files, count = dict(exam_files(problem, cases)), len(cases)
    else:
        files = dict(case_files(problem, arguments.seed, own))
        count = len(files) // 2
    write_new({folder / name: text for name, text in files.items()})
    name = printable(str(folder))
    console.note(
        Text(f"wrote {count} cases to {name}", f"{name}에 케이스 {count}개를 저장했습니다")
    )
    return 0


def serve(arguments: Namespace, console: Console) -> int:
    from solutions.cli.server import built_site, static_server  # slow to import, and rarely needed

    if (site := built_site()) is None:
        build = f"{'py' if sys.platform == 'win32' else 'python3'} scripts/dev.py build"
        raise UsageError(
            Text(
                f"the site is not built; run `{build}` first",
                f"빌드된 사이트가 없습니다. 먼저 `{build}`를 실행하세요",
            )
        )
    with ExitStack() as stack:
        try:
            url = stack.enter_context(static_server(site, arguments.port))
        except OSError as error:
            raise failed("listen on", "열", f"--port {arguments.port}", error) from None
        print(url + ("ko/" if console.language == "ko" else ""), flush=True)
        console.note(Text("press Ctrl+C to stop", "끝내려면 Ctrl+C를 누르세요"))
        with suppress(KeyboardInterrupt):
            while True:
                time.sleep(60)
    return 0
