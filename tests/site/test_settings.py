"""The environment variables that a host may set."""

import pytest
from mkdocs.config import load_config

from scripts import hook
from scripts.site.paths import ROOT


@pytest.mark.parametrize("url", ["", "https://judge.example/{id}"])
def test_the_judges_url_reaches_the_generator_as_text_even_when_empty(url, monkeypatch):
    class HandedOverError(Exception):
        pass

    def run(*arguments):
        raise HandedOverError(*arguments)

    monkeypatch.setenv("GRIDBOOK_JUDGE_URL", url)
    monkeypatch.setattr(hook, "_run", run)
    with pytest.raises(HandedOverError) as handed:
        hook.on_config(load_config(str(ROOT / "mkdocs.yml")))
    assert handed.value.args == ("generate", url)
