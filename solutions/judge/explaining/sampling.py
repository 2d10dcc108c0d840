"""Choose the inputs to learn a program's variables from, and watch it on them."""

from collections.abc import Iterator
from functools import cache
from itertools import chain

from solutions.judge.exam_inputs import spread
from solutions.judge.explaining.course import Course, course_of
from solutions.judge.explaining.printed import printed_boards
from solutions.judge.explaining.readings import Sample
from solutions.judge.explaining.traces import Trace, read_trace, traced
from solutions.judge.report import Attempt, Report
from solutions.judge.runs import Run
from solutions.judge.session import Asking, Job, Progress, Request, Session
from solutions.judge.trials import LIGHT_LENGTH, random_trials
from solutions.language import Text

LOOKING = Progress(Text("looking for where it goes wrong", "틀리기 시작하는 곳을 찾는 중"))
RIGHT_INPUTS = 8
WRONG_INPUTS = 3
MOST_CONSIDERED = 40
FURTHER_INPUTS = 12
FURTHER_SIZE = 0.2
ENOUGH_STATES = 6
MOST_MOMENTS = 120
FEWEST_SAMPLES = 6
MOST_LINES_IN_ALL = 120_000


def telling_attempts(
    session: Session, report: Report, failure: Attempt
) -> Asking[dict[Attempt, Course]]:
    """The failure, then small inputs on which much happens: two right and one wrong in turn."""
    problem = session.problem
    course = cache(lambda case: course_of(problem, case))
    longest = LIGHT_LENGTH * len(problem.examples[0].input)

    @cache
    def variety(case: str) -> int:
        is_small = len(case) <= longest and problem.rules_fit(problem.read(case))
        moments = course(case).moments if is_small else []
        states = {tuple(moment.state.values()) for moment in moments}
        return min(len(states), ENOUGH_STATES) if len(moments) <= MOST_MOMENTS else 0

    def best(cases: list[str], count: int) -> list[str]:
        return sorted(filter(variety, cases), key=lambda it: (-variety(it), len(it)))[:count]

    def tried(verdict: str) -> list[str]:
        return [it.case for it in session.alone() if it.verdict == verdict and it != failure]

    right = best(spread(tried("accepted"), MOST_CONSIDERED), RIGHT_INPUTS)
    wrong = spread(tried("wrong_answer"), MOST_CONSIDERED // 4)
    if sum(map(variety, right)) < RIGHT_INPUTS * (ENOUGH_STATES - 2):
        further = random_trials(problem, report.seed + 2, MOST_CONSIDERED, FURTHER_SIZE)
        cases = best([trial.input for trial in further], FURTHER_INPUTS)
        jobs = [Job((case,), report.limits.tiny_seconds) for case in cases]
        attempts = (yield from session.attempt(jobs, LOOKING)) if jobs else []
        right += [it.case for it in attempts if it.verdict == "accepted" and it.case not in right]
        wrong += [it.case for it in attempts if it.verdict == "wrong_answer"]
    right = best(right, RIGHT_INPUTS)
    wrong = best(wrong, WRONG_INPUTS + (RIGHT_INPUTS - len(right)) // 2)
    chosen = chain([failure.case], _in_turn(right, wrong))
    return {session.attempts[case,]: course(case) for case in chosen}


def _in_turn(right: list[str], wrong: list[str]) -> Iterator[str]:
    while right or wrong:
        yield from (*right[:2], *wrong[:1])
        right, wrong = right[2:], wrong[1:]


def trace_of(python: str, attempt: Attempt, seconds: float) -> Asking[Trace | None]:
    [outcome] = yield Request([Run(attempt.input, 2 * seconds)], LOOKING, traced(python))
    return read_trace(outcome.stdout)


def from_traces(
    chosen: dict[Attempt, Course], python: str, repaired: str | None, seconds: float
) -> Asking[list[Sample]]:
    """Nothing, unless the first can be traced. A repaired program is the better to learn from."""
    failure, *others = chosen
    lessons = [(it, repaired) for it in chosen] if repaired else [(it, python) for it in others]
    samples, lines = list[Sample](), 0
    for tried, (attempt, program) in enumerate([(failure, python), *lessons]):
        if tried >= FEWEST_SAMPLES and lines > MOST_LINES_IN_ALL:
            break
        trace, course = (yield from trace_of(program, attempt, seconds)), chosen[attempt]
        lines += len(trace.lines) if trace else MOST_LINES_IN_ALL
        if trace and (trace.complete or not course.detours):  # a simulation's start is enough
            is_right = program == repaired or attempt.verdict == "accepted"
            samples.append(Sample(attempt.case, is_right, course, trace))
        elif not samples:
            break
    return samples


def from_prints(attempt: Attempt, course: Course) -> Sample:
    board = max(course.start.values(), key=lambda grid: len(grid) * len(grid[0]))
    # The lines of an answer may look like the rows of a small board.
    debugging = attempt.outcome.stdout.rstrip().removesuffix(attempt.bare or "")
    printed = f"{debugging}\n{attempt.outcome.stderr}"
    trace = printed_boards(printed, len(board), len(board[0]))
    return Sample(attempt.case, attempt.verdict == "accepted", course, trace)
