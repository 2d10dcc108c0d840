"""A problem's programs for one page: in a tab for each language, with comments in the page's."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from markupsafe import Markup

from scripts.site import code, comments, excerpts
from scripts.site.archives import folder_of
from scripts.site.page import Page
from solutions.problems.model import Problem

SOLVER = "solver.py"
LANGUAGE_OF = {SOLVER: "Python", "Main.java": "Java", "main.cpp": "C++"}
CONTEXT_LINES = 2


class Listings:
    def __init__(self, page: Page, problem: Problem) -> None:
        self.page = page
        self.problem = problem
        self.tab_sets = 0

    def whole(self, module: str) -> str:
        files = LANGUAGE_OF if module == "solver" else [f"{module}.py"]
        return self._shown({it: code.highlighted(self._source(it), it, whole=True) for it in files})

    def excerpt(self, module: str, names: Sequence[str]) -> str:
        python, *ports = LANGUAGE_OF if module == "solver" else [f"{module}.py"]
        pieces = {python: excerpts.python_excerpt(self._source(python), names)}
        for file in ports:
            pieces[file] = excerpts.braced_excerpt(self._source(file), file, names)
            if not pieces[file]:
                raise LookupError(f"{file} declares none of {', '.join(names)}")
        return self._shown({file: code.highlighted(it, file) for file, it in pieces.items()})

    def diff(self, slipped: str) -> str:
        """What a slip changes in the solver."""
        hunks = list(_hunks(self._source(SOLVER), self._localised(slipped, SOLVER)))
        return self.page.render("diff.html", hunks=hunks)

    def tabbed(self, tabs: dict[str, Markup]) -> str:
        """Choosing a language in one set of tabs chooses it in all."""
        self.tab_sets += 1
        return self.page.render("tabs.html", tabs=tabs, name=f"{self.problem.slug}-{self.tab_sets}")

    def _shown(self, listings: dict[str, str]) -> str:
        if len(listings) == 1:
            return "".join(listings.values())
        return self.tabbed({LANGUAGE_OF[file]: Markup(it) for file, it in listings.items()})

    def _source(self, file: str) -> str:
        return self._localised((folder_of(self.problem) / file).read_text("utf-8"), file)

    def _localised(self, source: str, file: str) -> str:
        if self.page.language == "en":
            return source
        return comments.translated(source, file, self.problem.comments)


def _hunks(right: str, wrong: str) -> Iterator[list[tuple[str, Markup]]]:
    """Each run of changes with the lines around it, as HTML tags and highlighted lines."""
    before, after = (code.spans(source, SOLVER).splitlines() for source in (right, wrong))
    matcher = SequenceMatcher(None, right.splitlines(), wrong.splitlines(), autojunk=False)
    for group in matcher.get_grouped_opcodes(CONTEXT_LINES):
        hunk = []
        for kind, start, end, new_start, new_end in group:
            hunk += [("span" if kind == "equal" else "del", Markup(it)) for it in before[start:end]]
            if kind != "equal":
                hunk += [("ins", Markup(it)) for it in after[new_start:new_end]]
        yield hunk
