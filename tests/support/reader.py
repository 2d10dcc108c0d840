"""Uses a problem's page as a reader does."""

import re

from playwright.sync_api import expect

from scripts.site.archives import folder_of
from solutions.problems import find_problem

expect.set_options(timeout=60_000)

CASTLE = find_problem("castle-defense")
SOLVER = (folder_of(CASTLE) / "solver.py").read_text("utf-8")
SHORT_SIGHTED = SOLVER.replace("range(1, reach + 1)", "range(1, reach)")
CPP_SOLVER = (folder_of(CASTLE) / "main.cpp").read_text("utf-8")
SHORT_SIGHTED_CPP = CPP_SOLVER.replace("distance <= reach", "distance < reach")
SMALL_INPUT = "3 3 1\n1 0 1\n0 1 0\n1 1 0\n"  # its answer is 5
ANYTHING = re.compile(".")


class Reader:
    def __init__(self, page, site_url, within=None):
        self.page, self.site_url, self.within = page, site_url, within or page
        page.set_default_timeout(60_000)

    def __getitem__(self, test_id):
        return self.within.get_by_test_id(test_id)

    def open(self, slug="castle-defense", language=""):
        self.page.goto(f"{self.site_url}{language}problems/{slug}/")
        return self

    def solve(self, slug="castle-defense", language=""):
        self.page.goto(f"{self.site_url}{language}solve/{slug}/")
        return self

    def card(self, slug="castle-defense"):
        """Goes to the home page."""
        self.page.goto(self.site_url)
        return self.page.locator(f"[data-slug={slug}]")

    def button(self, name):
        return self.within.get_by_role("button", name=name, exact=True).first

    def run(self, text=None):
        if text is not None:
            self["input"].fill(text)
        self["run"].click()
        self.wait()

    def wait(self):
        """Until the answer and all of its replay have come, or an error."""
        either = self["output"].or_(self["error"]).filter(has_text=ANYTHING)
        expect(either).to_be_visible()
        expect(self["stop"]).to_be_disabled()

    @property
    def editor(self):
        return self["code"].get_by_role("textbox")

    def write(self, source):
        self["tab-check"].click()
        self.type(source)

    def type(self, source):
        self.editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

    def check(self, source=None):
        if source is not None:
            self.write(source)
        self["judge"].click()
        expect(self["verdict"]).to_have_attribute("data-verdict", ANYTHING, timeout=180_000)
        return self["verdict"].get_attribute("data-verdict")

    def download(self, button):
        with self.page.expect_download() as download:
            button.click()
        return download.value.path().read_text("utf-8")

    def last_step(self):
        self["replay"].get_by_role("slider").press("End")
        return self["replay"]
