"""Make every page and file of the site, and print them as JSON for the site builder's hook."""

import json
import sys
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from scripts.site import (
    assets,
    cpp,
    home_page,
    mock_page,
    plan_page,
    problem_page,
    runtime,
    solve_page,
    technique_page,
)
from scripts.site.catalogue import Catalogue
from scripts.site.page import Page
from scripts.site.paths import DOCS
from scripts.site.pyz import build_pyz


def _plain(page: Page, catalogue: Catalogue) -> None:
    page.content.markdown = page.source


# By a page's folder, or by its name if it is in none.
MAKERS: dict[str, Callable[[Page, Catalogue], None]] = {
    "index": home_page.make,
    "plan": plan_page.make,
    "mock": mock_page.make,
    "solve": solve_page.make,
    "problems": problem_page.make,
    "techniques": technique_page.make,
}
MANUAL = (
    "preparing",
    "using",
    "command-line",
    "input",
    "judge",
    "architecture",
    "adding-a-problem",
    "formats",
    "scenes",
    "hosting",
    "figures",
)


def generate(judge_url: str) -> dict[str, Any]:
    catalogue = Catalogue(judge_url)
    pages = [Page(path) for path in sorted(DOCS.rglob("*.md"))]
    solve_pages = [solve_page.beside(page) for page in pages if page.folder == "problems"]
    pages += solve_pages
    for page in pages:
        MAKERS.get(page.name if page.folder == "." else page.folder, _plain)(page, catalogue)
    styles = b"".join(path.read_bytes() for path in sorted(DOCS.glob("assets/*.css")))
    stylesheet = assets.publish("gridbook.css", styles)
    python = [*runtime.assets_of(catalogue.python), catalogue.engine]
    shared = [stylesheet, *python, *cpp.assets_of(catalogue.cpp), *catalogue.scripts.values()]
    urls = [asset["url"] for asset in shared] + [url for p in pages for url in p.content.files]
    files = {url: str(assets.stored_file(url)) for url in urls}
    files["gridbook.pyz"] = str(
        assets.stored_file(assets.publish("gridbook.pyz", build_pyz())["url"])
    )
    files |= {page.uri: str(page.path) for page in solve_pages}
    nav = {
        "Problems": "index.md",
        "Plan": "plan.md",
        "Mock exam": "mock.md",
        "The exam": "exam.md",
        "Techniques": [f"techniques/{tag}.md" for tag in catalogue.techniques],
        "Manual": [f"manual/{name}.md" for name in MANUAL],
    }
    return {
        "pages": {page.uri: asdict(page.content) for page in pages},
        "files": files,
        "stylesheet": stylesheet["url"],
        "scripts": catalogue.scripts,
        "nav": [{title: entry} for title, entry in nav.items() if entry],
    }


if __name__ == "__main__":
    if not runtime.SHIPS_BYTECODE:
        print(
            "The site ships Python as source; built on 3.14, it ships faster bytecode.",
            file=sys.stderr,
        )
    json.dump(generate(sys.argv[1]), sys.stdout)
