"""What every problem's folder and pages must provide. A failure says what is missing."""

import ast
import json
import re
import subprocess
import sys
from functools import cache, partial
from itertools import islice

import pytest

from scripts.authoring.smallest import attempt_of, outcome_of, shrunk
from scripts.site.archives import folder_of
from scripts.site.paths import DOCS, SHARED
from solutions.formats import editing
from solutions.formats.changing import board_size, clone
from solutions.formats.reading.cases import is_official, read_clean
from solutions.formats.reading.pastes import read_paste
from solutions.judge.trials import trials
from solutions.language import LANGUAGES
from solutions.problems import load_problem, slugs
from solutions.replay.comparison import diverge
from solutions.replay.recording import Recording
from tests.support.judging import check
from tests.support.tools import require

COMPARED = 120  # of the judge's cases, for each approach and for the rules
REQUIRED_MACROS = ("format", "example", "figure", "code", "programs", "costs", "mistakes")


@pytest.fixture(params=slugs())
def problem(request):
    return load_problem(request.param)


@cache
def cases(slug):
    problem = load_problem(slug)
    return [(trial.input, problem.read(trial.input)) for trial in trials(problem)]


def sample(problem, fits):
    """The first cases, which are the chosen ones, and an even spread of the others."""
    fitting = [(text, data) for text, data in cases(problem.slug) if fits(data)]
    assert len(fitting) >= 30, "too few of the judge's cases are small enough to compare on"
    return fitting[:30] + fitting[30 :: len(fitting) // COMPARED + 1]


def test_the_folder_is_complete(problem):
    assert len(problem.examples) >= 2, "write at least two examples of your own"
    assert len(problem.generators) >= 3, "write at least three generators"
    assert len(problem.mistakes) >= 3, "describe at least three mistakes"
    assert problem.edge_cases(), "list the edge cases"
    assert problem.slowest(), "give the slowest inputs"
    modules = [approach.module for approach in problem.approaches]
    assert "solver" in modules, "list the solver among the approaches"
    costs = folder_of(problem) / "costs.json"
    recorded = list(json.loads(costs.read_bytes())) if costs.exists() else []
    assert recorded == modules, f"run: dev.py bench solvers --record --problem {problem.slug}"
    unfinished = [
        p.name for p in folder_of(problem).rglob("*.py") if "TODO" in p.read_text("utf-8")
    ]
    assert not unfinished, "these files still have a TODO"


def test_each_tag_is_a_technique_page(problem):
    assert problem.tags
    assert [tag for tag in problem.tags if not (DOCS / f"techniques/{tag}.md").exists()] == []


@pytest.mark.parametrize("suffix", [".md", ".ko.md"])
def test_the_write_up_has_every_part(problem, suffix):
    text = (DOCS / "problems" / (problem.slug + suffix)).read_text("utf-8")
    assert [name for name in REQUIRED_MACROS if not re.search(rf"{{{{ {name}\(", text)] == []
    assert "```python" not in text, "pull code from the source with code(...)"
    assert "TODO" not in text, "the page still has a TODO"
    untaught = [it.module for it in problem.approaches if f'code("{it.module}"' not in text]
    assert not untaught, "the page shows no piece of these approaches"


def test_examples_are_clean_and_rightly_answered(problem):
    for example in problem.examples:
        data = problem.read(example.input)
        assert problem.format.write(data) == example.input
        assert problem.rules(data).answer() == example.answer
        for approach in problem.approaches:
            assert problem.solve(example.input, approach.module) == example.answer


def test_every_case_is_legal_and_needs_no_tidying(problem):
    for text, data in cases(problem.slug):
        paste = read_paste(problem.format, text)
        assert paste == ([(data, text, [], None)], [])


def test_the_rules_agree_with_the_solver(problem):
    for text, data in sample(problem, problem.rules_fit):
        untouched = clone(data)
        assert problem.rules(data).answer() == problem.solve(text), text
        assert data == untouched, "the rules must not change their input"


def test_the_approaches_agree_with_the_solver(problem):
    for approach in problem.approaches:
        for text, _ in sample(problem, approach.fits):
            assert problem.solve(text, approach.module) == problem.solve(text), (approach, text)


@pytest.mark.skipif(not (SHARED / "cases").exists(), reason="no published cases beside the project")
def test_published_cases(problem):
    for path in (SHARED / "cases").glob(f"{problem.id}/*.in"):
        [case] = read_paste(problem.format, path.read_bytes()).cases
        expected = path.with_suffix(".out").read_text().split()
        for approach in problem.approaches:
            if approach.fits(case.data):
                assert problem.solve(case.text, approach.module).split() == expected, path.name
        if problem.rules_fit(case.data):
            assert problem.rules(case.data).answer().split() == expected, path.name
        assert case.text not in [example.input for example in problem.examples]


@pytest.mark.parametrize("python", ["cpython", "pypy3"])
def test_each_approach_runs_alone(problem, python, tmp_path):
    interpreter = sys.executable if python == "cpython" else require(python)
    example = problem.examples[0]
    for approach in problem.approaches:
        source = (folder_of(problem) / f"{approach.module}.py").read_bytes()
        ast.parse(source, feature_version=(3, 9))
        (tmp_path / "main.py").write_bytes(source)
        run = subprocess.run(
            [interpreter, "-I", "-S", tmp_path / "main.py"],
            input=example.input,
            capture_output=True,
            text=True,
        )
        assert (run.stdout, run.stderr) == (example.answer + "\n", "")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_replay_ends_with_the_solvers_answer(problem, language):
    for text, data in sample(problem, problem.rules_fit)[:60:3]:
        chunk = Recording(problem.rules(data), language).take()
        assert chunk["frames"][-1]["result"] == problem.solve(text)
        for frame in chunk["frames"]:
            assert bool(re.search("[가-힣]", frame["say"])) == (language == "ko"), frame["say"]
        drawings = [(look["art"], look["stroke"], look["glyph"]) for look in chunk["looks"]]
        assert len(set(drawings)) == len(drawings), "two looks differ in colour alone"


def test_every_option_of_the_first_fork_plays_to_an_end(problem):
    data = problem.read(problem.examples[0].input)
    frames = Recording(problem.rules(data), "en").take()["frames"]
    assert frames[problem.thumbnail_step]
    for fork in islice((frame["fork"] for frame in frames if "fork" in frame), 1):
        for option in fork["options"]:
            assert Recording(problem.rules(data), "en", [option["key"]]).take()["end"] == "done"


def test_each_mistake_has_its_smallest_example(problem):
    advice = f"run: python -m scripts.authoring.smallest {problem.slug}"
    for mistake in problem.mistakes:
        assert problem.is_official(mistake.example), (mistake.name, advice)
        data = problem.read(mistake.example)
        if mistake.verdict == "time_limit":
            assert not mistake.fits(data), f"{mistake.name} claims to be quick on its example"
            for text, _ in sample(problem, mistake.fits):
                assert problem.output_of(mistake, text) == problem.solve(text), mistake.name
            continue
        failure = attempt_of(problem, mistake, mistake.example)
        assert failure.verdict == mistake.verdict, (mistake.name, advice)
        assert shrunk(problem, mistake, failure) == mistake.example, (mistake.name, advice)
        if mistake.misreading:
            path, step = diverge(problem.rules, mistake.misreading, data)
            right, wrong = (
                Recording(rules(data), "en", path).take()["frames"]
                for rules in (problem.rules, mistake.misreading)
            )
            assert right[-1]["result"] != wrong[-1]["result"], mistake.name
            assert step < len(right) - 1, f"no step of the replay shows {mistake.name}"


def test_the_judge_names_each_mistake_and_no_other(problem):
    for mistake in problem.mistakes:
        report = check(problem, partial(outcome_of, problem, mistake))
        assert report.verdict == mistake.verdict, mistake.name
        assert mistake in report.mistakes, mistake.name
        for other in report.mistakes:
            if other.verdict != "time_limit":
                for text in (mistake.example, other.example):
                    assert problem.output_of(other, text) == problem.output_of(mistake, text)


def test_the_judge_names_no_mistake_for_an_unknown_bug(problem):
    report = check(problem, lambda text: problem.solve(text) + "7")
    assert (report.verdict, report.mistakes) == ("wrong_answer", [])
    assert report.shrinking == "complete"
    assert problem.is_official(report.failure.input)


def test_every_brush_and_size_leaves_a_board_that_can_be_drawn(problem):
    format = problem.format
    start = read_clean(format, problem.examples[0].input)
    rows, columns = board_size(format, start)
    results = []
    for brush in editing.brushes(format, start):
        for cell in ((0, 0), (1, 1), (rows // 2, 0), (rows - 2, columns - 2)):
            results.append(clone(start))
            editing.paint(format, results[-1], brush, [], cell)
    for number in editing.settable_numbers(format):
        for value in (0, start[number.name] + 1):
            results.append(clone(start))
            editing.set_number(format, results[-1], number.name, value)
    assert any(data != start and is_official(format, format.write(data)) for data in results)
    for data in results:
        [case] = read_paste(format, format.write(data), lenient=True).cases
        assert case.data == data
        assert len(editing.scene(format, data).board) == board_size(format, data)[0]
