"""Which branches of each problem's literal rules the judge's cases reach."""

from collections.abc import Iterator, Sequence

from coverage import Coverage

from scripts.bench.tables import print_table
from scripts.site.archives import folder_of
from solutions.judge.trials import trials
from solutions.problems.model import Problem
from solutions.replay.rules import checkpoints


def branch_exits(problem: Problem) -> dict[int, tuple[int, int]]:
    """For each line of `rules.py` that branches, its number of exits and of those taken."""
    path = str(folder_of(problem) / "rules.py")
    inputs = [problem.read(trial.input) for trial in trials(problem)]
    coverage = Coverage(data_file=None, config_file=False, branch=True, include=[path])
    with coverage.collect():
        for data in filter(problem.rules_fit, inputs):
            rules = problem.rules(data)
            for _ in checkpoints(rules):
                rules.state()
    return coverage.branch_stats(path)


def _rows(problems: Sequence[Problem]) -> Iterator[list[object]]:
    for problem in problems:
        lines = branch_exits(problem)
        exits, taken = map(sum, zip((0, 0), *lines.values()))
        partial = [str(line) for line, (total, seen) in sorted(lines.items()) if seen < total]
        yield [problem.slug, f"{taken} / {exits}", ", ".join(partial)]


def report(problems: Sequence[Problem]) -> None:
    header = ["Problem", "Branches taken", "Lines with one not taken"]
    print_table("Branches of rules.py", header, _rows(problems))
