"""Output into a pipe or a file, which has a code page and can close or fill up."""

import errno
import os
import subprocess
import sys

import pytest

from scripts.site.paths import ROOT

# `list` is made to do something else, in a process with real streams of its own.
GRIDBOOK = """
import sys
from solutions.cli import main
def command(*_):
    {body}
    return 0
main.COMMANDS["list"] = command
sys.exit(main.main(["list", "--lang", "en"]))
"""


def gridbook(body, stdout=subprocess.PIPE, **variables):
    argv = [sys.executable, "-c", GRIDBOOK.format(body=body)]
    environment = os.environ | variables
    return subprocess.run(argv, cwd=ROOT, env=environment, stdout=stdout, stderr=subprocess.PIPE)


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [
        ("cp949", r"칸 (1, 2) -1 1-3 → \U0001f988"),
        ("cp1252", "\\uce78 (1,\xa02) -1 1–3 \\u2192 \\U0001f988"),
        ("utf-8", "칸 (1,\xa02) −1 1–3 → 🦈"),
    ],
)
def test_a_sign_that_the_code_page_lacks_keeps_its_meaning(encoding, shown):
    text = ascii("칸 (1,\xa02) −1 1–3 → 🦈")
    body = f"sys.stdout.write({text}); sys.stderr.write({text})"
    result = gridbook(body, PYTHONIOENCODING=encoding)
    assert result.stdout.decode(encoding) == result.stderr.decode(encoding) == shown


def test_a_closed_pipe_ends_it_quietly():
    read_end, write_end = os.pipe()
    os.close(read_end)
    with open(write_end, "wb") as closed:
        result = gridbook("print(1)", stdout=closed)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("platform", "number", "status", "message"),
    [
        ("win32", errno.EINVAL, 0, b""),
        ("linux", errno.EINVAL, 2, b"error: why"),
        ("win32", errno.ENOSPC, 2, b"error: why"),
    ],
)
def test_only_windows_calls_a_closed_pipe_an_invalid_argument(platform, number, status, message):
    result = gridbook(f"sys.platform = {platform!r}; raise OSError({number}, 'why')")
    assert (result.returncode, result.stderr.strip()) == (status, message)


def test_a_failure_elsewhere_names_its_file_and_keeps_what_was_printed():
    result = gridbook(f"print(1); raise OSError({errno.ENOSPC}, 'why', 'a.txt')")
    assert (result.returncode, result.stdout.strip()) == (2, b"1")
    assert result.stderr.strip() == b"error: a.txt: why"
