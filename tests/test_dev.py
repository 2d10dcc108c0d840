"""dev.py, run as a newcomer runs it, on machines that lack one thing or another."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from scripts.setup import interpreter
from scripts.setup.environment import link_by_relative_path
from scripts.setup.node import matches_lock
from scripts.site.paths import ROOT
from tests.support.snapshot import snapshot

DEV = ROOT / "scripts" / "dev.py"


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, encoding="utf-8")


@pytest.fixture
def put_on_path(tmp_path, monkeypatch):
    """Empties PATH, and returns a function that adds a shell script to it."""
    if sys.platform == "win32":
        pytest.skip("the stand-in programs are shell scripts")
    monkeypatch.setenv("PATH", str(tmp_path))

    def put_on_path(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\nPATH={os.defpath}\n{script}\n")
        (tmp_path / name).chmod(0o755)

    return put_on_path


@pytest.mark.parametrize(("arguments", "code"), [(["--help"], 0), ([], 2), (["tset"], 2)])
def test_usage(arguments, code):
    result = python(DEV, *arguments)
    assert result.returncode == code
    assert "usage:" in result.stdout + result.stderr


def test_an_old_python_gets_one_sentence():
    pretend = "import runpy, sys; sys.version_info = (3, 9, 1)"
    result = python("-c", f"{pretend}; runpy.run_path(sys.argv[1], run_name='__main__')", DEV)
    assert result.returncode == 1
    assert result.stderr == "Gridbook needs Python 3.11 or newer, and this is 3.9.\n"


@pytest.mark.parametrize(
    ("node", "cause"), [(None, "no `node`"), ("v18.19.0", "is v18.19.0"), ("v20.0.0", "no `npm`")]
)
def test_a_missing_prerequisite_gets_one_sentence(put_on_path, node, cause):
    if node:
        put_on_path("node", f"echo {node}")
    result = python(DEV, "serve")
    assert result.returncode == 1
    (sentence,) = result.stderr.splitlines()
    assert "Node.js 20 or newer" in sentence
    assert cause in sentence


def test_python_314_comes_from_path_then_uv_then_conda_forge(put_on_path, tmp_path, monkeypatch):
    conda = tmp_path / ".python" / "bin" / "python"
    monkeypatch.setattr(interpreter, "CONDA_PREFIX", conda.parents[1])
    monkeypatch.setattr(interpreter, "CONDA_PYTHON", conda)
    put_on_path("old", "echo 3.11 /old")
    monkeypatch.setattr(sys, "executable", str(tmp_path / "old"))
    monkeypatch.setattr(sys, "_base_executable", "/old")

    put_on_path("python3.14", "exit 127")  # a pyenv shim for a version that is not active
    put_on_path("uv", "exit 2")
    put_on_path("micromamba", "exit 1")
    assert str(interpreter.choose_python()) == "/old"

    put_on_path("forged", "echo 3.14 /from/conda")
    put_on_path("micromamba", f"mkdir -p {conda.parent}; cp {tmp_path / 'forged'} {conda}")
    assert str(interpreter.choose_python()) == "/from/conda"

    conda.unlink()
    put_on_path("uv", "echo 3.14 /from/uv")
    assert str(interpreter.choose_python()) == "/from/uv"

    put_on_path("python3.14", "echo 3.14 /from/the path")
    assert str(interpreter.choose_python()) == "/from/the path"


def test_node_modules_are_kept_only_while_they_match_the_lock(tmp_path):
    def write(name, **packages):
        listed = {f"node_modules/{name}": package for name, package in packages.items()}
        (tmp_path / name).write_text(json.dumps({"packages": {"": {}, **listed}}))

    (tmp_path / "node_modules" / "a").mkdir(parents=True)
    write("package-lock.json", a={"version": "2"}, other_os={"version": "1", "optional": True})
    assert not matches_lock(tmp_path)
    write("node_modules/.package-lock.json", a={"version": "1"})
    assert not matches_lock(tmp_path)
    write("node_modules/.package-lock.json", a={"version": "2"})
    assert matches_lock(tmp_path)
    (tmp_path / "node_modules" / "a").rmdir()
    assert not matches_lock(tmp_path)


def test_the_link_to_a_checkout_with_a_korean_path_reads_alike_in_any_locale(tmp_path):
    checkout = tmp_path / "바탕 화면"
    packages = checkout / ".venv" / "Lib" / "site-packages"
    packages.mkdir(parents=True)
    (checkout / "in_the_checkout.py").write_text("print('found')")
    link = packages / "_gridbook.pth"
    link.write_text(str(checkout), encoding="utf-8")
    link_by_relative_path(checkout / ".venv", checkout)
    assert link.read_bytes().isascii()
    start = "import site, sys; site.addsitedir(sys.argv[1]); import in_the_checkout"
    assert python("-c", start, packages).stdout == "found\n"


@pytest.mark.install
def test_a_fresh_clone_sets_itself_up_once_and_mends_what_breaks(tmp_path):
    def pytest_version(checkout):
        result = python(checkout / "scripts" / "dev.py", "test", "--version")
        assert result.returncode == 0, result.stderr
        assert "pytest " in result.stdout + result.stderr
        return result.stderr

    first, moved = tmp_path / "a clone", tmp_path / "옮긴 clone"
    subprocess.run(["git", "clone", "--quiet", snapshot(tmp_path), first], check=True)
    (first / ".venv").mkdir()  # as an interrupted run leaves it
    assert "Installing the npm packages" in pytest_version(first)
    assert "Installing" not in pytest_version(first)

    shutil.rmtree(next((first / ".venv").rglob("site-packages/xdist")))
    assert "Creating .venv" in pytest_version(first)

    first.rename(moved)
    assert "Creating .venv" in pytest_version(moved)
    (link,) = (moved / ".venv").glob("[Ll]ib/**/*gridbook*.pth")
    assert link.read_bytes().isascii()
    gridbook = shutil.which("gridbook", path=next((moved / ".venv").glob("*/activate")).parent)
    assert "castle-defense" in subprocess.check_output([gridbook, "list"], encoding="utf-8")
