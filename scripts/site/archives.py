"""Our Python, packed for the page: one archive for the engine, and one for each problem."""

import json
from pathlib import Path

from scripts.site import runtime
from scripts.site.assets import Asset
from scripts.site.paths import PACKAGE, ROOT
from solutions.problems.manifest import PACKED, read_manifest
from solutions.problems.model import Problem

NOT_IN_THE_WORKER = ("cli", "techniques")


def folder_of(problem: Problem) -> Path:
    return PACKAGE / "problems" / problem.package.rpartition(".")[2]


def engine_files() -> list[Path]:
    own = [path for path in PACKAGE.iterdir() if path.name not in (*NOT_IN_THE_WORKER, "problems")]
    nested = [path for folder in own for path in folder.rglob("*.py")]
    shared = [*PACKAGE.glob("*.py"), *PACKAGE.glob("problems/*.py")]
    packed_apart = {*runtime.harness_files(), *runtime.explaining_files()}
    return shared + [path for path in nested if path not in packed_apart]


def engine() -> Asset:
    return runtime.pack("engine", runtime.read(engine_files()))


def of_problem(problem: Problem) -> Asset:
    folder = folder_of(problem)
    home = folder.relative_to(ROOT).as_posix()
    manifest = json.dumps(read_manifest(problem.package) | {"comments": {}}, ensure_ascii=False)
    files = runtime.read(folder.glob("*.py")) | {f"{home}/{PACKED}": manifest.encode()}
    # The slips are made from the solver's text.
    return runtime.pack(problem.slug, files, keep_source=[f"{home}/solver.py"])
