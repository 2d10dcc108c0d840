"""The contract's own footing: what a careless folder is told."""

import pytest

from solutions.problems import load_problem
from solutions.problems.manifest import condition, read_manifest
from solutions.problems.mistakes import Mistake, Slip
from solutions.problems.model import Problem

PROSE = {"en": "A slip", "ko": "실수"}
ENTRY = {"title": PROSE, "explanation": PROSE, "example": ""}


@pytest.mark.parametrize(("old", "times"), [("c = 3", 0), (" = ", 2)])
def test_a_slip_must_match_the_solver_exactly_once(old, times):
    with pytest.raises(ValueError, match=f"has {times} times"):
        Slip("wrong_answer", (old, "")).applied_to("a = 1\nb = 2\n")


@pytest.mark.parametrize(("new", "error"), [("import", SyntaxError), ("import nil", ImportError)])
def test_a_slip_that_cannot_be_imported_does_not_pass_for_a_crash(new, error):
    slip = Slip("runtime_error", ("pass", new))
    broken = Mistake("x", slip, "pass", str, kind="crash", **ENTRY)
    with pytest.raises(error):
        load_problem("castle-defense").output_of(broken, "")


def test_advice_for_a_misspelt_language_is_refused():
    with pytest.raises(ValueError, match=r"advice for c\+\+, which is not one of python, java"):
        Mistake("x", Slip("wrong_answer"), "", str, kind="crash", advice={"c++": PROSE}, **ENTRY)


@pytest.mark.parametrize(
    ("given", "said"), [({}, "no kind"), ({"kind": "tiebreak"}, "the unknown kind 'tiebreak'")]
)
def test_a_mistake_without_a_known_kind_is_told_the_kinds(given, said):
    with pytest.raises(ValueError, match=f"x has {said}; choose one of .*tie-break"):
        Mistake("x", Slip("wrong_answer"), "", str, **given, **ENTRY)


def test_a_misspelt_key_of_the_manifest_is_refused():
    package = load_problem("castle-defense").package
    with pytest.raises(TypeError, match="random_case"):
        Problem(package, **read_manifest(package), random_case=3)


def test_a_condition_sees_the_inputs_names():
    fits = condition("count(board, 1, 2) <= N")
    assert [fits({"N": n, "board": [[0, 1], [2, 2]]}) for n in (2, 3)] == [False, True]
