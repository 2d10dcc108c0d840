"""How the build grows: the project as it is, and with every problem copied ten times."""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from scripts.bench.tables import print_table
from scripts.site.archives import folder_of
from scripts.site.paths import ROOT
from solutions.problems import all_problems
from solutions.problems.model import Problem

TIMES = 10
FOLDERS = ("docs", "scripts", "solutions")
FILES = ("LICENSE", "mkdocs.yml", "package-lock.json", "tsconfig.json")


def copy_project(project: Path) -> None:
    """What a build reads, with no cache."""
    for name in FOLDERS:
        shutil.copytree(ROOT / name, project / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in FILES:
        shutil.copy(ROOT / name, project)
    (project / "node_modules").symlink_to(ROOT / "node_modules", target_is_directory=True)


def _add_twin(project: Path, problem: Problem, number: int) -> None:
    folder = folder_of(problem)
    twin = project / folder.relative_to(ROOT).with_name(f"{folder.name}_{number}")
    shutil.copytree(project / folder.relative_to(ROOT), twin)
    for path in twin.rglob("*.py"):
        source = path.read_text("utf-8").replace(problem.package, f"{problem.package}_{number}")
        path.write_text(source, "utf-8")
    manifest = (twin / "problem.toml").read_text("utf-8")
    (twin / "problem.toml").write_text(
        manifest.replace("\nnumber = ", f"\nnumber = {number}00"), "utf-8"
    )
    for page in list(project.glob(f"docs/problems/{problem.slug}.*")):
        shutil.copy(page, page.with_name(page.name.replace(".", f"-{number}.", 1)))


def _seconds(project: Path, *command: str) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", *command], cwd=project, check=True, capture_output=True)
    return time.perf_counter() - started


def _row(problems: Sequence[Problem], copies: int) -> list[object]:
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder)
        copy_project(project)
        for problem in problems:
            for number in range(1, copies):
                _add_twin(project, problem, number)
        cold = _seconds(project, "mkdocs", "build")
        remembered = set(project.glob(".cache/pages/*"))
        with (project / f"docs/problems/{problems[0].slug}.md").open("a") as page:
            page.write("\nAn edit.\n")
        again = _seconds(project, "mkdocs", "build")
        redone = len(set(project.glob(".cache/pages/*")) - remembered)
    return [len(problems) * copies, f"{cold:.0f} s", f"{again:.0f} s", redone]


def report() -> None:
    header = ["Problems", "First build", "After editing one page", "Pages generated again"]
    print_table("Build time", header, (_row(all_problems(), copies) for copies in (1, TIMES)))
