from playwright.sync_api import expect


def test_the_language_tabs_move_together_and_are_remembered_on_other_pages(reader):
    page = reader.open().page
    expect(page.locator("[data-file='Main.java']")).to_be_hidden()
    page.locator(".gb-languages label", has_text="Java").first.click()
    for language in ("", "ko/"):
        expect(page.locator("[data-file='Main.java']")).to_be_visible()
        shown = page.locator(".gb-languages pre code").filter(visible=True).all_text_contents()
        assert len(shown) > 1
        assert all("static " in code for code in shown)
        reader.open("snake", language)
    expect(page.locator("[data-file='Main.java']")).to_be_visible()
    expect(page.locator("[data-file='solver.py']")).to_be_hidden()


def test_a_mistakes_advice_follows_the_chosen_language(reader):
    page = reader.open().page
    copying = page.locator("#board-not-restored ~ .gb-languages").first.locator("p:visible")
    ranging = page.locator("#range-too-short ~ .gb-languages").first.locator("p:visible")
    expect(copying).to_contain_text("[row[:] for row in board]")
    expect(ranging).to_contain_text("range(1, D)")
    page.locator(".gb-languages label", has_text="C++").first.click()
    expect(copying.locator("code").last).to_have_text("vector<vector<int>>")
    expect(ranging).to_have_text("Nothing to add for this language.")


def test_a_slip_is_shown_as_a_diff_of_the_solver(reader):
    diff = reader.open().page.locator("#crashes-on-empty-board ~ .gb-diff").first
    expect(diff.locator("del")).to_have_text(["return str(place(board, reach, [], 0))"])
    expect(diff.locator("ins")).to_contain_text(["top = min(", "board[top:]"])
