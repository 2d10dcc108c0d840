"""Every kind of mistake can be made, and leads to a page that helps."""

import pytest

from solutions.problems import all_problems
from solutions.problems.mistake_kinds import KINDS

STORED_IN_BROWSERS = {
    *("missed-rule", "in-place", "phase-order", "stale-state", "tie-break", "directions"),
    *("off-by-one", "stopping", "tally", "traversal", "missed-choices", "shared-state"),
    *("not-reset", "too-slow", "crash"),
}


def test_no_stored_name_is_lost():
    assert KINDS.keys() >= STORED_IN_BROWSERS


def test_each_kind_is_some_mistakes():
    assert {it.kind for problem in all_problems() for it in problem.mistakes} == KINDS.keys()


@pytest.mark.parametrize("language", ["", "ko"])
@pytest.mark.parametrize("name", KINDS)
def test_a_kinds_page_and_anchor_exist(site, name, language):
    page, _, anchor = KINDS[name].technique.partition("#")
    html = (site / language / "techniques" / page / "index.html").read_text("utf-8")
    assert (f'<h2 id="{anchor}"' if anchor else "<h1") in html
