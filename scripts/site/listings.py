"""A folder's programs for one page: in a tab for each language, with comments in the page's."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path

from markupsafe import Markup

from scripts.site import code, comments, excerpts
from scripts.site.page import Page

SOLVER = "solver.py"
PORTS = {"Main.java": "Java", "main.cpp": "C++"}
CONTEXT_LINES = 2


class Listings:
    def __init__(self, page: Page, folder: Path, korean: Mapping[str, str], ported: str) -> None:
        """`korean` translates the comments. Any Java and C++ are ports of the module `ported`."""
        self.page, self.folder, self.korean, self.ported = page, folder, korean, ported
        self.tab_sets = 0

    def whole(self, module: str, with_ports: bool = True) -> str:
        files = self._files(module) if with_ports else [f"{module}.py"]
        return self._shown({it: code.highlighted(self._source(it), it, whole=True) for it in files})

    def excerpt(self, module: str, names: Sequence[str]) -> str:
        python, *ports = self._files(module)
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
        name = self.folder.name.replace("_", "-")
        return self.page.render("tabs.html", tabs=tabs, name=f"{name}-{self.tab_sets}")

    def _files(self, module: str) -> list[str]:
        ports = PORTS if module == self.ported else ()
        return [f"{module}.py", *(file for file in ports if (self.folder / file).exists())]

    def _shown(self, listings: dict[str, str]) -> str:
        if len(listings) == 1:
            return "".join(listings.values())
        return self.tabbed({PORTS.get(file, "Python"): Markup(it) for file, it in listings.items()})

    def _source(self, file: str) -> str:
        return self._localised((self.folder / file).read_text("utf-8"), file)

    def _localised(self, source: str, file: str) -> str:
        if self.page.language == "en":
            return source
        return comments.translated(source, file, self.korean)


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
