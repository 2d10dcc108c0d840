"""The home page: every problem in study order, with the technique to read before each."""

from scripts.site import assets, figures
from scripts.site.catalogue import Catalogue
from scripts.site.page import Page
from scripts.site.paths import CACHE
from solutions.problems import all_problems
from solutions.problems.model import Problem
from solutions.replay.recording import Recording


def make(page: Page, catalogue: Catalogue) -> None:
    problems = all_problems()
    course = page.render(
        "course.html",
        steps=[(problem, thumbnail(problem, catalogue)) for problem in problems],
        techniques=catalogue.techniques,
        tags=[tag for tag in catalogue.techniques if any(tag in it.tags for it in problems)],
        tiers={problem.tier: problem.tier_name for problem in problems},
        script=page.link(catalogue.scripts["home"]),
    )
    page.content.markdown = page.expand({"course": lambda: page.embed(course)})
    page.content.meta = {"hide": ["navigation", "toc"]}


def thumbnail(problem: Problem, catalogue: Catalogue) -> str:
    stored = CACHE / "pages" / f"{assets.digest(catalogue.key_of(problem))}.svg"
    if not stored.exists():
        story = problem.story(problem.read(problem.examples[0].input))
        drawn = figures.draw(Recording(story, "en").take(), [problem.thumbnail_step], "thumbnail")
        assets.write_atomically(stored, drawn.encode())
    return stored.read_text("utf-8")
