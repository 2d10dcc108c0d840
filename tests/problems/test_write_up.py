import re

import pytest

from scripts.site.paths import DOCS

REQUIRED_MACROS = ("format", "example", "figure", "hints", "code", "programs", "mistakes")


@pytest.mark.parametrize("suffix", [".md", ".ko.md"])
def test_the_write_up_has_every_part(problem, suffix):
    text = (DOCS / "problems" / (problem.slug + suffix)).read_text("utf-8")
    assert [name for name in REQUIRED_MACROS if not re.search(rf"{{{{ {name}\(", text)] == []
    assert not re.search("```(python|java|c)", text), "pull code from the source with code(...)"
    assert "TODO" not in text, "the page still has a TODO"
    taught = [it.module for it in problem.approaches if it.module != "fast"]
    untaught = [module for module in taught if f'code("{module}"' not in text]
    assert not untaught, "the page shows no piece of these approaches"
    assert "{{ costs(" in text or len(problem.approaches) == 1
    unfolded = re.sub(r"(?s)<details.*?</details>", "", text)
    assert 'code("fast"' not in unfolded, "fast.py gets a folded note at most"
