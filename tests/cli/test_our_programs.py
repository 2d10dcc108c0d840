"""The Java and C++ programs that the write-ups show pass a whole check."""

import json

import pytest

from scripts.site.archives import folder_of
from solutions.cli.main import main
from solutions.problems import load_problem, slugs
from tests.support.tools import require

SAMPLE = (slugs()[0], slugs()[-1])
EVERY_PROBLEM = [
    pytest.param(slug, marks=() if slug in SAMPLE else pytest.mark.exhaustive) for slug in slugs()
]


@pytest.mark.parametrize(("file", "compiler"), [("Main.java", "javac"), ("main.cpp", "g++")])
@pytest.mark.parametrize("problem", EVERY_PROBLEM)
def test_it_is_accepted(problem, file, compiler, capsys):
    require(compiler)
    loaded = load_problem(problem)
    status = main(["judge", loaded.slug, str(folder_of(loaded) / file), "--json"])
    report = json.loads(capsys.readouterr().out)
    assert (status, report["verdict"], report["notes"]) == (0, "accepted", []), report
