from solutions.grid import filled
from solutions.language import Text
from solutions.replay import recording, shapes
from solutions.replay.frames import Look, Scene, Stamp, Step
from solutions.replay.narration import Story
from solutions.replay.recording import Recording

PAINT = Stamp(Look(Text("paint", "물감"), shapes.BLOCK, "red"))


class Painter(Story):
    """Paints one more cell of a 100 × 100 board at each step."""

    def __init__(self, data):
        self.board, self.steps = filled(100, 100, False), data["steps"]

    def tell(self):
        for index in range(self.steps):
            self.board[index // 100][index % 100] = True
            yield Step(Text(str(index), str(index)))
        return self.steps

    def scene(self):
        return Scene(self.board, {True: PAINT}.get)


def test_a_frame_holds_only_what_changed():
    chunk = Recording(Painter({"steps": 10_000}), "en").take()
    assert (chunk["end"], len(chunk["frames"]), len(chunk["stamps"])) == ("done", 10_001, 1)
    assert chunk["frames"][0]["tiles"] == [0, 1, 0, 1, 9999, -1]
    assert chunk["frames"][777]["tiles"] == [777, 1, 0]


def test_chunks_continue_each_other():
    taking = Recording(Painter({"steps": 3}), "en")
    chunks = [taking.take(seconds=-1) for _ in range(4)]
    assert [chunk["end"] for chunk in chunks] == [None, None, None, "done"]
    assert [len(chunk["looks"]) for chunk in chunks] == [1, 0, 0, 0]
    whole = Recording(Painter({"steps": 3}), "en").take()
    assert [frame for chunk in chunks for frame in chunk["frames"]] == whole["frames"]


def test_a_replay_that_is_too_long_says_so_and_still_ends_on_the_result(monkeypatch):
    monkeypatch.setattr(recording, "MOST_FRAMES", 10)
    chunk = Recording(Painter({"steps": 50}), "en").take()
    assert (chunk["end"], len(chunk["frames"])) == ("cut", 11)
    assert "skips 40 steps" in chunk["note"]
    assert (chunk["frames"][-1]["result"], chunk["frames"][-1]["tiles"]) == ("50", [10, 40, 0])


def test_a_replay_that_takes_too_long_says_so_and_claims_no_result(monkeypatch):
    monkeypatch.setattr(recording, "MOST_SECONDS", -1)
    chunk = Recording(Painter({"steps": 50}), "en").take()
    assert chunk["end"] == "cut"
    assert "takes too long" in chunk["note"]
    assert "result" not in chunk["frames"][-1]


def test_the_last_sentence_suits_a_result_of_any_length():
    def said(count):
        return recording.closing_step("7\n" * count).say.en

    assert said(0) == "The end. There is no output."
    assert said(2) == "The end. Result: 7, 7"
    assert said(recording.MOST_VALUES_SAID + 1000).endswith("7, 7 and 1,000 more")


def test_the_last_sentence_keeps_the_values_of_a_line_together():
    assert recording.closing_step("4 2\n4 3").say.en == "The end. Result: 4 2, 4 3"
    assert recording.closing_step("4 2").say.en == "The end. Result: 4, 2"
