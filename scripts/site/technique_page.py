"""A technique's page: the lesson, its example to run and edit, and the problems that use it."""

import importlib
import tomllib

from markupsafe import Markup

from scripts.site import assets, code, comments, excerpts, figures
from scripts.site.catalogue import Catalogue
from scripts.site.page import Page
from scripts.site.paths import PACKAGE
from solutions.judge.wording import FAILURES, VERDICT_NAMES
from solutions.problems import all_problems
from solutions.replay.encoding import Encoder

EXAMPLES = PACKAGE / "techniques"
PORTS = {"Java": "Main.java", "C++": "main.cpp"}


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
        self.example_file = self.folder / "example.py"
        self.input_file = self.folder / "input.txt"
        self.tab_sets = 0

    def expand(self) -> str:
        return self.page.expand({"figure": self.figure, "code": self.code, "program": self.program})

    def figure(self, name: str, caption: str) -> str:
        """The panels from the function of this name in `figures.py`."""
        panels = getattr(importlib.import_module(f"{self.package}.figures"), name)()
        encoder = Encoder(self.page.language, origin=0)
        chunk = encoder.chunk([encoder.frame(scene, step) for scene, step in panels], "done")
        return self.page.embed(figures.figure(chunk, range(len(panels)), caption))

    def _source(self, file: str) -> str:
        source = (self.folder / file).read_text("utf-8")
        if self.page.language == "en":
            return source
        korean = tomllib.loads((self.folder / "comments.toml").read_text("utf-8"))
        return comments.translated(source, file, korean)

    def code(self, *names: str) -> str:
        """In a tab for each language, if the example has ports beside it."""
        python = self.example_file.name
        listing = code.highlighted(excerpts.python_excerpt(self._source(python), names), python)
        tabs = {"Python": Markup(listing)}
        for label, file in PORTS.items():
            if (self.folder / file).exists():
                excerpt = excerpts.braced_excerpt(self._source(file), file, names)
                tabs[label] = Markup(code.highlighted(excerpt, file))
        if len(tabs) > 1:
            self.tab_sets += 1
            listing = self.page.render("tabs.html", tabs=tabs, name=f"code-{self.tab_sets}")
        return self.page.embed(listing)

    def program(self) -> str:
        """The whole example with its input and output, to run and to edit."""
        source, text = self._source(self.example_file.name), self.input_file.read_text("utf-8")
        html = self.page.render(
            "technique_program.html",
            listing=code.highlighted(source, self.example_file.name, whole=True),
            input=text,
            output=importlib.import_module(f"{self.package}.example").solve(text),
        )
        return self.page.embed(html)
