"""`.venv`, with the pinned requirements and this checkout installed in it."""

import hashlib
import os
import re
import shutil
import sys
from pathlib import Path

from scripts.setup.interpreter import PREFERRED, choose_python, installed_preferred
from scripts.setup.steps import SetupError, announce, output_of, succeeds
from scripts.site.paths import ROOT

VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = BIN / ("python.exe" if sys.platform == "win32" else "python")
STAMP = VENV / "gridbook.stamp"
MODULES = "hatchling, hypothesis, material, mkdocs.commands.build, mypy, playwright, pytest, xdist"
PROGRAMS = ("gridbook", "mkdocs", "mypy", "pytest", "ruff")


def ensure_venv() -> None:
    if _can_stay():
        if STAMP.is_file() and STAMP.read_text() == _fingerprint():
            return
        _install()
        if _is_whole():
            STAMP.write_text(_fingerprint())
            return
    _create()
    _install()
    STAMP.write_text(_fingerprint())


def _can_stay() -> bool:
    version = output_of(PYTHON, "-c", "import sys, pip; print('%d.%d' % sys.version_info[:2])")
    if version is None or _was_moved():
        return False
    return version == PREFERRED or installed_preferred() is None


def _was_moved() -> bool:
    """Every script in a virtual environment names its Python by an absolute path."""
    pip = shutil.which("pip", path=BIN)
    here = rb"""[!"' ]""" + re.escape(os.fsencode(BIN))
    return pip is None or not re.search(here, Path(pip).read_bytes(), re.IGNORECASE)


def _is_whole() -> bool:
    """pip takes a damaged package for an installed one."""
    has_programs = all(shutil.which(program, path=BIN) for program in PROGRAMS)
    return has_programs and output_of(PYTHON, "-c", f"import {MODULES}") is not None


def _fingerprint() -> str:
    """What is asked for and what is there: a change to either calls for an install."""
    folders = (BIN, *_site_packages(VENV))
    names = {path.name for folder in folders for path in folder.iterdir()} - {"__pycache__"}
    wanted = [(ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml")]
    return hashlib.sha256(repr((wanted, sorted(names))).encode()).hexdigest()


def _create() -> None:
    python = choose_python()
    announce(f"Creating {VENV.name} with {python}...")
    if not succeeds(python, "-m", "venv", "--clear", VENV):
        raise SetupError(
            f"Could not create {VENV.name}: Python needs its venv module "
            "(python3-venv on Debian and Ubuntu) and the right to write here."
        )


def _install() -> None:
    announce("Installing the Python packages...")
    STAMP.unlink(missing_ok=True)
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not (
        succeeds(*pip, "--requirement", "requirements.txt")
        and succeeds(*pip, "--no-deps", "--no-build-isolation", "--editable", ".")
    ):
        raise SetupError(
            "pip could not install the packages (see above): check the network, "
            f"or delete {VENV.name} and try again."
        )
    link_by_relative_path(VENV, ROOT)


def link_by_relative_path(venv: Path, checkout: Path) -> None:
    """The editable install names the checkout in UTF-8, but Python before 3.12.4 reads that in
    the locale's encoding, and under CP949 a path with Hangul in it keeps Python from starting."""
    for folder in _site_packages(venv):
        for link in folder.glob("*gridbook.pth"):
            link.write_text(os.path.relpath(checkout, folder), encoding="ascii")


def _site_packages(venv: Path) -> list[Path]:
    return [*venv.glob("lib/*/site-packages"), *venv.glob("Lib/site-packages")]
