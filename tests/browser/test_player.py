"""The renderer, the player and the comparison, on recordings of made-up rules."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from scripts.authoring.sheet import themed_page
from scripts.site import assets
from scripts.site.bundle import build_scripts
from scripts.site.figures import draw
from scripts.site.paths import WEB
from solutions.grid import COMPASS, RIGHT, UP, filled
from solutions.language import Text
from solutions.replay import shapes
from solutions.replay.frames import (
    Fork,
    Line,
    Look,
    Mark,
    Option,
    Panel,
    Scene,
    Stamp,
    Step,
    marked,
)
from solutions.replay.layouts import Sheet, canvas, side_by_side
from solutions.replay.narration import Story
from solutions.replay.recording import Recording
from tests.support.axe import violations

HOSTILE = "<img src=x>&"


def text(words):
    return Text(words, words)


WALL = Look(text("wall"), shapes.WALL, "grey")
FISH = Look(text("fish"), shapes.FISH, "blue")
RANGE = Look(text("range"), shapes.FLOOR, "yellow")
MOVE = Look(text("move"), shapes.ARROW, "orange")


class Scripted(Story):
    """Plays a generator of (scene, step) pairs."""

    def __init__(self, script):
        self.script = iter(script)

    def tell(self):
        for now, step in self.script:
            self.now = now
            yield step
        return 7

    def scene(self):
        return self.now


def scene(board, pieces=None, **more):
    return Scene(board, lambda value: Stamp(WALL) if value else None, pieces or {}, **more)


def record(script):
    return Recording(Scripted(script), "en").take()


def swim(steps=5, rows=3, columns=6):
    for n in range(steps):
        fish = {"fish": Mark((1, n), Stamp(FISH, "8", RIGHT))}
        lines = [Line([(1, n - 1), (1, n)], MOVE)] if n > 1 else []
        now = scene(filled(rows, columns, 0), fish, counters={text("swum"): n})
        yield now, Step(text(f"Stroke {n}."), lines=lines, focus=(1, n))


def churn(size, pieces):
    rng = random.Random(size)
    board = filled(size, size, 0)
    for n in range(8):
        for _ in range(size):
            board[rng.randrange(size)][: size // 2] = [rng.randrange(2)] * (size // 2)
        school = {
            key: Mark(divmod(rng.randrange(size * size), size), Stamp(FISH, str(key), COMPASS[n]))
            for key in rng.sample(range(2 * pieces), pieces)
        }
        yield scene(board, school), Step(text(f"Step {n}."), marked([(n % size, 0)], RANGE))


def forks(width=3):
    now = scene(filled(3, 3, 0))
    for row in range(2):
        yield now, Step(text("Wait."))
        options = [
            Option(f"{row}-{n}", text(f"way {n}"), (row, n) if n < 3 else None, str(n))
            for n in range(width)
        ]
        yield now, Step(text("Choose."), fork=Fork(text(f"Which in row {row}?"), options, 1))


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    entries = tmp_path_factory.mktemp("entries")
    (entries / "replay.ts").write_text(
        "".join(
            f"import * as {name} from {json.dumps(str(WEB / 'replay' / f'{name}.ts'))};"
            f"Object.assign(window, {name});"
            for name in ("board", "comparison", "player")
        )
    )
    return assets.stored_file(build_scripts(entries)["replay"]["url"])


@pytest.fixture
def stage(page, script):
    def prepare(dark=False):
        page.set_content(themed_page('<h1>Replay</h1><div id="root"></div>', dark=dark))
        page.add_script_tag(content=f"{{{script.read_text(encoding='utf-8')}}}")
        return page.locator("#root")

    return prepare


@pytest.fixture
def load(page, stage):
    def start(chunk, step=0, dark=False):
        root = stage(dark)
        page.evaluate(
            """([chunk, step]) => {
              window.branches = [];
              window.player = new Player(root, { onBranch: (...call) => branches.push(call) });
              player.load(JSON.parse(chunk), step);
            }""",
            [json.dumps(chunk), step],
        )
        return root

    return start


def sprites(root):
    return sorted(root.locator(".gb-svg > g > g").evaluate_all("all => all.map(g => g.outerHTML)"))


def click_cell(page, row, column, size):
    box = page.locator(".gb-paper").bounding_box()
    cell = box["width"] / size
    page.mouse.click(box["x"] + (column + 0.5) * cell, box["y"] + (row + 0.5) * cell)


def test_buttons_and_keys_step_through_the_recording(page, load):
    root = load(record(swim()))
    root.get_by_label("Next step").click()
    for key, step in [("ArrowRight", 2), ("ArrowLeft", 1), ("Home", 0), ("ArrowLeft", 0)]:
        page.keyboard.press(key)
        expect(root.locator(".gb-say")).to_have_text(f"Stroke {step}.")
        expect(root.locator(".gb-counters")).to_have_text(f"swum {step}")
        expect(root.locator(".gb-legend > span")).to_have_count(2 if step > 1 else 1)
    page.keyboard.press("End")
    expect(root.locator(".gb-result")).to_contain_text("Result: 7")
    expect(root.locator(".gb-position")).to_have_text("step 6 / 6")


def test_playing_is_not_announced_and_stops_at_the_end(page, load):
    root = load(record(swim()))
    root.get_by_label("Speed").select_option("0.5")
    root.get_by_label("Play").click()
    expect(root.locator(".gb-say")).to_have_attribute("aria-live", "off")
    root.get_by_label("Speed").select_option("1000")
    expect(root).to_have_attribute("data-step", "5")
    expect(root.get_by_label("Play")).to_be_visible()
    expect(root.locator(".gb-say")).to_have_attribute("aria-live", "polite")


@pytest.mark.parametrize(("size", "pieces"), [(6, 9), (100, 300)])
def test_a_step_looks_the_same_from_either_direction(page, load, size, pieces):
    page.emulate_media(reduced_motion="reduce")
    root = load(record(churn(size, pieces)))
    scrubber = root.get_by_role("slider")
    seen = []
    for step in range(8):
        scrubber.fill(str(step))
        seen.append(sprites(root))
    assert len({str(picture) for picture in seen}) == 8
    for step in (2, 7, 0, 5, 4):
        scrubber.fill(str(step))
        assert sprites(root) == seen[step]


def test_stepping_back_across_a_change_of_size_restores_the_board(page, load):
    page.emulate_media(reduced_motion="reduce")
    boards = [[[1, 0]], [[1, 1]], [[0], [1], [1]], [[1], [1], [1]], filled(90, 90, 1), [[0, 1]]]
    root = load(record((scene(board), Step(text("Go."))) for board in boards))
    scrubber, seen = root.get_by_role("slider"), []
    top = scrubber.bounding_box()["y"]
    for step, board in enumerate(boards):
        scrubber.fill(str(step))
        seen.append(sprites(root))
        expect(root.locator(".gb-paper")).to_have_attribute("height", str(100 * len(board)))
        walls = sum(map(sum, board)) if len(board) < 90 else 0  # a dense board has no art
        expect(root.locator(".gb-floor .gb-art")).to_have_count(walls)
        assert scrubber.bounding_box()["y"] == pytest.approx(top, abs=1)
    for step in (4, 3, 2, 1, 0, 5, 2):
        scrubber.fill(str(step))
        assert sprites(root) == seen[step]


def test_an_axis_shows_a_panels_own_row_numbers(page, load):
    scene = canvas(Panel(3, 1, axes="rows", row_numbers=range(1, -2, -1)))
    load(record([(scene, Step(text("Go.")))]))
    expect(page.locator(".gb-axes text")).to_have_text(["1", "0", "-1"])


def test_panels_and_labelled_edges_last_until_they_change(page, load):
    left, right = side_by_side(Panel(2, 2, text(HOSTILE), "none"), Panel(1, 2, axes="columns"))
    road = Line([(0, 0), (0.5, 1)], Look(text("road"), shapes.PLAIN, "grey"), HOSTILE)
    value = Stamp(Look(text("value"), shapes.plate(2), "white"), "1234567890")
    both = canvas(left, Sheet(right, [[value]]), lines=[road])
    chunk = record((now, Step(text("Go."))) for now in (both, both, canvas(left)))
    root = load(chunk, step=2)
    expect(root.locator(".gb-paper, .gb-edges path")).to_have_count(0)
    root.get_by_label("Previous step").click()
    for _ in ("player", "figure"):
        expect(page.locator(".gb-axes text")).to_have_text([HOSTILE, "1", "2"])
        expect(page.locator(".gb-on-line")).to_have_text(HOSTILE)
        expect(page.locator(".gb-edges path")).to_have_attribute("d", "M50,50,150,100")
        paper = page.locator(".gb-paper").bounding_box()
        label = page.get_by_text("1234567890").bounding_box()
        assert paper["x"] < label["x"] < label["x"] + label["width"] < paper["x"] + paper["width"]
        page.set_content(themed_page(draw(chunk, [1])))


def test_an_awaited_step_is_shown_when_it_arrives(page, load):
    recording = Recording(Scripted(swim()), "en")
    root = load(recording.take(0), step=3)
    expect(root.locator(".gb-position")).to_have_text("step 1 / 1 · recording…")
    assert root.get_attribute("data-end") is None
    page.evaluate("chunk => player.append(JSON.parse(chunk))", json.dumps(recording.take()))
    expect(root.locator(".gb-say")).to_have_text("Stroke 3.")
    expect(root).to_have_attribute("data-end", "done")


def test_a_recording_that_is_cut_short_says_so(load, monkeypatch):
    monkeypatch.setattr("solutions.replay.recording.MOST_FRAMES", 2)
    expect(load(record(swim())).get_by_role("status")).to_contain_text("cut short")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_pieces_glide_and_turn_the_short_way_unless_motion_is_reduced(page, load, motion):
    page.emulate_media(reduced_motion=motion)
    dart = Look(text("dart"), shapes.DART, "red")
    moves = [Mark((0, 0), Stamp(dart, heading=COMPASS[7])), Mark((0, 1), Stamp(dart, heading=UP))]
    load(record((scene([[0, 0]], {1: mark}), Step(text("Go."))) for mark in moves))
    keyframes = page.evaluate("""() => {
      root.querySelector("[data-action=next]").click();
      return root.querySelector(".gb-pieces").getAnimations({ subtree: true })
        .map(motion => motion.effect.getKeyframes().map(frame => frame.transform.split(") ")[0]));
    }""")
    glide, turn = (
        ["translate(50px, 50px", "translate(150px, 50px"],
        ["rotate(-45deg", "rotate(0deg"],
    )
    assert keyframes == ([] if motion == "reduce" else [glide, turn])


def test_pieces_in_one_cell_all_show(load):
    crowd = {n: Mark((0, 0), Stamp(FISH, str(n))) for n in range(4)}
    root = load(record([(scene([[0]], crowd), Step(text("A crowd.")))]))
    boxes = [label.bounding_box() for label in root.locator(".gb-labels text").all()]
    assert (
        len({(round(box["x"] / box["width"]), round(box["y"] / box["height"])) for box in boxes})
        == 4
    )


def test_picking_an_option_reports_the_path_and_keeps_the_focus(page, load):
    root = load(record(forks()), step=4)
    expect(root.get_by_role("button", name="way 1")).to_have_attribute("aria-pressed", "true")
    choice = root.get_by_role("button", name="way 2")
    choice.press("Enter")
    assert page.evaluate("branches") == [[["0-1", "1-2"], 3]]

    recording = Recording(Scripted(forks()), "en", ["0-1", "1-2"])
    page.evaluate("chunk => player.load(JSON.parse(chunk), 3)", json.dumps(recording.take(0)))
    page.evaluate("chunk => player.append(JSON.parse(chunk))", json.dumps(recording.take()))
    expect(choice).to_be_focused()
    expect(choice).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("player.path") == ["0-1", "1-2"]


def test_options_are_picked_on_the_board_or_from_a_long_list(page, load):
    root = load(record(forks(455)), step=1)
    click_cell(page, 0, 2, 3)
    click_cell(page, 2, 2, 3)
    root.get_by_role("combobox", name="Which in row 0?").select_option("way 400")
    assert page.evaluate("branches") == [[["0-2"], 1], [["0-400"], 1]]


def test_zoom_follows_the_focus_and_can_be_moved(page, load):
    root = load(record(swim(90, 100, 100)))
    label = root.locator(".gb-labels text")
    expect(label).to_have_count(0)
    root.get_by_role("button", name="Zoom").click()
    expect(label).to_have_count(1)
    root.get_by_role("slider").fill("80")
    expect(label).to_be_in_viewport()
    root.get_by_label("Look down").click()
    expect(label).to_have_count(0)
    root.get_by_role("button", name="Zoom").click()
    click_cell(page, 2, 80, 100)
    expect(label).to_have_count(1)


@pytest.mark.parametrize("size", [(1, 1), (12, 6), (1, 500), (500, 1), (500, 500)])
def test_any_board_fits_a_phone_with_its_controls(page, load, size):
    page.set_viewport_size({"width": 360, "height": 740})
    root = load(record([(scene(filled(*size, 1)), Step(text("x" * 80)))]))
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    root.evaluate("root => root.scrollIntoView()")
    expect(root.locator(".gb-svg")).to_be_in_viewport(ratio=0.99)
    expect(root.locator(".gb-say")).to_be_in_viewport(ratio=0.99)
    assert root.locator(".gb-svg *").count() < 500


def test_text_stays_text(page, load):
    look = Look(text(HOSTILE), shapes.DISC, "red")
    fork = Fork(text(HOSTILE), [Option("a", text(HOSTILE), (0, 0), HOSTILE)], 0)
    pieces = {1: Mark((0, 0), Stamp(look, HOSTILE))}
    now = scene([[0]], pieces, counters={text(HOSTILE): HOSTILE})
    chunk = record([(now, Step(text(HOSTILE), fork=fork))])
    assert load(chunk).text_content().count(HOSTILE) == 8
    figure = draw(chunk, [0])
    page.set_content(figure)
    assert page.locator("body").text_content().count(HOSTILE) == 6


def test_figures_share_a_page_without_sharing_ids(page):
    chunk = record(swim())
    requests = [([0, 2, -1], "figure"), ([1], "figure"), ([1], "thumbnail")]
    html = "".join(draw(chunk, steps, kind) for steps, kind in requests)
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', html)) == set(ids)

    page.set_viewport_size({"width": 360, "height": 740})
    page.set_content(themed_page(html))
    sentences = ["Stroke 0.", "Stroke 2.", chunk["frames"][-1]["say"], "Stroke 1."]
    expect(page.locator(".gb-say")).to_have_text(sentences)
    expect(page.locator(".gb-legend")).to_have_text(["fish move", "fish"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_shorter_side_of_a_comparison_holds_its_last_frame(page, stage):
    root = stage()
    short = record(swim(2))
    chunks = json.dumps([record(swim(5)), short])
    page.evaluate("chunks => showComparison(root, ...JSON.parse(chunks), 1)", chunks)
    expect(root.locator(".gb-say")).to_have_text(["Stroke 1.", "Stroke 1."])
    root.get_by_role("slider").fill("4")
    expect(root.locator(".gb-say")).to_have_text(["Stroke 4.", short["frames"][-1]["say"]])


def test_a_board_tells_which_cell_is_under_the_pointer(page, stage):
    stage()
    page.evaluate(
        """chunk => {
          const board = new Board(root);
          board.show(JSON.parse(chunk));
          window.cells = [];
          root.onpointerdown = event => cells.push(board.cellAt(event));
        }""",
        json.dumps(record(swim(1))),
    )
    for row, column in [(0, 0), (2, 5), (1, -1)]:
        click_cell(page, row, column, 6)
    assert page.evaluate("cells") == [[0, 0], [2, 5], None]


@pytest.mark.parametrize("dark", [False, True])
def test_axe_finds_nothing(page, load, dark):
    load(record(forks()), step=1, dark=dark)
    chunks = json.dumps([record(forks(20)), record(swim(3, 100, 100))])
    page.evaluate(
        """chunks => {
          const [many, large] = JSON.parse(chunks);
          const another = () => root.parentNode.appendChild(document.createElement("div"));
          new Player(another()).load(many, 1);
          showComparison(another(), many, large, 1);
        }""",
        chunks,
    )
    page.get_by_role("button", name="Zoom").click()
    assert violations(page) == []
