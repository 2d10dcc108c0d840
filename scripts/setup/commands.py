"""The commands of dev.py."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial

from scripts.setup.environment import BIN, PYTHON, VENV, ensure_venv
from scripts.setup.node import NODE_BIN, ensure_node_modules
from scripts.setup.steps import SetupError, announce
from scripts.site.paths import ROOT

MOST_TEST_WORKERS = 6  # each drives a browser
LINTERS = ("ruff check", "ruff format --check", "mypy", "tsc", "biome check")
INTERRUPTED = 130


def _module(*words: str) -> int:
    """Become `python -m ...`, so that signals reach the tool itself. Windows can only call it."""
    command = [str(PYTHON), "-m", *words]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    return subprocess.call(command)


def _test(*arguments: str) -> int:
    if failure := subprocess.call([PYTHON, "-m", "scripts.browsers"]):
        return failure
    workers = min(max(os.cpu_count() or 1, 2), MOST_TEST_WORKERS)
    return _module("pytest", f"--numprocesses={workers}", "--dist=loadgroup", *arguments)


def _lint(*arguments: str) -> int:
    if arguments:
        announce("lint takes no arguments, since its tools do not share any.")
        return 2
    failed = []
    for linter in LINTERS:
        announce(f"== {linter}")
        program, *options = linter.split()
        if subprocess.call([shutil.which(program) or program, *options]):
            failed.append(linter)
    announce(f"Failed: {', '.join(failed)}." if failed else "All checks passed.")
    return 1 if failed else 0


COMMANDS: dict[str, Callable[..., int]] = {
    "serve": partial(_module, "mkdocs", "serve"),
    "test": _test,
    "build": partial(_module, "mkdocs", "build", "--strict"),
    "bench": partial(_module, "scripts.bench"),
    "new": partial(_module, "scripts.authoring.scaffold"),
    "lint": _lint,
}


def perform(name: str, arguments: list[str]) -> int:
    try:
        ensure_node_modules()
        ensure_venv()
        _activate()
        return COMMANDS[name](*arguments)
    except SetupError as error:
        announce(str(error))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def _activate() -> None:
    os.chdir(ROOT)
    os.environ["NO_MKDOCS_2_WARNING"] = "1"  # requirements.txt keeps MkDocs 2 out
    os.environ["VIRTUAL_ENV"] = str(VENV)
    os.environ["PATH"] = os.pathsep.join([str(BIN), str(NODE_BIN), *os.get_exec_path()])
