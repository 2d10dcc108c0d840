"""A problem with no spoilers: the write-up's statement, its examples, hints and the checker."""

from scripts.site.catalogue import Catalogue
from scripts.site.page import Page
from scripts.site.paths import DOCS
from scripts.site.write_up import WriteUp
from solutions.problems import load_problem


def beside(write_up: Page) -> Page:
    return Page(DOCS / "solve" / write_up.path.name, made_from=write_up.path)


def make(page: Page, catalogue: Catalogue) -> None:
    problem = load_problem(page.name)
    statement = page.remember(catalogue.key_of(problem), WriteUp(page, problem).statement)
    page.content.markdown = f"# {page.say(problem.title)}\n\n{statement}"
    page.content.meta = {
        "hide": ["navigation", "toc"],
        "description": page.say(problem.summary),
    }
