"""One page: its Markdown with the macros expanded, and the HTML that joins it afterwards."""

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from scripts.site import assets
from scripts.site.assets import Asset
from scripts.site.paths import CACHE, DOCS
from solutions.language import Language, Text

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=jinja2.select_autoescape(["html"]),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,  # or an included template would run into the next line
)
TEMPLATES.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
# "{#" opens a Jinja comment, but in a page it gives a heading its id.
PROSE = jinja2.Environment(undefined=jinja2.StrictUndefined, comment_start_string="{##")


@dataclass
class Content:
    markdown: str = ""
    # Figures and code skip Markdown and the search index, which they would only slow down.
    fragments: dict[str, str] = field(default_factory=dict)
    meta: dict[str, Any] = field(default_factory=dict)
    files: list[str] = field(default_factory=list)  # the URLs of the generated files it needs


class Page:
    def __init__(self, path: Path, made_from: Path | None = None) -> None:
        """A page that is `made_from` another's file has none of its own at `path`."""
        self.path = made_from or path
        self.uri = path.relative_to(DOCS).as_posix()
        self.language: Language = "ko" if path.name.endswith(".ko.md") else "en"
        self.name = path.name.partition(".")[0]
        self.folder = path.parent.relative_to(DOCS).as_posix()
        self.content = Content()

    @cached_property
    def source(self) -> str:
        return self.path.read_text("utf-8")

    @property
    def language_root(self) -> str:
        """The relative URL of this language's home page."""
        return "../" * (self.uri.count("/") + (self.name != "index")) or "./"

    @property
    def root(self) -> str:
        """The relative URL of the site's root, so that it works under any prefix."""
        return self.language_root + ("../" if self.language == "ko" else "")

    def say(self, english: str | Text, korean: str = "") -> str:
        return (english if isinstance(english, Text) else Text(english, korean)).into(self.language)

    def link(self, asset: Asset) -> str:
        self.content.files.append(asset["url"])
        return self.root + asset["url"]

    def embed(self, html: str) -> str:
        """A placeholder for the Markdown, which stands for this HTML."""
        placeholder = f"<!--gridbook:{assets.digest(html)}-->"
        self.content.fragments[placeholder] = html
        return f"\n\n{placeholder}\n\n"

    def render(self, template: str, **values: object) -> Markup:
        return Markup(TEMPLATES.get_template(template).render(values, page=self, say=self.say))

    def expand(self, macros: Mapping[str, object], through: str | None = None) -> str:
        """The whole source, or its start up to the end of `through`."""
        try:
            end = self.source.index(through) + len(through) if through else None
            return PROSE.from_string(self.source[:end]).render(macros)
        except Exception as error:
            error.add_note(f"while expanding docs/{self.path.relative_to(DOCS).as_posix()}")
            raise

    def remember(self, key: str, make: Callable[[], str]) -> str:
        """The Markdown from `make`, which runs again only when the page or the key changes."""
        receipt = CACHE / "pages" / f"{assets.digest(self.uri, self.source, key)}.json"
        if receipt.exists():
            self.content = Content(**json.loads(receipt.read_bytes()))
        else:
            self.content.markdown = make()
            assets.write_atomically(receipt, json.dumps(asdict(self.content)).encode())
        return self.content.markdown
