"""What every technique page has, in both languages."""

import re

import pytest

from scripts.site.paths import DOCS
from scripts.site.technique_page import EXAMPLES
from solutions.problems import all_problems
from tests.support.listings import assert_is_the_file, listings

PAGES = DOCS / "techniques"
TAGS = sorted({path.name.partition(".")[0] for path in PAGES.glob("*.md")})


def test_pages_and_examples_pair_up():
    folders = [path.parent.name for path in EXAMPLES.glob("*/example.py")]
    assert sorted(name.replace("_", "-") for name in folders) == TAGS


@pytest.mark.parametrize("tag", TAGS)
def test_both_languages_show_the_same_figures_and_code_and_type_none(tag):
    def shown(name):
        source = (PAGES / name).read_text("utf-8")
        assert source.startswith("# ")
        assert "```" not in source
        return sorted(re.findall(r'\{\{ (figure\("\w+"|code\(.*\)|program\(\))', source))

    english = shown(f"{tag}.md")
    assert {it.partition("(")[0] for it in english} == {"figure", "code", "program"}
    assert shown(f"{tag}.ko.md") == english


@pytest.mark.parametrize("language", ["", "ko"])
@pytest.mark.parametrize("tag", TAGS)
def test_a_page_shows_the_tested_file_and_its_problems_in_study_order(site, tag, language):
    html = (site / language / "techniques" / tag / "index.html").read_text("utf-8")
    example = EXAMPLES / tag.replace("-", "_") / "example.py"
    assert_is_the_file(listings(html)["example.py"], example, language)
    tagged = [problem for problem in all_problems() if tag in problem.tags]
    listed = re.findall(r'<li><a href="\.\./\.\./solve/([\w-]+)/"', html)
    assert listed == [problem.slug for problem in tagged or all_problems()[:3]]
    assert re.findall(r'class="gb-quiet-link" href="\.\./\.\./problems/([\w-]+)/"', html) == listed
