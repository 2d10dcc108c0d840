"""What all pages share in one build."""

from functools import cached_property
from pathlib import Path

from scripts.site import archives, assets, cpp, figures, runtime
from scripts.site.bundle import build_scripts
from scripts.site.paths import DOCS
from solutions.language import Text
from solutions.problems import all_problems
from solutions.problems.model import Problem

TECHNIQUES = DOCS / "techniques"


class Catalogue:
    def __init__(self, judge_url: str) -> None:
        self.judge_url = judge_url
        self.scripts = build_scripts()
        self.engine = archives.engine()
        self.python = runtime.setup(self.scripts, [])
        self.cpp = cpp.setup(self.scripts)

    @cached_property
    def techniques(self) -> dict[str, Text]:
        """The title of each technique page, by its tag, in the order the course needs them."""
        pages = sorted(path.stem for path in TECHNIQUES.glob("*.md") if "." not in path.stem)
        needed = [problem.tags[0] for problem in all_problems()]
        tags = [tag for tag in dict.fromkeys(needed + pages) if tag in pages]
        return {
            tag: Text(_title(TECHNIQUES / f"{tag}.md"), _title(TECHNIQUES / f"{tag}.ko.md"))
            for tag in tags
        }

    @cached_property
    def tools_key(self) -> str:
        """Changes when anything changes that all pages are made with."""
        here = Path(__file__).parent
        tools = [*here.glob("*.*"), *here.glob("templates/*"), *archives.engine_files()]
        return assets.digest_files([*tools, figures.renderer()])

    def key_of(self, problem: Problem) -> str:
        folder = archives.folder_of(problem)
        return self.tools_key + assets.digest_files(filter(Path.is_file, folder.iterdir()))


def _title(path: Path) -> str:
    return path.read_text("utf-8").partition("\n")[0].removeprefix("# ")
