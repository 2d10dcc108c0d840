"""A contact sheet of a problem's replay, to check by eye. Also prints every step's sentence."""

import argparse
from importlib.resources import files
from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts.browsers import launch_chromium
from scripts.site.figures import draw
from scripts.site.paths import DOCS
from solutions.formats.reading.errors import InputError
from solutions.language import LANGUAGES, Language
from solutions.problems import find_problem
from solutions.replay.recording import Recording

PANELS = 12
NUMBER_BY_STEP = """
.gb-panels .gb-steps .gb-panel .gb-say::before { content: attr(data-step); padding: 0 0.4em; }
"""


def themed_page(body: str, language: Language = "en", dark: bool = False) -> str:
    """A page with the theme's styles and ours, which needs no built site."""
    theme = Path(str(files("material"))) / "templates" / "assets" / "stylesheets"
    sheets = [*sorted(theme.glob("*.css")), *sorted((DOCS / "assets").glob("*.css"))]
    styles = "".join(f"<style>{sheet.read_text(encoding='utf-8')}</style>" for sheet in sheets)
    return (
        f'<!doctype html><html lang="{language}"><meta charset="utf-8"><title>Replay</title>'
        f'{styles}<body data-md-color-scheme="{"slate" if dark else "default"}" '
        'data-md-color-primary="indigo" data-md-color-accent="indigo">'
        f'<main class="md-typeset" style="padding: 16px">{body}</main></body></html>'
    )


def spread(length: int) -> list[int]:
    return sorted({round(n * (length - 1) / (PANELS - 1)) for n in range(PANELS)})


def photograph(html: str, width: int, path: Path) -> None:
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        page = browser.new_page(viewport={"width": width, "height": 200})
        page.set_content(html)
        page.screenshot(path=path, full_page=True)


def step_list(text: str) -> list[int]:
    return [int(step) for step in text.split(",")]


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m scripts.authoring.sheet", description=__doc__)
    parser.add_argument("slug")
    parser.add_argument("out", type=Path, help="the PNG file to write")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--example", type=int, default=0, metavar="N", help="counted from 0")
    source.add_argument("--input", type=Path, metavar="FILE")
    parser.add_argument("--steps", type=step_list, help="such as 0,3,-1; -1 is the last")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument("--width", type=int, default=1280, help="in pixels")
    return parser


def main() -> None:
    parser = make_parser()
    options = parser.parse_args()
    try:
        problem = find_problem(options.slug)
    except LookupError:
        parser.error(f"no problem is called {options.slug}")
    if options.input:
        try:
            data = problem.read(options.input.read_text(encoding="utf-8-sig"))
        except (OSError, UnicodeError, InputError) as error:
            parser.error(f"cannot read {options.input}: {error}")
    elif options.example in range(len(problem.examples)):
        data = problem.read(problem.examples[options.example].input)
    else:
        parser.error(f"the examples are numbered 0 to {len(problem.examples) - 1}")

    chunk = Recording(problem.story(data), options.lang).take()
    length = len(chunk["frames"])
    steps = options.steps or spread(length)
    if any(step not in range(-length, length) for step in steps):
        parser.error(f"the steps are numbered 0 to {length - 1}")
    for index, frame in enumerate(chunk["frames"]):
        print(f"{index:4}  {frame['say']}")
    if chunk["note"]:
        print(chunk["note"])

    figure = draw(chunk, steps)
    body = f"<style>{NUMBER_BY_STEP}</style>{figure}"
    photograph(themed_page(body, options.lang, options.dark), options.width, options.out)


if __name__ == "__main__":
    main()
