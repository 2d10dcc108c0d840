"""The home page, and the ways from it to a problem."""

import json
import re

import pytest
from playwright.sync_api import expect

from solutions.problems import all_problems, newest_first
from tests.support.axe import OVERFLOW, violations

PHONE = {"width": 390, "height": 664}
RELEASED_ANCHORS = {
    "": ("learn-grid-problems-by-watching-them", "problems-from-easy-to-hard"),
    "ko/": ("눈으로-보며-익히는-격자-문제", "쉬운-문제부터-차례대로"),
}


def shown(page):
    return page.locator(".gb-card:visible").evaluate_all("all => all.map(it => it.dataset.slug)")


def slugs(problems):
    return [problem.slug for problem in problems]


def choose(page, name, label):
    page.get_by_role("combobox", name=name).select_option(label=label)


def record(page, slug, progress, help=None):
    fields = {f"gridbook:1:progress:{slug}": progress}
    if help:
        passed = {"began": 1, "on": "2026-04-01", "seconds": 60, "language": "java", "help": help}
        fields[f"gridbook:1:passes:{slug}"] = json.dumps([passed])
    page.evaluate("fields => { Object.assign(localStorage, fields) }", fields)
    page.reload()


@pytest.mark.parametrize(
    ("language", "exam", "scheme"),
    [("", "Samsung's SW competency test", "light"), ("ko/", "삼성 SW 역량테스트", "dark")],
)
def test_a_phones_first_screen_names_the_exam_and_the_ways_in(reader, language, exam, scheme):
    page = reader.page
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme=scheme)
    page.goto(reader.site_url + language)
    expect(page.locator("h1")).to_contain_text(exam)
    expect(page.locator(".gb-lead")).to_contain_text(re.compile(r"Python, C\+\+.*Java"))
    ways = page.locator(".gb-way").all()
    for way in ways:
        expect(way).to_be_in_viewport(ratio=1)
    assert [way.evaluate("link => link.href") for way in ways] == [
        reader.site_url + language + path for path in ("solve/robot-vacuum/", "plan/", "mock/")
    ]
    record(page, "adult-shark", "passed", "read")
    page.get_by_role("checkbox", name=re.compile("spoilers|스포일러")).check()
    assert (violations(page), page.evaluate(OVERFLOW)) == ([], 0)
    page.locator(".gb-aside a[href$='exam/']").click()
    expect(page.locator(".admonition")).to_contain_text(re.compile("your own notice|안내문"))
    assert (violations(page), page.evaluate(OVERFLOW)) == ([], 0)


def test_the_list_is_by_sitting_and_can_be_filtered_and_reordered(reader):
    page, card = reader.page, reader.card("adult-shark")
    assert shown(page) == slugs(newest_first())
    sitting = page.locator(".gb-sitting", has=card)
    expect(sitting.get_by_role("heading")).to_have_text("2020 H1 afternoon")
    expect(card).to_contain_text("2020 H1 afternoon, problem 1 · Baekjoon 19237 · Gold I")
    expect(card).to_contain_text("Also known as 어른 상어, 승자독식 모노폴리")
    expect(page.locator(".gb-tag:visible")).to_have_count(0)
    page.get_by_label("Show techniques").check()
    expect(card.get_by_role("link", name="Simultaneous updates")).to_be_visible()

    choose(page, "Technique", "Backtracking")
    choose(page, "Tier", "Gold III")
    wanted = [p for p in newest_first() if "backtracking" in p.tags and p.tier == "Gold III"]
    assert shown(page) == slugs(wanted) != []
    expect(sitting).to_be_hidden()
    choose(page, "Progress", "Passed")
    expect(page.get_by_text("No problem fits")).to_be_visible()
    for name in ("Technique", "Tier", "Progress"):
        choose(page, name, "All")
    choose(page, "Order", "Easy to hard")
    assert shown(page) == slugs(all_problems())

    card.get_by_role("link", name="Adult Shark: write-up").click()
    expect(page).to_have_url(f"{reader.site_url}problems/adult-shark/")
    page.go_back()
    expect(sitting).to_have_count(0)
    choose(page, "Order", "Newest first")
    assert shown(page) == slugs(newest_first())
    card.click()
    expect(page).to_have_url(f"{reader.site_url}solve/adult-shark/")


def test_a_returning_reader_sees_what_needed_help_and_what_is_next(reader):
    page, card = reader.page, reader.card("snake")
    easiest, second = all_problems()[:2]
    way = page.get_by_role("link", name="Try a problem")
    record(page, "snake", "passed", "hints")
    record(page, easiest.slug, "passed", "alone")
    expect(card.locator("[data-part=progress]")).to_have_text("✓ Passed · with hints")
    expect(way).to_contain_text(f"Next: {second.title.en}")
    record(page, "cube", "slow")
    expect(way).to_have_attribute("href", f"{reader.site_url}solve/cube/")
    choose(page, "Progress", "Passed")
    assert set(shown(page)) == {"snake", easiest.slug}
    choose(page, "Progress", "Needed help")
    assert shown(page) == ["snake"]
    everything = {f"gridbook:1:progress:{slug}": "passed" for slug in slugs(all_problems())}
    page.evaluate("fields => { Object.assign(localStorage, fields) }", everything)
    page.reload()
    expect(way).to_contain_text("Now without help: Snake")


@pytest.mark.parametrize("language", RELEASED_ANCHORS)
def test_a_technique_leads_to_the_released_anchor_of_the_easy_order(reader, language):
    page, (top, easy_first) = reader.page, RELEASED_ANCHORS[language]
    page.goto(f"{reader.site_url}{language}techniques/heaps/")
    page.locator(f"article a[href$='#{easy_first}']").click()
    expect(page.locator("[data-part=order]")).to_have_value("easiest")
    expect(page.locator("[data-part=order]")).to_be_in_viewport()
    assert shown(page) == slugs(all_problems())
    expect(page.locator("h1")).to_have_id(top)


def test_a_picture_is_fetched_only_when_its_card_comes_near(reader):
    last = reader.card(newest_first()[-1].slug)
    first = reader.page.locator(".gb-card").first
    expect(first.locator(".gb-thumbnail")).to_be_visible()
    expect(last.locator(".gb-thumbnail")).to_have_count(0)
    last.scroll_into_view_if_needed()
    expect(last.locator(".gb-thumbnail")).to_be_visible()


def test_the_home_page_switches_language_under_a_prefix(reader):
    page = reader.page
    page.goto(reader.site_url)
    page.get_by_label("Select language").hover()
    page.get_by_role("link", name="한국어").click()
    expect(page).to_have_url(reader.site_url + "ko/")
