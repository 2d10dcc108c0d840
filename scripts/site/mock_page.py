"""The mock exam's page. It fetches its two problems from their solve pages when it starts."""

from scripts.site.catalogue import Catalogue
from scripts.site.page import Page
from solutions.problems import newest_first, sources, whole_sittings


def make(page: Page, catalogue: Catalogue) -> None:
    choices = {
        "problems": [
            {"slug": it.slug, "title": page.say(it.title), "place": it.place}
            for it in newest_first()
        ],
        "sittings": [
            {"name": page.say(sources.sitting_name(exam)), "problems": slugs}
            for exam, slugs in whole_sittings().items()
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
