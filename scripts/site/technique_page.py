"""A technique's page: the lesson, its example to run and edit, and the problems that use it."""

import importlib
import tomllib

from scripts.site import assets, figures
from scripts.site.catalogue import Catalogue
from scripts.site.listings import Listings
from scripts.site.page import Page
from scripts.site.paths import PACKAGE
from solutions.judge.wording import FAILURES, VERDICT_NAMES
from solutions.problems import all_problems
from solutions.replay.encoding import Encoder

EXAMPLES = PACKAGE / "techniques"


def make(page: Page, catalogue: Catalogue) -> None:
    lesson = Lesson(page)
    sources = [*EXAMPLES.glob("*.py"), *lesson.folder.glob("*.*")]
    text = page.remember(catalogue.tools_key + assets.digest_files(sources), lesson.expand)
    setup = {
        "key": f"technique-{page.name}",
        "root": page.root,
        "python": catalogue.python,
        "failures": {
            status: [page.say(VERDICT_NAMES[status]), page.say(sentence)]
            for status, sentence in FAILURES.items()
        },
    }
    script = page.link(catalogue.scripts["technique"])
    problems = all_problems()
    page.content.markdown = page.render(
        "technique.md",
        lesson=text,
        script=page.embed(page.render("technique_script.html", setup=setup, script=script)),
        tagged=[problem for problem in problems if page.name in problem.tags],
        problems=problems,
    )


class Lesson:
    """The macros that a technique's page may call."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.folder = EXAMPLES / page.name.replace("-", "_")
        self.package = f"solutions.techniques.{self.folder.name}"
        self.input_file = self.folder / "input.txt"
        korean = tomllib.loads((self.folder / "comments.toml").read_text("utf-8"))
        self.listings = Listings(page, self.folder, korean, "example")

    def expand(self) -> str:
        return self.page.expand({"figure": self.figure, "code": self.code, "program": self.program})

    def figure(self, name: str, caption: str) -> str:
        """The panels from the function of this name in `figures.py`."""
        panels = getattr(importlib.import_module(f"{self.package}.figures"), name)()
        encoder = Encoder(self.page.language, origin=0)
        chunk = encoder.chunk([encoder.frame(scene, step) for scene, step in panels], "done")
        return self.page.embed(figures.figure(chunk, range(len(panels)), caption))

    def code(self, *names: str) -> str:
        return self.page.embed(self.listings.excerpt("example", names))

    def program(self) -> str:
        """The whole example with its input and output, to run and to edit."""
        text = self.input_file.read_text("utf-8")
        html = self.page.render(
            "technique_program.html",
            listing=self.listings.whole("example", with_ports=False),
            input=text,
            output=importlib.import_module(f"{self.package}.example").solve(text),
        )
        return self.page.embed(html)
