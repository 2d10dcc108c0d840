"""The rules of the layout that no linter knows."""

import ast
import re
import sys
from graphlib import TopologicalSorter

from scripts.site.archives import folder_of
from scripts.site.paths import PACKAGE, ROOT, WEB
from solutions.problems import all_problems

# A part may import from its own layer and from those before it.
LAYERS = [
    {"language"},
    {"grid"},
    {"replay"},
    {"formats"},
    {"problems", "techniques"},
    {"judge"},
    {"cli", "browser"},
]
LAYER_OF = {part: rank for rank, parts in enumerate(LAYERS) for part in parts}
THE_ONE_LIBRARY = (PACKAGE / "formats/reading/decoding.py", "chardet")


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_run_one_way_and_need_only_the_standard_library():
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for top, *rest in (name.split(".") for name in imports(path)):
            if top == "solutions":
                assert LAYER_OF[rest[0]] <= LAYER_OF[part], (path, rest)
            elif (path, top) != THE_ONE_LIBRARY:
                assert top in sys.stdlib_module_names, (path, top)


def test_no_script_imports_in_a_cycle_and_the_checker_needs_no_runner():
    """Imports of types and imports on demand count too."""
    specifier = re.compile(r'(?:\bfrom |\bimport[ (]\s*)"(\.[^"]+)"')
    graph = {
        path: {
            (path.parent / name).resolve() for name in specifier.findall(path.read_text("utf-8"))
        }
        for path in WEB.rglob("*.ts")
    }
    needs = {}
    for path in TopologicalSorter(graph).static_order():  # raises CycleError, naming the files
        needs[path] = graph[path].union(*(needs[other] for other in graph[path]))
    assert WEB / "checker/findings.ts" in needs[WEB / "entries/problem.ts"]
    assert [it for it in needs[WEB / "entries/mock.ts"] if it.parent.name == "runner"] == []


def test_no_source_outside_its_folder_names_a_problem():
    endings = (".py", ".ts", ".html", ".md")
    sources = [
        p for top in (PACKAGE, ROOT / "scripts") for p in top.rglob("*") if p.suffix in endings
    ]
    texts = {path: path.read_text("utf-8") for path in sources}
    for problem in all_problems():
        folder = folder_of(problem)
        number = rf"\b{problem.number}\b|" if problem.number else ""
        name = re.compile(rf"{number}[\"']{problem.slug}[\"']|problems[./]{folder.name}\b")
        outside = [path for path in texts if folder not in path.parents]
        assert [path for path in outside if name.search(texts[path])] == []
