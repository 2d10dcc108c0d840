"""Start a problem from a tiny one that already runs: `python3 scripts/dev.py new [NUMBER] SLUG`."""

import argparse
import re
import sys
import tomllib
from pathlib import Path
from string import Template

from scripts.site.paths import DOCS, PACKAGE, ROOT

TEMPLATE = Path(__file__).with_name("template")
SLUG = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")


def scaffold(number: int | None, slug: str) -> dict[Path, str]:
    name, title = slug.replace("-", "_"), slug.replace("-", " ").title()
    origin = 'source = "Codetree"\ntier = "2026 H1"\nexam = "2026 H1 am"\nplace = 1'
    if number:
        origin = f'source = "Baekjoon"\nnumber = {number}\ntier = "Gold V"\nexam = "SW"'
    values = {"origin": origin, "name": name, "title": title, "rules": title.replace(" ", "")}
    files = {}
    for template in sorted(TEMPLATE.iterdir()):
        target = PACKAGE / "problems" / name / template.stem
        if template.stem.startswith("page."):
            target = DOCS / "problems" / template.stem.replace("page", slug, 1)
        files[target] = Template(template.read_text("utf-8")).substitute(values)
    return files


def numbers_in_use() -> set[int]:
    """From the manifests alone, since another problem may be too unfinished to load."""
    paths = PACKAGE.glob("problems/*/problem.toml")
    manifests = (tomllib.loads(path.read_text("utf-8")) for path in paths)
    return {manifest["number"] for manifest in manifests if "number" in manifest}


def next_steps(slug: str) -> str:
    python = "py" if sys.platform == "win32" else "python3"
    return (
        "The guide is docs/manual/adding-a-problem.md.\n"
        f"To see what is missing: {python} scripts/dev.py test tests/problems -k {slug}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py new", description=__doc__)
    parser.add_argument("number", type=int, nargs="?", help="on Baekjoon, if it has one")
    parser.add_argument("slug", help="lower-case words joined by hyphens, such as rolling-dice")
    arguments = parser.parse_args()
    if not SLUG.fullmatch(arguments.slug):
        parser.error(f"{arguments.slug!r} is not lower-case words joined by hyphens")
    files = scaffold(arguments.number, arguments.slug)
    if taken := [path.relative_to(ROOT) for path in files if path.exists()]:
        parser.error(f"{taken[0]} exists already")
    if arguments.number in numbers_in_use():
        parser.error(f"there is a problem {arguments.number} already")
    for path, text in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode())
        print(path.relative_to(ROOT))
    print(f"\n{next_steps(arguments.slug)}")


if __name__ == "__main__":
    main()
