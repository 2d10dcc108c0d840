"""How long the page takes to answer each problem's slowest input, once Python is up."""

from collections.abc import Sequence

from playwright.sync_api import Browser, Page

from scripts.bench.pages import opened_site
from scripts.bench.tables import against, print_table
from solutions.problems.model import Problem

TARGET_SECONDS = 2
TIME_ANSWER = """async (text) => {
    const find = (id) => document.querySelector(`[data-testid=${id}]`);
    const tick = () => new Promise((done) => setTimeout(done, 5));
    find("input").value = text;
    find("input").dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);  // a reader sees the input before pressing Run
    await tick();
    const started = performance.now();
    find("run").click();
    do await tick();
    while (!find("output").textContent && !find("error").textContent);
    if (find("error").textContent) throw new Error(find("error").textContent);
    return (performance.now() - started) / 1000;
}"""


def _seconds(page: Page, url: str, problem: Problem, text: str) -> float:
    """In a fresh page, so that the replay of the last input is not still being recorded."""
    page.goto(f"{url}problems/{problem.slug}/")
    page.evaluate(TIME_ANSWER, problem.examples[0].input)
    page.locator("[data-testid=stop]:disabled").first.wait_for(state="attached")
    seconds: float = page.evaluate(TIME_ANSWER, text)
    return seconds


def _row(browser: Browser, url: str, problem: Problem) -> list[object]:
    with browser.new_page() as page:
        inputs = map(problem.format.write, problem.slowest())
        slowest = max(_seconds(page, url, problem, text) for text in inputs)
    return [problem.slug, against(slowest, TARGET_SECONDS)]


def report(problems: Sequence[Problem]) -> None:
    with opened_site() as (browser, url, _):
        title = f"Seconds to the page's answer on the slowest input (target {TARGET_SECONDS})"
        print_table(title, ["Problem", "Seconds"], (_row(browser, url, it) for it in problems))
