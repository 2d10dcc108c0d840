"""A problem with no spoilers: the write-up's statement, its examples, hints and the checker."""

from scripts.site import figures, problem_page
from scripts.site.catalogue import Catalogue
from scripts.site.page import Page
from scripts.site.paths import DOCS
from scripts.site.write_up import WriteUp
from solutions.problems import load_problem
from solutions.problems.model import Problem

MOST_EXAMPLES = 3


def beside(write_up: Page) -> Page:
    return Page(DOCS / "solve" / write_up.path.name, made_from=write_up.path)


def make(page: Page, catalogue: Catalogue) -> None:
    problem = load_problem(page.name)
    text = page.remember(catalogue.key_of(problem), lambda: _problem(page, problem))

    def embedded(name: str, **values: object) -> str:
        return page.embed(page.render(f"solve_{name}.html", problem=problem, **values))

    page.content.markdown = page.render(
        "solve.md",
        problem=problem,
        judge_url=catalogue.judge_url,
        in_mock=embedded("in_mock"),
        text=text,
        help=embedded("help", hints=[page.say(hint) for hint in problem.hints]),
        desk=embedded(
            "desk",
            setup=problem_page.setup(page, catalogue, problem),
            script=page.link(catalogue.scripts["solve"]),
        ),
    )
    page.content.meta = {
        "hide": ["navigation", "toc"],
        "description": page.say(problem.summary),
    }


def _problem(page: Page, problem: Problem) -> str:
    """The statement and the examples, which are the costly part to make."""
    chunk = problem_page.worked_example(page, problem)
    examples = page.render(
        "solve_examples.html",
        examples=problem.examples[:MOST_EXAMPLES],
        chunk=chunk,
        spoiler_free_ending=problem.replay_spoils and figures.draw(chunk, [-1], "thumbnail"),
    )
    statement = WriteUp(page, problem).statement()
    return page.render("solve_problem.md", statement=statement, examples=page.embed(examples))
