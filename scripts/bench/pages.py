"""What a reader waits for on the built site: its scripts, and a counterexample."""

import gzip
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.bench import mutants
from scripts.bench.mutation import mutants as mutants_of
from scripts.bench.tables import against, print_table
from scripts.bench.timing import yardstick
from scripts.browsers import launch_chromium
from scripts.site.archives import folder_of
from scripts.site.paths import ROOT
from solutions.cli.server import static_server
from solutions.problems.model import Problem

SCRIPT_TARGET_KB = 30
COUNTEREXAMPLE_TARGET = 40
PROGRAMS = 7
SETTLING_MS = 3000  # the spare sandbox boots meanwhile
SAVE_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
TIME_CHECK = """async () => {
    const find = (id) => document.querySelector(`[data-testid=${id}]`);
    localStorage.clear();  // or the last counterexample would be tried first
    const started = performance.now();
    find("judge").click();
    while (!find("verdict").textContent) await new Promise((tick) => setTimeout(tick, 5));
    const seconds = (performance.now() - started) / 1000;
    const verdict = find("verdict").textContent;
    find("stop").click();
    return /^(Wrong|Runtime)/.test(verdict) ? seconds : null;
}"""


def _wrong_programs(problem: Problem) -> Iterator[str]:
    """Mutants of the solver that the judge catches; first those that pass the examples."""
    sources = [
        it.source for it in mutants_of((folder_of(problem) / "solver.py").read_text("utf-8"))
    ]
    Random(0).shuffle(sources)
    cases = mutants.judge_cases(problem)
    sources.sort(key=lambda source: mutants.fails(source, cases[: len(problem.examples)]))
    for source in sources:
        if mutants.fails(source, cases):
            yield source + "\nprint(solve(open(0).read()))"


def _time_check(page: Page, source: str) -> float | None:
    """None for a verdict without a counterexample, such as a time-out."""
    page.get_by_test_id("code").get_by_role("textbox").press("ControlOrMeta+a")
    page.keyboard.insert_text(source)
    seconds: float | None = page.evaluate(TIME_CHECK)
    page.wait_for_timeout(SETTLING_MS / 3)
    return seconds


def _counterexample_row(browser: Browser, url: str, problem: Problem) -> list[object]:
    with browser.new_page() as page:
        page.goto(f"{url}problems/{problem.slug}/")
        page.get_by_test_id("tab-check").click()
        _time_check(page, "print(-2)")
        page.wait_for_timeout(SETTLING_MS)
        timings = (_time_check(page, source) for source in _wrong_programs(problem))
        seconds = list(islice(filter(None, timings), PROGRAMS))
    unit = yardstick()
    typical = against(median(seconds) / unit, COUNTEREXAMPLE_TARGET)
    return [problem.slug, typical, f"{max(seconds) / unit:.0f}"]


def _script_kilobytes(browser: Browser, url: str, site: Path, problem: Problem) -> float:
    """Under Save-Data the page loads only what it needs before it is touched."""
    with browser.new_page() as page:
        page.add_init_script(SAVE_DATA)
        page.goto(f"{url}problems/{problem.slug}/", wait_until="networkidle")
        loaded = page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    ours = [it.removeprefix(url) for it in loaded if "/gridbook/" in it and it.endswith(".js")]
    return sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in ours) / 1000


@contextmanager
def opened_site() -> Iterator[tuple[Browser, str, Path]]:
    """A browser, and the address and the folder of a fresh build."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build = [sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", folder]
        subprocess.run(build, cwd=ROOT, check=True)
        with static_server(Path(folder)) as url, launch_chromium(playwright) as browser:
            yield browser, url, Path(folder)


def report(problems: Sequence[Problem]) -> None:
    with opened_site() as (browser, url, site):
        size = _script_kilobytes(browser, url, site, problems[0])
        row = [against(size, SCRIPT_TARGET_KB), SCRIPT_TARGET_KB]
        print_table("Script before the first touch", ["kB, gzipped", "Target"], [row])
        if mutants.AVAILABLE:
            title = f"Yardsticks to a counterexample (target {COUNTEREXAMPLE_TARGET})"
            rows = (_counterexample_row(browser, url, problem) for problem in problems)
            print_table(title, ["Problem", "Median", "Slowest"], rows)
