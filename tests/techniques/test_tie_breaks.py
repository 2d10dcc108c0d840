"""The reading room, against the clauses applied one at a time."""

import random
import shutil
import subprocess
from pathlib import Path

import pytest

from scripts.site.technique_page import EXAMPLES
from solutions.grid import distance, find
from solutions.techniques.tie_breaks import example
from tests.support.tools import require

FOLDER = EXAMPLES / "tie_breaks"


def rooms(count):
    rng = random.Random(1)
    yield from (["PP"], ["..", ".."], (FOLDER / "input.txt").read_text("utf-8").split())
    for _ in range(count):
        columns = rng.randint(1, 6)
        yield ["".join(rng.choices("...P", k=columns)) for _ in range(rng.randint(1, 6))]


def sieved(room):
    """The free seats, in the order in which the three clauses pick them off."""
    people, free = find(room, "P"), find(room, ".")
    gaps = {seat: min((distance(seat, it) for it in people), default=0) for seat in free}
    while gaps:
        farthest = [seat for seat, gap in gaps.items() if gap == max(gaps.values())]
        row = max(r for r, _ in farthest)
        seat = row, min(c for r, c in farthest if r == row)
        del gaps[seat]
        yield str(seat)


def expected(room):
    order = list(sieved(room))
    return f"{order[0]} {order[0]}\n{order[-1]}\n{' '.join(order[:5])}" if order else "-1"


def test_the_key_and_the_scan_agree_with_a_sieve():
    for room in rooms(200):
        assert example.solve("\n".join(room)) == expected(room)


def built_java(folder):
    javac = Path(require("javac")).resolve()
    subprocess.run([javac, "-d", folder, FOLDER / "Main.java"], check=True)
    return [shutil.which("java", path=javac.parent), "-cp", folder, "Main"]


def built_cpp(folder):
    program = folder / "main.exe"
    options = ["-std=c++14", "-Wall", "-Werror"]
    subprocess.run([require("g++"), *options, FOLDER / "main.cpp", "-o", program], check=True)
    return [program]


@pytest.mark.parametrize("built", [built_java, built_cpp])
def test_a_port_agrees_too(built, tmp_path):
    command = built(tmp_path)
    for room in rooms(3):
        output = subprocess.check_output(command, input="\n".join(room), text=True)
        assert output.strip() == expected(room)


@pytest.mark.parametrize("language", ["", "ko"])
def test_the_page_shows_each_excerpt_in_three_languages(site, language):
    html = (site / language / "techniques/tie-breaks/index.html").read_text("utf-8")
    for file in ("example.py", "Main.java", "main.cpp"):
        assert html.count(f'"highlight"><span class="filename">{file}<') == 3
    assert ("Largest gap, largest row" in html) == (language != "ko")
