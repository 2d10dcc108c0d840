import json
import re
from urllib.parse import urljoin, urlsplit

import pytest

from scripts.site.archives import folder_of
from scripts.site.paths import ROOT
from solutions.problems import all_problems, load_problem
from tests.support.listings import assert_is_the_file, listings


@pytest.mark.parametrize("language", ["", "ko"])
def test_the_code_on_each_page_is_the_tested_file(site, language):
    for problem in all_problems():
        page = (site / language / "problems" / problem.slug / "index.html").read_text("utf-8")
        shown = listings(page)
        names = {"Main.java", "main.cpp", *(f"{it.module}.py" for it in problem.approaches)}
        assert shown.keys() == names
        for name in names:
            assert_is_the_file(shown[name], folder_of(problem) / name, language)


@pytest.mark.parametrize("language", ["", "ko"])
def test_every_released_anchor_is_still_there(site, language):
    for slug, released in json.loads((ROOT / "tests/problems/released.json").read_bytes()).items():
        page = (site / language / "problems" / slug / "index.html").read_text("utf-8")
        anchors = released["anchors"][language or "en"].split()
        assert [anchor for anchor in anchors if f'id="{anchor}"' not in page] == [], slug


@pytest.mark.parametrize("language", ["", "ko"])
def test_both_pages_state_the_input_but_only_the_write_up_stretches_it(site, language):
    for folder, has_runner in (("problems", True), ("solve", False)):
        page = (site / language / folder / "laboratory/index.html").read_text("utf-8")
        section = page[page.index('<h3 id="input"') : page.index('<h3 id="output"')]
        assert "3 ≤ N, M ≤ 8" in section
        assert ("1 ≤ N ≤ 10" in section, "97" in section) == (has_runner, has_runner)


@pytest.mark.parametrize("language", ["", "ko"])
def test_a_write_up_names_the_rest_of_its_series_and_what_each_adds(site, language):
    def page(slug):
        return (site / language / "problems" / slug / "index.html").read_text("utf-8")

    section = page("teen-shark").partition('<h2 id="series"')[2].partition("<h2")[0]
    assert re.findall(r"/solve/([\w-]+)/", section) == ["baby-shark", "adult-shark"]
    for slug in ("baby-shark", "teen-shark", "adult-shark"):
        assert load_problem(slug).family.new.into(language or "en") in section
    assert 'id="series"' not in page("snake")


def test_every_reference_is_relative_and_leads_somewhere(site):
    for path in site.rglob("index.html"):
        page, here = path.read_text("utf-8"), path.relative_to(site).as_posix()
        assert "<!--gridbook:" not in page
        for reference in set(re.findall(r'(?:href|src)="([^"#][^"]*)"', page)):
            assert not re.match(r"/|\w+:", reference), (here, reference)
            assert (site / urlsplit(urljoin(here, reference)).path).exists(), (here, reference)
