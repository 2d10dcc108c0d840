import ast
import json
import re
from copy import deepcopy

from solutions.replay.rules import checkpoints
from tests.support.cases import sample, source_of

MAY_IMPORT = ("solutions.grid", "solutions.replay.rules", "solutions.formats.declaring.fields")


def test_the_rules_share_no_code_with_the_programs_and_draw_nothing(problem):
    source = source_of(problem, "rules.py")
    imported = [it.module for it in ast.walk(ast.parse(source)) if isinstance(it, ast.ImportFrom)]
    assert [it for it in imported if it.startswith("solutions") and it not in MAY_IMPORT] == []
    assert not re.search(r"(?m)[가-힣]|^import solutions", source)


def test_the_rules_agree_with_the_answers(problem):
    for case in sample(problem, problem.rules_fit):
        untouched = deepcopy(case.data)
        assert problem.rules(case.data).answer() == case.answer, case.input
        assert case.data == untouched, "the rules must not change their input"


def test_the_rules_have_a_state_before_they_play(problem):
    """The explanation of a wrong answer starts from it."""
    assert problem.rules(problem.read(problem.examples[0].input)).state()


def test_the_checkpoints_are_the_manifests_and_each_changes_the_state(problem):
    changing = set()
    for case in sample(problem, problem.rules_fit)[:30]:
        rules, before = problem.rules(case.data), None
        for name in checkpoints(rules):
            assert name in problem.checkpoints, "name it in problem.toml"
            state = json.dumps(rules.state())
            if before not in (None, state):
                changing.add(name)
            before = state
    assert changing, "name at least one checkpoint"
    assert changing == problem.checkpoints.keys()
