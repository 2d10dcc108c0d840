"""A verdict on C++ in the page, once the compiler is kept, against a compile by `g++`."""

import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from playwright.sync_api import Page, expect

from scripts.bench.pages import opened_site
from scripts.bench.tables import against, print_table
from scripts.site.archives import folder_of
from solutions.problems.model import Problem

TARGET = 10
TYPING_MS = 3000
PATIENCE_MS = 600_000
TIME_VERDICT = """async () => {
    const find = (id) => document.querySelector(`[data-testid=${id}]`);
    const started = performance.now();
    find("judge").click();
    do await new Promise((tick) => setTimeout(tick, 10));
    while (!find("stop").disabled);
    return [(performance.now() - started) / 1000, find("verdict").dataset.verdict];
}"""


def _native_seconds(source: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "main.cpp").write_text(source, "utf-8")
        started = time.perf_counter()
        subprocess.run(["g++", "-O2", "-std=gnu++17", "main.cpp"], cwd=folder, check=True)
        return time.perf_counter() - started


def _measure(page: Page, source: str) -> list[str]:
    page.get_by_test_id("code").get_by_role("textbox").press("ControlOrMeta+a")
    page.keyboard.insert_text(source)
    page.wait_for_timeout(TYPING_MS)
    native = _native_seconds(source)
    seconds, verdict = page.evaluate(TIME_VERDICT)
    ratio = against(seconds / native, TARGET) if verdict == "accepted" else f"{verdict} MISSED"
    return [f"{seconds:.1f} / {native:.2f}", ratio]


def _rows(page: Page, url: str, problems: Sequence[Problem]) -> Iterator[list[str]]:
    for problem in problems:
        source = (folder_of(problem) / "main.cpp").read_text("utf-8")
        page.goto(f"{url}problems/{problem.slug}/")
        page.get_by_test_id("tab-check").click()
        page.get_by_test_id("language").select_option("cpp")
        expect(page.get_by_test_id("compiler")).to_contain_text("Ready.", timeout=PATIENCE_MS)
        first = _measure(page, source)
        yield [problem.slug, *first, *_measure(page, f"{source}// edited\n")]


def report(problems: Sequence[Problem]) -> None:
    if shutil.which("g++") is None:
        print("\nThere is no g++, so C++ in the page is not measured.")
        return
    title = f"Seconds to accept main.cpp in the page / for g++ to compile it (target {TARGET})"
    header = ["Problem", "A page's first check", "Ratio", "After an edit", "Ratio"]
    with opened_site() as (browser, url, _), browser.new_page() as page:
        print_table(title, header, _rows(page, url, problems))
