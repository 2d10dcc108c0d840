"""The mock exam's page. It fetches its two problems from their solve pages when it starts."""

from itertools import groupby

from scripts.site.catalogue import Catalogue
from scripts.site.page import Page
from solutions.problems import newest_first, sources


def make(page: Page, catalogue: Catalogue) -> None:
    problems = newest_first()
    by_exam = {key: list(group) for key, group in groupby(problems, lambda it: it.exam_key)}
    choices = {
        "problems": [
            {"slug": it.slug, "title": page.say(it.title), "place": it.place} for it in problems
        ],
        "sittings": [
            {"name": page.say(sources.sitting_name(key)), "problems": [it.slug for it in group]}
            for key, group in by_exam.items()
            if [it.place for it in group] == [1, 2]
        ],
    }
    html = page.render(
        "mock.html",
        choices=choices,
        setup={"cpp": catalogue.cpp},
        script=page.link(catalogue.scripts["mock"]),
    )
    page.content.markdown = page.expand({"mock": lambda: page.embed(html)})
    page.content.meta = {"hide": ["navigation", "toc"]}
