import json
import re

from scripts.site.archives import folder_of
from scripts.site.comments import COMMON, comments_of
from scripts.site.paths import DOCS
from tests.support.cases import source_of

PARTS = {
    *("__init__.py", "problem.toml", "costs.json", "solver.py", "Main.java", "main.cpp"),
    *("format.py", "rules.py", "narration.py", "mistakes.py", "generators.py"),
}
HANGUL = re.compile("[가-힣]")


def test_the_folder_has_its_parts_and_no_others(problem):
    found = {path.name for path in folder_of(problem).iterdir()} - {"__pycache__"}
    assert found | {"costs.json"} == PARTS | {f"{it.module}.py" for it in problem.approaches}
    assert [name for name in found if "TODO" in source_of(problem, name)] == [], "still to do"


def test_the_manifest_is_complete(problem):
    assert len(problem.examples) >= 2, "write at least two examples of your own"
    assert len(problem.mistakes) >= 3, "describe at least three mistakes"
    assert len(problem.hints) == 3, "write three hints, from a nudge to the plan"
    assert problem.approach("solver").module == "solver"


def test_the_approaches_times_are_recorded(problem):
    costs = folder_of(problem) / "costs.json"
    recorded = list(json.loads(costs.read_bytes())) if costs.exists() else []
    advice = f"run: dev.py bench solvers --record --problem {problem.slug}"
    assert recorded == [approach.module for approach in problem.approaches], advice


def test_each_tag_is_a_technique_page(problem):
    assert problem.tags
    assert [tag for tag in problem.tags if not (DOCS / f"techniques/{tag}.md").exists()] == []


def test_its_prose_is_in_both_languages(problem):
    titled = (*problem.examples, *problem.approaches, *problem.mistakes)
    texts = [problem.summary, *problem.hints, *problem.checkpoints.values()]
    texts += [it.title for it in titled] + [it.explanation for it in problem.mistakes]
    texts += [advice for it in problem.mistakes for advice in it.advice.values()]
    texts += [problem.family.new] if problem.family else []
    assert [it for it in texts if HANGUL.search(it.en) or not HANGUL.search(it.ko)] == []


def test_each_comment_of_the_programs_has_its_korean_and_none_is_left_over(problem):
    files = ["Main.java", "main.cpp", *(f"{it.module}.py" for it in problem.approaches)]
    used = {comment for it in files for comment in comments_of(source_of(problem, it), it)}
    used |= {comment for it in problem.mistakes for comment in comments_of(it.source, "solver.py")}
    assert used - COMMON.keys() == problem.comments.keys()
    assert [it for it in problem.comments.values() if not HANGUL.search(it) or "\n" in it] == []


def test_examples_are_clean_and_rightly_answered(problem):
    for example in problem.examples:
        data = problem.read(example.input)
        assert problem.format.write(data) == example.input
        assert problem.rules(data).answer() == example.answer
        for approach in problem.approaches:
            assert problem.solve(example.input, approach.module) == example.answer
